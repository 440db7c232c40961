package queenslab.ui.teach.dashboard;

import static queenslab.ui.kit.page.Dom.div;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import queenslab.playback.Frame;
import queenslab.playback.SolverPool;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.pacing.FramePacer;
import queenslab.ui.kit.player.Narration;

/** The board that the class follows, and its narration. */
final class SharedBoard extends Div {
    private final BoardView board = new BoardView();
    private final Narration narration = new Narration();
    private final FramePacer pacer;

    /** The parts go after the narration. */
    SharedBoard(SolverPool pool, Component... beside) {
        pacer = new FramePacer(board, pool).add(board).add(narration);
        addClassNames("player", "shared-board");
        add(div("player-board", board), narration);
        add(beside);
    }

    /** Shows the frame at once, as it must be beside the controls. */
    void show(Frame frame) {
        pacer.show(frame);
    }

    /** Shows every step up to the frame, as the students' pages do. */
    void follow(Frame frame) {
        pacer.follow(frame);
    }
}
