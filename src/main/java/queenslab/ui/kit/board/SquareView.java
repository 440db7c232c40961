package queenslab.ui.kit.board;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.Highlight;
import queenslab.drawing.Scene;
import queenslab.search.Square;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/** One square of a {@link BoardView}. Its look is the words in {@code data-state}; its label says the same. */
final class SquareView extends Div {

    private final Square square;
    private String shownLook = "";
    private @Nullable Integer shownNumber;

    SquareView(Square square) {
        this.square = square;
        // Only a1 starts as a tab stop; roving.js moves it with the arrow keys.
        String tabIndex = square.sum() == 2 ? "0" : "-1";
        Dom.with(this, "role", "gridcell", "data-square", square.toString().intern(), "tabindex", tabIndex);
    }

    Square square() {
        return square;
    }

    void setBlocked(boolean blocked) {
        setClassName("blocked", blocked);
        Dom.with(this, "aria-description", blocked ? text("board.blocked") : "");
    }

    void show(Scene scene, boolean fast) {
        String look = look(scene);
        Integer number = number(scene, fast);
        if (!Objects.equals(number, shownNumber)) {
            Dom.update(this, BoardView.written(number));
        } else if (look.equals(shownLook)) {
            return;
        }
        shownLook = look;
        shownNumber = number;
        String label = label(piece(scene), scene.highlights().get(square), number, scene.costs());
        // Every page has the same few looks and labels, so they share one copy of each.
        Dom.with(this, "data-state", look.intern(), "aria-label", label.intern());
    }

    String look(Scene scene) {
        String look = scene.deadColumn() == square.column() ? piece(scene) + " dead" : piece(scene);
        Highlight highlight = scene.highlights().get(square);
        return highlight == null ? look : look + " " + highlight.name().toLowerCase(Locale.ROOT);
    }

    /** Every cost changes at every step, and nobody could read them in a fast run. */
    @Nullable
    Integer number(Scene scene, boolean fast) {
        return fast && scene.costs() ? null : scene.numbers().get(square);
    }

    private String label(String piece, @Nullable Highlight highlight, @Nullable Integer number, boolean cost) {
        String label = text("board.and", square, text("board." + piece));
        if (highlight != null) {
            label = text("board.and", label, Words.name("board.highlight", highlight));
        }
        return number == null ? label : text("board.and", label, text(cost ? "board.cost" : "board.number", number));
    }

    private String piece(Scene scene) {
        if (scene.queens().contains(square)) {
            return scene.fixed().contains(square) ? "fixed" : "queen";
        }
        return scene.isShaded(square) ? "attacked" : "empty";
    }
}
