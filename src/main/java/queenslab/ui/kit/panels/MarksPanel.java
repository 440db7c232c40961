package queenslab.ui.kit.panels;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Dom.span;
import static queenslab.ui.kit.page.Words.name;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Frame;
import queenslab.search.Action;
import queenslab.search.Line;
import queenslab.search.Square;
import queenslab.search.Step;
import queenslab.search.Timeline;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/**
 * The three arrays of marks, each with the arithmetic that finds the current square's place in it. marks.js lights a
 * mark's line on the board, and a square's three marks here, with no trip to the server.
 */
public final class MarksPanel extends Panel implements PacedPart {
    private final List<MarkArray> arrays = new ArrayList<>();

    /** A mark's state, and the square of the queen that set it or nothing. */
    private record Look(String state, String holder) {}

    /** What one array shows at a step. */
    private record Reading(String working, boolean blocked, List<Look> looks) {}

    public MarksPanel() {
        addClassName("marks");
    }

    @Override
    void build(Timeline timeline) {
        removeAll();
        arrays.clear();
        for (Line.Kind kind : Line.MARKED_KINDS) {
            MarkArray array = new MarkArray(kind, timeline.search().size());
            arrays.add(array);
            add(array);
        }
        add(Dom.styled(new Paragraph(text("marks.hint")), "note"));
    }

    @Override
    void update(Timeline timeline, Step step) {
        arrays.forEach(array -> array.show(step));
    }

    @Override
    public List<Slots> slots() {
        return arrays.stream().flatMap(array -> array.slots().stream()).toList();
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        arrays.forEach(array -> array.addValues(frame.step(), values));
    }

    /** A line's number with a true minus sign, to match the arithmetic. */
    private static String signed(Line line) {
        return Integer.toString(Words.notation().number(line)).replace('-', '−');
    }

    private static final class MarkArray extends Div {
        private final Line.Kind kind;
        private final Span working = span("mark-working", "");
        private final List<Mark> marks = new ArrayList<>();

        MarkArray(Line.Kind kind, int size) {
            this.kind = kind;
            Div cells = Dom.with(
                    div("mark-cells"), "role", "list", "aria-label", name("marks.array", kind), "data-roving", "");
            for (int index = kind.lowest(size); index <= kind.highest(size); index++) {
                Mark mark = new Mark(new Line(kind, index), marks.isEmpty());
                marks.add(mark);
                cells.add(mark);
            }
            Dom.with(Dom.styled(this, "mark-array"), "data-kind", kind.name().toLowerCase(Locale.ROOT));
            add(div("mark-title", span("mark-name", name("marks.array", kind)), working), cells);
        }

        void show(Step step) {
            Reading reading = read(step);
            working.setClassName("blocked", reading.blocked());
            Dom.update(working, reading.working());
            for (int i = 0; i < marks.size(); i++) {
                marks.get(i).show(reading.looks().get(i));
            }
        }

        List<Slots> slots() {
            return List.of(
                    Slots.className("blocked", List.of(working)),
                    Slots.text(List.of(working)),
                    Slots.attribute("data-state", marks),
                    Slots.attribute("data-holder", marks));
        }

        void addValues(Step step, List<String> values) {
            Reading reading = read(step);
            values.add(reading.blocked() ? "blocked" : "");
            values.add(reading.working());
            reading.looks().forEach(look -> values.add(look.state()));
            reading.looks().forEach(look -> values.add(look.holder()));
        }

        private Reading read(Step step) {
            Map<Integer, Square> holders = new HashMap<>();
            step.board().queens().forEach(queen -> holders.putIfAbsent(kind.indexOf(queen), queen));
            Optional<Line> consulted = step.square().map(kind::through);
            Optional<Square> blocker = consulted.flatMap(
                    line -> step.attackers().stream().filter(line::contains).findFirst());
            List<Look> looks = new ArrayList<>(marks.size());
            for (Mark mark : marks) {
                Square holder = holders.get(mark.line.index());
                String state = holder == null ? "free" : "set";
                if (mark.line.equals(consulted.orElse(null))) {
                    state += holder != null && step.action() == Action.REJECT ? " cause" : " consulted";
                }
                looks.add(new Look(state, holder == null ? "" : Words.spell(holder)));
            }
            String sum =
                    step.square().map(square -> working(square, step, blocker)).orElse("");
            return new Reading(sum, blocker.isPresent(), looks);
        }

        private String working(Square square, Step step, Optional<Square> blocker) {
            String sum = name(
                    "marks.working",
                    kind,
                    square,
                    signed(Line.Kind.COLUMN.through(square)),
                    Words.row(square.row()),
                    signed(kind.through(square)));
            return blocker.map(queen -> text("marks.taken", sum, queen))
                    .orElseGet(() -> name("marks.outcome", step.action(), sum));
        }
    }

    /**
     * One cell of an array. The style sheet draws its index and its queen, which saves a fifth of the page's elements.
     */
    private static final class Mark extends Div {
        private final Line line;
        private @Nullable Look shown;

        Mark(Line line, boolean tabStop) {
            this.line = line;
            Dom.with(this, "role", "listitem", "tabindex", tabStop ? "0" : "-1");
            // Every page has the same names and labels, so they share one copy of each.
            Dom.with(this, "data-line", (line.kind().name().toLowerCase(Locale.ROOT) + " " + line.index()).intern());
            Dom.with(this, "data-index", signed(line).intern());
        }

        void show(Look look) {
            if (!look.equals(shown)) {
                shown = look;
                String name = name("marks.line", line.kind(), signed(line));
                String label = look.holder().isEmpty()
                        ? text("marks.outcome.REJECT", name)
                        : text("marks.taken", name, look.holder());
                Dom.with(this, "data-holder", look.holder(), "data-state", look.state(), "aria-label", label.intern());
            }
        }
    }
}
