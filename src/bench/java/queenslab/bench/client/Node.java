package queenslab.bench.client;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element or a text of a {@link Page}. */
public final class Node {
    private static final int MOST_TEXTS = 200_000;
    private static final Map<String, String> TEXTS = new ConcurrentHashMap<>();

    final int id;
    final List<Node> children = new ArrayList<>(0);

    /** Attributes by name; properties after a full stop; the ids of listeners' settings after "on". */
    final Map<String, String> values = new HashMap<>(4);

    @Nullable
    Node parent;

    String tag = "";
    String text = "";
    boolean visible = true;
    boolean attached = true;

    Node(int id) {
        this.id = id;
    }

    /** Thousands of pages hold the same texts, and the client has less to collect if they hold one copy of each. */
    static String shared(String text) {
        String first = TEXTS.size() < MOST_TEXTS ? TEXTS.putIfAbsent(text, text) : TEXTS.get(text);
        return first == null ? text : first;
    }

    /** Empty if there is none. */
    public String attribute(String name) {
        return values.getOrDefault(name, "");
    }

    public String property(String name) {
        return attribute("." + name);
    }

    public String text() {
        return switch (children.size()) {
            case 0 -> text;
            case 1 -> children.get(0).text();
            default -> children.stream().map(Node::text).collect(Collectors.joining());
        };
    }

    /** This and all within it that is not hidden. */
    public Stream<Node> shown() {
        List<Node> found = new ArrayList<>();
        collect(found);
        return found.stream();
    }

    boolean isButton(String label) {
        return tag.endsWith("button") && Objects.equals(text().strip(), label);
    }

    private void collect(List<Node> found) {
        if (visible && !values.containsKey("hidden")) {
            found.add(this);
            children.forEach(child -> child.collect(found));
        }
    }
}
