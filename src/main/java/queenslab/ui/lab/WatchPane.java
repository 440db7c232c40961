package queenslab.ui.lab;

import static queenslab.ui.kit.Words.text;

import java.util.List;
import queenslab.lab.Content;
import queenslab.lab.Desk;
import queenslab.lab.Mode;
import queenslab.lab.StudentState;
import queenslab.playback.Paced;
import queenslab.ui.kit.BoardPlayer;
import queenslab.ui.kit.Choices;
import queenslab.ui.kit.Playback;
import queenslab.ui.kit.Stage;
import queenslab.ui.kit.Words;

/** A search to step through at the student's own pace. */
final class WatchPane extends Pane {
    private static final List<Integer> SPEEDS = List.of(1, 3, Paced.DEFAULT_SPEED, 30, 100, 1000);

    private final Playback playback;
    private final Content.Watch watch;
    private boolean begun;

    WatchPane(Content.Watch watch, Desk desk, Stage stage) {
        this.watch = watch;
        BoardPlayer player = new BoardPlayer(stage.forLabs());
        playback = player.playback();
        var speeds = Choices.segments(text("controls.stepsASecond"), SPEEDS, Words::number);
        speeds.setValue(Paced.DEFAULT_SPEED);
        Choices.onChoice(speeds, speed -> playback.command(paced -> paced.setSpeed(speed)));
        player.add(speeds);
        Parts.reportBoards(player, desk);
        addClassName("seat-watch");
        add(player);
    }

    @Override
    void show(StudentState state) {
        // A load that ended while this was off the page has to be asked for again.
        if (!begun || playback.loader().isLoading()) {
            begun = true;
            playback.load(watch.search(), watch.step());
        }
        boolean frozen = state.mode() == Mode.FROZEN && !state.closed();
        if (frozen) {
            playback.paced().pause();
        }
        setEnabled(!frozen);
        playback.draw();
    }
}
