package queenslab.bench.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.vaadin.flow.internal.nodefeature.NodeFeatures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.ui.kit.pacing.FramePacer;

/** What a browser would be showing, built from the server's changes. Read it through its {@link Tab}. */
public final class Page {
    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Map<String, JsonNode> constants = new HashMap<>();
    private final Map<String, Node> known = new HashMap<>();

    /** The views hang from the body as a virtual child. */
    private final List<Node> roots = new ArrayList<>();

    /** The detail of the last event of each type that the server has sent to the page's scripts. */
    final Map<String, String> scriptEvents = new HashMap<>();

    final Pacer pacer = new Pacer(id -> Objects.requireNonNullElseGet(nodes.get(id), () -> new Node(id)));

    /** Whether the frame on show was sent ahead, and yet came too late to be drawn at its moment. */
    public boolean showsALateFrame() {
        return pacer.isLate();
    }

    /** The first element with this test id. It is remembered, so asking at every frame is cheap. */
    public Optional<Node> byTestId(String id) {
        Node node = known.get(id);
        if (node != null && node.attached) {
            return Optional.of(node);
        }
        Optional<Node> found = allByTestId(id).findFirst();
        found.ifPresent(each -> known.put(id, each));
        return found;
    }

    /** The text of the first element with this test id; empty if there is none. */
    public String text(String testId) {
        return byTestId(testId).map(Node::text).orElse("");
    }

    public Stream<Node> allByTestId(String id) {
        return all(node -> node.attribute("data-testid").equals(id));
    }

    public Stream<Node> all(Predicate<Node> wanted) {
        return roots.stream().flatMap(Node::shown).filter(wanted);
    }

    public boolean hasButton(String label) {
        return all(node -> node.isButton(label)).findAny().isPresent();
    }

    public boolean hasField(String label) {
        return all(node -> node.property("label").equals(label)).findAny().isPresent();
    }

    /** The expressions that the server wants evaluated with an event. */
    List<String> expressions(Node node, String event) {
        List<String> names = new ArrayList<>();
        JsonNode settings = constants.get(node.attribute("on" + event));
        if (settings != null) {
            settings.fieldNames().forEachRemaining(names::add);
        }
        return names;
    }

    void apply(JsonNode message) {
        if (message.has("resynchronize")) {
            nodes.clear();
            known.clear();
            roots.clear();
        }
        message.path("constants").properties().forEach(each -> constants.put(each.getKey(), each.getValue()));
        message.path("changes").forEach(this::change);
        for (JsonNode call : message.path("execute")) {
            if (call.path(1).asText().equals(FramePacer.SCRIPT)) {
                pacer.receive(call.path(0));
            }
        }
    }

    private void change(JsonNode change) {
        Node node = node(change.path("node").intValue());
        int feature = change.path("feat").intValue();
        switch (change.path("type").asText()) {
            case "detach" -> {
                node.attached = false;
                nodes.remove(node.id);
            }
            case "put", "remove" -> set(node, feature, change.path("key").asText(), change.path("value"));
            case "clear" -> {
                if (feature == NodeFeatures.ELEMENT_CHILDREN) {
                    node.children.clear();
                }
            }
            case "splice" -> splice(node, feature, change);
            default -> {}
        }
    }

    private static void set(Node node, int feature, String key, JsonNode value) {
        switch (feature) {
            case NodeFeatures.TEXT_NODE -> node.text = Node.shared(value.asText());
            case NodeFeatures.ELEMENT_ATTRIBUTES -> put(node, key, value);
            case NodeFeatures.ELEMENT_PROPERTIES -> put(node, "." + key, value);
            case NodeFeatures.ELEMENT_LISTENERS -> put(node, "on" + key, value);
            case NodeFeatures.ELEMENT_DATA -> {
                if (key.equals("tag")) {
                    node.tag = Node.shared(value.asText());
                } else if (key.equals("visible")) {
                    node.visible = value.asBoolean(true);
                }
            }
            default -> {}
        }
    }

    private static void put(Node node, String key, JsonNode value) {
        if (value.isMissingNode()) {
            node.values.remove(key);
        } else {
            node.values.put(Node.shared(key), Node.shared((value.has("uri") ? value.path("uri") : value).asText()));
        }
    }

    private void splice(Node node, int feature, JsonNode change) {
        List<Node> added = new ArrayList<>();
        change.path("addNodes").forEach(id -> added.add(node(id.intValue())));
        if (feature == NodeFeatures.ELEMENT_CHILDREN) {
            int index = change.path("index").intValue();
            node.children
                    .subList(index, index + change.path("remove").intValue())
                    .clear();
            node.children.addAll(index, added);
            added.forEach(child -> child.parent = node);
        } else if (feature == NodeFeatures.VIRTUAL_CHILDREN && node.id == Tab.BODY) {
            roots.addAll(added);
        }
    }

    private Node node(int id) {
        Node node = nodes.get(id);
        if (node == null) {
            node = new Node(id);
            nodes.put(id, node);
            if (id == Tab.BODY) {
                roots.add(node);
            }
        }
        return node;
    }
}
