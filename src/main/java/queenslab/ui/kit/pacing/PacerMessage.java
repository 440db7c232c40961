package queenslab.ui.kit.pacing;

import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.util.List;
import queenslab.ui.internals.AsciiJson;
import queenslab.ui.internals.VaadinPages;

/** One message to pacer.js, which describes its fields. They must be added in the order of the methods here. */
final class PacerMessage {
    private final StringBuilder json = new StringBuilder(4096);

    PacerMessage(Component owner) {
        json.append("{\"owner\":").append(VaadinPages.idOf(owner));
    }

    /** Ends the run on show, and gives these slots the values that the server's components hold. */
    void restore(List<Slots> groups) {
        json.append(",\"restore\":");
        write(groups, true);
    }

    /** Starts a run on these slots. */
    void start(List<Slots> groups) {
        json.append(",\"slots\":");
        write(groups, false);
    }

    /** Each frame is a JSON array without its brackets. Times are in milliseconds from the start of the run. */
    void play(long now, List<String> frames) {
        json.append(",\"now\":").append(now).append(",\"frames\":[[");
        json.append(String.join("],[", frames)).append("]]");
    }

    void send(UI page) {
        page.getPage()
                .executeJs(
                        FramePacer.SCRIPT,
                        new POJONode(new RawValue(json.append('}').toString())));
    }

    private void write(List<Slots> groups, boolean withValues) {
        json.append('[');
        for (Slots slots : groups) {
            AsciiJson.quote(slots.kind().name(), json.append('[')).append(',');
            AsciiJson.quote(slots.name(), json).append(",[");
            slots.components()
                    .forEach(each -> json.append(VaadinPages.idOf(each)).append(','));
            closeArray();
            if (withValues) {
                json.append(",[");
                for (Component each : slots.components()) {
                    String value = slots.valueOn(each);
                    (value == null ? json.append("null") : AsciiJson.quote(value, json)).append(',');
                }
                closeArray();
            }
            json.append("],");
        }
        closeArray();
    }

    private void closeArray() {
        if (json.charAt(json.length() - 1) == ',') {
            json.setLength(json.length() - 1);
        }
        json.append(']');
    }
}
