package queenslab.ui.kit;

import com.vaadin.flow.component.html.Div;

/** A board with its narration, buttons and timeline: all that is needed to play a search or a recording. */
public final class BoardPlayer extends Div {
    private final Playback playback;
    private final BoardView board = new BoardView();
    private final Transport transport;
    private final TimelineSlider timeline;

    public BoardPlayer(Stage stage) {
        playback = new Playback(this, stage);
        transport = new Transport(playback);
        timeline = new TimelineSlider(playback);
        playback.onEveryFrame(board::show);
        addClassName("player");
        add(Dom.div("player-board", board, playback.loader()), new Narration(playback), transport, timeline);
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
    public Transport transport() {
        return transport;
    }
}
