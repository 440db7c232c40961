package queenslab.ui.kit;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.Cue;
import queenslab.drawing.Scene;
import queenslab.search.Square;

/** One square of a {@link BoardView}. Its look is the words in {@code data-state}; its label says the same. */
final class SquareView extends Div {
    private record State(
            String piece, @Nullable Cue cue, @Nullable Integer number, boolean dead) {}

    private final Square square;
    private @Nullable State shown;

    SquareView(Square square) {
        this.square = square;
        // Only a1 starts as a tab stop; roving.js moves it with the arrow keys.
        String tabIndex = square.sum() == 2 ? "0" : "-1";
        Dom.with(this, "role", "gridcell", "data-square", square.toString(), "tabindex", tabIndex);
        if (square.isDark()) {
            addClassName("dark");
        }
    }

    Square square() {
        return square;
    }

    void show(Scene scene) {
        State state = new State(
                piece(scene),
                scene.cues().get(square),
                scene.numbers().get(square),
                scene.deadColumn() == square.column());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        String look = state.piece() + (state.dead() ? " dead" : "");
        String label = text("board.and", square, text("board." + state.piece()));
        Cue cue = state.cue();
        if (cue != null) {
            look += " " + cue.name().toLowerCase(Locale.ROOT);
            label = text("board.and", label, Words.name("board.cue", cue));
        }
        Integer number = state.number();
        if (number != null) {
            label = text("board.and", label, text("board.number", number));
        }
        Dom.update(this, number == null ? "" : number.toString());
        Dom.with(this, "data-state", look, "aria-label", label);
    }

    private String piece(Scene scene) {
        if (scene.queens().contains(square)) {
            return scene.fixed().contains(square) ? "fixed" : "queen";
        }
        return scene.isShaded(square) ? "attacked" : "empty";
    }
}
