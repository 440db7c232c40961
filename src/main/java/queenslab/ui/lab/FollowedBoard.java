package queenslab.ui.lab;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import queenslab.lab.activity.BoardPanels;
import queenslab.playback.Frame;
import queenslab.playback.SolverPool;
import queenslab.search.Counts;
import queenslab.ui.activity.BoardPanelsView;
import queenslab.ui.activity.SeatParts;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.pacing.FramePacer;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.player.CountPart;
import queenslab.ui.kit.player.Narration;
import queenslab.ui.kit.widgets.LabelledNumber;

/** The instructor's board, with the step in words and any panels. */
final class FollowedBoard extends Div {
    private final BoardView board = new BoardView();
    private final Narration narration = new Narration();
    private final LabelledNumber step = new LabelledNumber(text("seat.mirror.step"), "step");
    private final BoardPanelsView panels = new BoardPanelsView(null);

    private final FramePacer pacer;

    FollowedBoard(SolverPool pool) {
        pacer = new FramePacer(this, pool).add(board).add(narration).add(new CountPart(step, "step", Counts::steps));
        addClassName("seat-mirror");
        add(SeatParts.besideBoard(
                board, narration, panels, div("card figures", step), Dom.note(text("seat.mirror.note"))));
    }

    void setPanels(BoardPanels chosen) {
        panels.choose(chosen);
    }

    void show(Frame frame) {
        panels.follow(frame);
        pacer.follow(frame);
    }
}
