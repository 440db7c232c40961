package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import queenslab.drawing.Scene;
import queenslab.playback.Frame;
import queenslab.text.Narrator;
import queenslab.ui.kit.BoardView;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Words;

/** The board that the class follows, and its narration. */
final class SharedBoard extends Div {
    private final BoardView board = new BoardView();
    private final Paragraph narration = Dom.testId(Dom.styled(new Paragraph(), "narration"), "narration");

    SharedBoard() {
        addClassNames("player", "shared-board");
        add(div("player-board", board), Dom.with(narration, "aria-atomic", "true"));
    }

    void show(Frame frame) {
        board.setRoomForColumnNumbers(Scene.numbersColumns(frame.search()));
        board.show(Scene.at(frame.search(), frame.step()));
        Dom.with(
                narration,
                "aria-live",
                frame.running() ? "off" : "polite",
                "data-action",
                frame.step().action().id());
        Dom.update(narration, new Narrator(Words.texts()).narrate(frame.timeline(), frame.step()));
    }
}
