package queenslab.ui.kit.player;

import com.vaadin.flow.component.html.Div;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.page.Dom;

/** A board with its narration, buttons and timeline: all that is needed to play a search or a recording. */
public final class BoardPlayer extends Div {
    private final Playback playback;
    private final BoardView board = new BoardView();
    private final PlayerButtons buttons;
    private final TimelineSlider timeline;

    public BoardPlayer(PlayerServices services) {
        playback = new Playback(this, services);
        buttons = new PlayerButtons(playback);
        timeline = new TimelineSlider(playback);
        playback.add(board);
        playback.onFrame(board::report);
        addClassName("player");
        add(Dom.div("player-board", board, playback.loader()), new Narration(playback), buttons, timeline);
    }

    /** The row that holds the timeline, to which a page may add. */
    public TimelineSlider timeline() {
        return timeline;
    }

    public Playback playback() {
        return playback;
    }

    public BoardView board() {
        return board;
    }

    /** The row of buttons, to which a page may add its own. */
    public PlayerButtons buttons() {
        return buttons;
    }
}
