package queenslab.ui.lab;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import queenslab.playback.Frame;
import queenslab.ui.kit.BoardView;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Figure;
import queenslab.ui.kit.Narration;

/** The instructor's board, with the step in words. */
final class Mirror extends Div {
    private final BoardView board = new BoardView();
    private final Narration narration = new Narration();
    private final Figure step = new Figure(text("seat.mirror.step"), "step");

    Mirror() {
        addClassName("seat-mirror");
        add(Parts.besideBoard(
                board,
                narration,
                div("card figures", step),
                Dom.styled(new Paragraph(text("seat.mirror.note")), "note")));
    }

    void show(Frame frame) {
        board.show(frame);
        narration.show(frame);
        step.show(frame.step().number());
    }
}
