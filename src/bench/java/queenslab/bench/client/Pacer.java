package queenslab.bench.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.ui.kit.pacing.SeenPlace;

/**
 * Does to a {@link Page} what pacer.js does in a browser, for a page with one run. It sets no timers: whoever looks at
 * the page first lets it {@link #play} the frames whose time has come. It fills only the slots that benchmarks read,
 * because keeping the rest for thousands of pages would stop the client for its own garbage collection.
 */
final class Pacer {
    private static final long MILLISECOND = 1_000_000;
    private static final long SLACK = 250 * MILLISECOND;
    private static final Set<String> ATTRIBUTES = Set.of("data-state", "data-queens", SeenPlace.ATTRIBUTE);

    /** A frame's time in the run, and the values that it changes. */
    private record Waiting(long time, long arrived, List<Slot> slots, List<String> values) {}

    /** The attribute is empty for a text. */
    private static final class Slot {
        final Node node;
        final String attribute;
        String lastReceived = "";

        Slot(Node node, String attribute) {
            this.node = node;
            this.attribute = attribute;
        }

        void write(String value) {
            if (attribute.isEmpty()) {
                (node.children.isEmpty() ? node : node.children.get(0)).text = value;
            } else {
                node.values.put(attribute, value);
            }
        }
    }

    private final IntFunction<Node> nodes;
    private final List<@Nullable Slot> slots = new ArrayList<>();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private long start;
    private boolean held;
    private boolean late;

    Pacer(IntFunction<Node> nodes) {
        this.nodes = nodes;
    }

    void receive(JsonNode message) {
        long arrived = System.nanoTime();
        if (message.has("restore")) {
            waiting.clear();
            slots.clear();
            late = false;
            message.path("restore").forEach(this::restore);
        }
        long startByThis = arrived - message.path("now").longValue() * MILLISECOND;
        if (message.has("slots")) {
            held = false;
            start = startByThis;
            message.path("slots").forEach(group -> group.path(2).forEach(id -> slots.add(slotOf(group, id))));
        }
        JsonNode frames = message.path("frames");
        if (!frames.isEmpty() && !slots.isEmpty()) {
            long now = message.path("now").longValue();
            start = Math.min(start, startByThis + (frames.path(0).path(0).longValue() <= now ? 0 : SLACK));
            // A frame that was not sent ahead is meant to be drawn as it arrives, like each of the baseline's.
            frames.forEach(frame ->
                    waiting.add(decode(frame, frame.path(0).longValue() <= now ? Long.MIN_VALUE : arrived)));
        }
    }

    /** Shows each frame that is due, and tells the listener of each. */
    void play(Runnable shown) {
        long now = System.nanoTime();
        while (!held && !waiting.isEmpty() && start + waiting.getFirst().time() <= now) {
            Waiting next = waiting.removeFirst();
            for (int i = 0; i < next.slots().size(); i++) {
                next.slots().get(i).write(next.values().get(i));
            }
            late = next.arrived() > start + next.time();
            shown.run();
        }
    }

    /** Shows no more frames of this run. */
    void hold() {
        held = true;
    }

    /** Whether the frame on show arrived after its time. */
    boolean isLate() {
        return late;
    }

    private void restore(JsonNode group) {
        for (int i = 0; i < group.path(2).size(); i++) {
            Slot slot = slotOf(group, group.path(2).path(i));
            if (slot != null) {
                slot.write(group.path(3).path(i).asText(""));
            }
        }
    }

    /** Null for a slot that no benchmark reads. */
    private @Nullable Slot slotOf(JsonNode group, JsonNode id) {
        Node node = nodes.apply(id.intValue());
        String name = group.path(1).asText();
        boolean read = group.path(0).asText().equals("TEXT")
                ? node.attribute("data-testid").equals("step")
                : ATTRIBUTES.contains(name);
        return read ? new Slot(node, name.intern()) : null;
    }

    private Waiting decode(JsonNode frame, long arrived) {
        List<Slot> changed = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int i = 1; i < frame.size(); i += 4) {
            Slot slot = slots.get(frame.get(i).intValue());
            if (slot != null) {
                String old = slot.lastReceived;
                String value = old.substring(0, frame.get(i + 1).intValue())
                        + frame.get(i + 3).textValue()
                        + old.substring(old.length() - frame.get(i + 2).intValue());
                slot.lastReceived = Node.shared(value);
                changed.add(slot);
                values.add(slot.lastReceived);
            }
        }
        return new Waiting(frame.get(0).longValue() * MILLISECOND, arrived, changed, values);
    }
}
