package queenslab.ui.explore;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Dom.span;
import static queenslab.ui.kit.Words.name;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import queenslab.search.Action;
import queenslab.search.Line;
import queenslab.search.Square;
import queenslab.search.Step;
import queenslab.search.Timeline;
import queenslab.ui.kit.Dom;

/**
 * The three arrays of marks, each with the arithmetic that finds the current square's place in it. marks.js lights a
 * mark's line on the board, and a square's three marks here, with no trip to the server.
 */
public final class MarksPanel extends Panel {
    private final List<MarkArray> arrays = new ArrayList<>();

    public MarksPanel() {
        addClassName("marks");
    }

    @Override
    void build(Timeline timeline) {
        removeAll();
        arrays.clear();
        for (Line.Kind kind : List.of(Line.Kind.ROW, Line.Kind.SUM, Line.Kind.DIFFERENCE)) {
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

    /** A true minus sign, to match the arithmetic. */
    private static String signed(int index) {
        return Integer.toString(index).replace('-', '−');
    }

    private static Optional<Square> holder(Line line, List<Square> queens) {
        return queens.stream().filter(line::contains).findFirst();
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
            List<Square> queens = step.board().queens();
            Optional<Line> consulted = step.square().map(kind::through);
            marks.forEach(mark -> mark.show(holder(mark.line, queens), consulted.equals(Optional.of(mark.line)), step));
            Optional<Square> blocker = consulted.flatMap(line -> holder(line, step.attackers()));
            working.setClassName("blocked", blocker.isPresent());
            Dom.update(
                    working,
                    step.square().map(square -> working(square, step, blocker)).orElse(""));
        }

        private String working(Square square, Step step, Optional<Square> blocker) {
            String sum =
                    name("marks.working", kind, square, square.column(), square.row(), signed(kind.indexOf(square)));
            return blocker.map(queen -> text("marks.taken", sum, queen))
                    .orElseGet(() -> name("marks.outcome", step.action(), sum));
        }
    }

    private static final class Mark extends Div {
        private final Line line;
        private final Span queen = span("mark-queen", "");
        private String shown = "";

        Mark(Line line, boolean tabStop) {
            this.line = line;
            Dom.with(this, "role", "listitem", "tabindex", tabStop ? "0" : "-1");
            Dom.with(this, "data-line", line.kind().name().toLowerCase(Locale.ROOT) + " " + line.index());
            add(Dom.decorative(span("mark-index", signed(line.index()))), Dom.decorative(queen));
        }

        void show(Optional<Square> holder, boolean consulted, Step step) {
            String state = holder.isEmpty() ? "free" : "set";
            if (consulted) {
                state += holder.isPresent() && step.action() == Action.REJECT ? " cause" : " consulted";
            }
            if (!shown.equals(state + holder)) {
                shown = state + holder;
                String label = name("marks.line", line.kind(), signed(line.index()));
                Dom.update(queen, holder.map(Square::toString).orElse(""));
                Dom.with(
                        this,
                        "data-state",
                        state,
                        "aria-label",
                        holder.map(by -> text("marks.taken", label, by))
                                .orElseGet(() -> text("marks.outcome.REJECT", label)));
            }
        }
    }
}
