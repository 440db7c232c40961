package queenslab.ui.kit.board;

import static queenslab.ui.kit.page.Dom.decorative;
import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.BoardSvg;
import queenslab.drawing.Scene;
import queenslab.playback.Frame;
import queenslab.search.BoardNotation;
import queenslab.search.Square;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SharedMarkup;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Picture;

/**
 * A chessboard with coordinates, one component a square. It fills the width that it is given. Showing a scene changes
 * only the squares that differ from the last one. It is drawn in the page's notation, but its {@code data-square} and
 * {@code data-queens} are always in that of chess.
 */
public final class BoardView extends Div implements PacedPart {
    private final Div grid = Dom.testId(Dom.with(div("board-grid"), "role", "grid", "data-roving", ""), "board");
    private final Div ranks = decorative(div("board-ranks"));
    private final Div files = decorative(div("board-files"));
    private final Div heads = decorative(div("board-heads"));
    private final Picture attacks = new Picture("board-attacks");
    private final List<SquareView> squares = new ArrayList<>(); // in the order of the page

    private final List<Span> columnNumbers = new ArrayList<>();
    private final List<Consumer<Scene>> watchers = new ArrayList<>();
    private final BoardNotation notation = Words.notation();
    private final BoardAdmission room = new BoardAdmission(this);
    private List<Square> blocked = List.of();
    private @Nullable Scene shown;
    private boolean shownFast;
    private @Nullable Scene reported;

    public BoardView() {
        Assets.load("kit/board");
        addClassName("board");
        setClassName("textbook", notation == BoardNotation.TEXTBOOK);
        Span badge = decorative(Dom.with(Dom.span("board-badge", ""), "title", text("board.solved")));
        add(div("board-frame", heads, ranks, div("board-surface", grid, attacks), files, badge));
    }

    public BoardView(Scene scene) {
        this();
        show(scene);
    }

    /** Makes the squares answer to a click, a tap, Enter or Space. */
    public void onSquare(Consumer<Square> listener) {
        setInviting(true);
        Dom.onClickOf(
                grid,
                "data-square",
                name -> squares.stream()
                        .map(SquareView::square)
                        .filter(square -> square.toString().equals(name))
                        .findFirst()
                        .ifPresent(listener));
    }

    /** Calls the watcher whenever the board shows a different scene. */
    public void onScene(Consumer<Scene> watcher) {
        watchers.add(watcher);
    }

    /** Whether the squares look as if they can be clicked. */
    public void setInviting(boolean inviting) {
        setClassName("inviting", inviting);
    }

    /** Whether a queen can be dragged along its column. Dropping it counts as a click on that square. */
    public void setDraggable(boolean draggable) {
        getElement().setAttribute("data-draggable", draggable);
    }

    /** Marks the squares on which no queen may stand, whatever the scenes show. */
    public void setBlocked(List<Square> closed) {
        blocked = closed;
        squares.forEach(square -> square.setBlocked(blocked.contains(square.square())));
    }

    /** Keeps room for numbers above the columns, so that the board stays still as they come and go. */
    public void setRoomForColumnNumbers(boolean room) {
        setClassName("headed", room);
    }

    /** Shows the current step of a search. */
    @Override
    public void show(Frame frame) {
        setRoomForColumnNumbers(Scene.numbersColumns(frame.search()));
        show(sceneOf(frame), frame.isFastRun());
    }

    /** Tells the watchers of a frame that is shown by the script, and so is not drawn here. */
    public void report(Frame frame) {
        if (frame.isFastRun() && shown != null && !watchers.isEmpty()) {
            report(sceneOf(frame));
        }
    }

    @Override
    public List<Slots> slots() {
        List<SquareView> all = List.copyOf(squares);
        return List.of(
                Slots.attribute("data-state", all),
                Slots.text(all),
                Slots.text(List.copyOf(columnNumbers)),
                Slots.property("innerHTML", attacks),
                Slots.attribute("data-queens", grid),
                Slots.className("solved", List.of(this)),
                Slots.className("costs", List.of(this)));
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        Scene scene = sceneOf(frame);
        squares.forEach(square -> values.add(square.look(scene)));
        squares.forEach(square -> values.add(written(square.number(scene, true))));
        for (int column = 1; column <= columnNumbers.size(); column++) {
            values.add(written(scene.columnNumbers().get(column)));
        }
        values.add(BoardSvg.attackLines(scene));
        values.add(scene.board().toString());
        values.add(scene.solved() ? "solved" : "");
        values.add(scene.costs() ? "costs" : "");
    }

    @Override
    public String layout() {
        return shown == null ? "" : notation.id() + columnNumbers.size();
    }

    public void show(Scene scene) {
        show(scene, false);
    }

    private void show(Scene scene, boolean fast) {
        boolean same = scene.equals(shown);
        if (fast != shownFast) {
            shownFast = fast;
            Dom.with(grid, "aria-busy", Boolean.toString(fast));
        } else if (same) {
            showColumnNumbers(scene);
            report(scene);
            return;
        }
        if (shown == null || shown.size() != scene.size()) {
            if (!room.admits(scene.size(), squares.size(), () -> show(scene, fast))) {
                clear();
                return;
            }
            build(scene.size());
        }
        if (shown == null || shown.size() != scene.size() || !shown.attacks().equals(scene.attacks())) {
            attacks.show(BoardSvg.attackLines(scene));
        }
        shown = scene;
        squares.forEach(square -> square.show(scene, fast));
        showColumnNumbers(scene);
        grid.getElement().setAttribute("data-queens", scene.board().toString());
        setClassName("solved", scene.solved());
        setClassName("costs", scene.costs());
        report(scene);
    }

    private void report(Scene scene) {
        if (!scene.equals(reported)) {
            reported = scene;
            watchers.forEach(watcher -> watcher.accept(scene));
        }
    }

    private static Scene sceneOf(Frame frame) {
        return Scene.at(frame.search(), frame.step(), frame.moment());
    }

    static String written(@Nullable Integer number) {
        return number == null ? "" : number.toString();
    }

    private static void label(Div edge, int size, IntFunction<String> names) {
        List<String> labels = IntStream.rangeClosed(1, size).mapToObj(names).toList();
        SharedMarkup.fill(edge, labels, () -> labels.stream().map(Span::new).toList());
    }

    /** Most boards have no numbers above their columns, and so never need the elements. */
    private void showColumnNumbers(Scene scene) {
        if (columnNumbers.isEmpty()
                && (hasClassName("headed") || !scene.columnNumbers().isEmpty())) {
            IntStream.range(0, scene.size()).forEach(column -> columnNumbers.add(new Span()));
            columnNumbers.forEach(heads::add);
        }
        for (int column = 1; column <= columnNumbers.size(); column++) {
            Dom.update(
                    columnNumbers.get(column - 1), written(scene.columnNumbers().get(column)));
        }
    }

    private void clear() {
        if (shown != null) {
            grid.removeAll();
            heads.removeAll();
            List.of(ranks, files).forEach(edge -> label(edge, 0, place -> ""));
            squares.clear();
            columnNumbers.clear();
            grid.getElement().removeAttribute("data-queens");
            shown = null;
        }
    }

    private void build(int size) {
        clear();
        getStyle().set("--n", Integer.toString(size));
        grid.getElement().setAttribute("aria-label", text("board.label", size));

        for (int row = size; row >= 1; row--) {
            Div rank = Dom.with(new Div(), "role", "row");
            for (int column = 1; column <= size; column++) {
                SquareView square = new SquareView(notation.squareAt(new Square(column, row), size));
                square.setClassName("dark", new Square(column, row).isDark());
                squares.add(square);
                rank.add(square);
            }
            grid.add(rank);
        }
        boolean chess = notation == BoardNotation.CHESS;
        label(ranks, size, place -> chess ? notation.row(size + 1 - place) : notation.column(place));
        label(files, size, place -> chess ? notation.column(place) : notation.row(place));
        if (!blocked.isEmpty()) {
            setBlocked(blocked);
        }
    }
}
