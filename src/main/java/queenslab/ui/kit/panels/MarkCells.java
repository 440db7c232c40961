package queenslab.ui.kit.panels;

import static queenslab.ui.kit.page.Words.name;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import queenslab.search.Line;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/**
 * The cells of one array of marks, which mark-cells.js makes from three attributes. A component for each cell would be a
 * tenth of an explorer's heap. Each attribute lists the cells with a bar between them: {@code data-lines} has a cell's
 * line and the number on it, {@code data-looks} its state and its queen, and {@code data-labels} what a screen reader says.
 */
@Tag("mark-cells")
final class MarkCells extends Component {
    /** A mark's state, and the square of the queen that set it or nothing. */
    record Look(String state, String holder) {}

    private static final String LOOKS = "data-looks";

    private final List<Line> lines;
    private final String[] holders;
    private final String[] labels;

    MarkCells(Line.Kind kind, List<Line> lines) {
        this.lines = lines;
        holders = new String[lines.size()];
        labels = new String[lines.size()];
        String named = lines.stream()
                .map(line -> kind.name().toLowerCase(Locale.ROOT) + " " + line.index() + "=" + signed(line))
                .collect(Collectors.joining("|"));
        addClassName("mark-cells");
        Dom.with(
                this,
                "role",
                "list",
                "aria-label",
                name("marks.array", kind),
                "data-roving",
                "",
                "data-lines",
                named.intern());
    }

    /** A line's number with a true minus sign, to match the arithmetic. */
    static String signed(Line line) {
        return Integer.toString(Words.notation().number(line)).replace('-', '−');
    }

    static String written(List<Look> looks) {
        StringJoiner all = new StringJoiner("|");
        looks.forEach(look -> all.add(look.state() + "=" + look.holder()));
        return all.toString();
    }

    List<Line> lines() {
        return lines;
    }

    /** The slot that takes what {@link #written} gives. */
    Slots slots() {
        return Slots.attribute(LOOKS, this);
    }

    void show(List<Look> looks) {
        for (int i = 0; i < labels.length; i++) {
            String holder = looks.get(i).holder();
            if (!holder.equals(holders[i])) {
                String name = name("marks.line", lines.get(i).kind(), signed(lines.get(i)));
                // Every page has the same few labels, so they share one copy of each.
                holders[i] = holder.intern();
                labels[i] = (holder.isEmpty() ? text("marks.outcome.REJECT", name) : text("marks.taken", name, holder))
                        .intern();
            }
        }
        Dom.with(this, LOOKS, written(looks), "data-labels", String.join("|", labels));
    }
}
