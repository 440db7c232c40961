package queenslab.ui.kit;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.internal.PendingJavaScriptInvocation;
import com.vaadin.flow.dom.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import queenslab.ui.kit.pacing.FramePacer;

/** Does what pacer.js does in a browser, by the test's clock, and keeps what it would have written on the page. */
public final class FakePacer {
    private record Slot(int node, String kind, String name) {}

    private static final class Run {
        final List<Slot> slots = new ArrayList<>();
        final Deque<JsonNode> waiting = new ArrayDeque<>();
        long start = Long.MAX_VALUE;
    }

    private final LongSupplier millis;
    private final Map<Integer, Run> runs = new HashMap<>();
    private final Map<Slot, String> written = new HashMap<>();
    private final List<String> messages = new ArrayList<>();

    FakePacer(LongSupplier millis) {
        this.millis = millis;
    }

    /** Every message so far, as it was sent. */
    public List<String> messages() {
        return messages;
    }

    /** The frames that have arrived and are not due yet. */
    public int framesInHand() {
        play();
        return runs.values().stream().mapToInt(run -> run.waiting.size()).sum();
    }

    /** An attribute as the browser has it. */
    public String attribute(Element element, String name) {
        return value(element, "ATTRIBUTE", name).orElse(element.getAttribute(name));
    }

    /** All the text within an element, as the browser has it. */
    public String text(Element element) {
        if (element.isTextNode()) {
            return element.getText();
        }
        return value(element, "TEXT", "")
                .orElseGet(() -> element.getChildren().map(this::text).collect(Collectors.joining()));
    }

    /** What the script has written in a slot and has not been told to restore, if anything. */
    public Optional<String> value(Element element, String kind, String name) {
        play();
        return Optional.ofNullable(written.get(new Slot(element.getNode().getId(), kind, name)));
    }

    /** Ignores every script but the pacer's. */
    void receive(PendingJavaScriptInvocation call) {
        if (!call.getInvocation().getExpression().equals(FramePacer.SCRIPT)) {
            return;
        }
        play();
        String sent = call.getInvocation().getParameters().get(0).toString();
        messages.add(sent);
        JsonNode message = parse(sent);
        int owner = message.get("owner").intValue();
        if (message.has("restore")) {
            runs.remove(owner);
            slotsIn(message.get("restore")).forEach(written::remove);
        }
        if (message.has("slots")) {
            runs.put(owner, new Run());
            runs.get(owner).slots.addAll(slotsIn(message.get("slots")));
            runs.get(owner).slots.forEach(slot -> written.put(slot, ""));
        }
        if (message.has("frames")) {
            Run run = runs.get(owner);
            long now = message.get("now").longValue();
            long slack = message.at("/frames/0/0").longValue() <= now ? 0 : 250;
            run.start = Math.min(run.start, millis.getAsLong() - now + slack);
            message.get("frames").forEach(run.waiting::add);
        }
    }

    private void play() {
        for (Run run : runs.values()) {
            while (!run.waiting.isEmpty()
                    && run.start + run.waiting.getFirst().get(0).longValue() <= millis.getAsLong() + 1) {
                JsonNode frame = run.waiting.removeFirst();
                for (int i = 1; i < frame.size(); i += 4) {
                    Slot slot = run.slots.get(frame.get(i).intValue());
                    String old = written.get(slot);
                    written.put(
                            slot,
                            old.substring(0, frame.get(i + 1).intValue())
                                    + frame.get(i + 3).textValue()
                                    + old.substring(
                                            old.length() - frame.get(i + 2).intValue()));
                }
            }
        }
    }

    private static List<Slot> slotsIn(JsonNode groups) {
        List<Slot> slots = new ArrayList<>();
        for (JsonNode group : groups) {
            group.get(2)
                    .forEach(id -> slots.add(new Slot(
                            id.intValue(), group.get(0).asText(), group.get(1).asText())));
        }
        return slots;
    }

    private static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError("The message is not JSON: " + json, e);
        }
    }
}
