package queenslab.ui.kit.panels;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Dom.span;
import static queenslab.ui.kit.page.Words.name;
import static queenslab.ui.kit.page.Words.text;
import static queenslab.ui.kit.panels.MarkCells.signed;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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
import queenslab.ui.kit.panels.MarkCells.Look;

/**
 * The three arrays of marks, each with the arithmetic that finds the current square's place in it. marks.js lights a
 * mark's line on the board, and a square's three marks here, with no trip to the server.
 */
public final class MarksPanel extends Panel implements PacedPart {
    private final List<MarkArray> arrays = new ArrayList<>();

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

    private static final class MarkArray extends Div {
        private final Line.Kind kind;
        private final Span working = span("mark-working", "");
        private final MarkCells cells;

        MarkArray(Line.Kind kind, int size) {
            this.kind = kind;
            cells = new MarkCells(
                    kind,
                    IntStream.rangeClosed(kind.lowest(size), kind.highest(size))
                            .mapToObj(index -> new Line(kind, index))
                            .toList());
            Dom.with(Dom.styled(this, "mark-array"), "data-kind", kind.name().toLowerCase(Locale.ROOT));
            add(div("mark-title", span("mark-name", name("marks.array", kind)), working), cells);
        }

        void show(Step step) {
            Reading reading = read(step);
            working.setClassName("blocked", reading.blocked());
            Dom.update(working, reading.working());
            cells.show(reading.looks());
        }

        List<Slots> slots() {
            return List.of(Slots.className("blocked", List.of(working)), Slots.text(List.of(working)), cells.slots());
        }

        void addValues(Step step, List<String> values) {
            Reading reading = read(step);
            values.add(reading.blocked() ? "blocked" : "");
            values.add(reading.working());
            values.add(MarkCells.written(reading.looks()));
        }

        private Reading read(Step step) {
            Map<Integer, Square> holders = new HashMap<>();
            step.board().queens().forEach(queen -> holders.putIfAbsent(kind.indexOf(queen), queen));
            Optional<Line> consulted = step.square().map(kind::through);
            Optional<Square> blocker = consulted.flatMap(through ->
                    step.attackers().stream().filter(through::contains).findFirst());
            List<Look> looks = new ArrayList<>();
            for (Line line : cells.lines()) {
                Square holder = holders.get(line.index());
                String state = holder == null ? "free" : "set";
                if (line.equals(consulted.orElse(null))) {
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
}
