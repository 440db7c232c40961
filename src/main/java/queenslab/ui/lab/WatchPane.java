package queenslab.ui.lab;

import static queenslab.ui.kit.Words.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

    private final Content.Watch watch;
    private final Desk desk;
    private final Stage stage;
    private final int step;
    private final int speed;
    private @Nullable Playback playing;

    WatchPane(Content.Watch watch, Desk desk, Stage stage) {
        this(watch, desk, stage, watch.step(), Paced.DEFAULT_SPEED);
    }

    private WatchPane(Content.Watch watch, Desk desk, Stage stage, int step, int speed) {
        this.watch = watch;
        this.desk = desk;
        this.stage = stage;
        this.step = step;
        this.speed = speed;
        addClassName("seat-watch");
    }

    @Override
    void show(StudentState state) {
        Playback playback = playing == null ? build() : playing;
        // A load that ended while the page was shut has to be asked for again.
        if (playing == null || playback.loader().isLoading()) {
            playing = playback;
            playback.load(watch.search(), step);
        }
        boolean frozen = state.mode() == Mode.FROZEN && !state.closed();
        if (frozen) {
            playback.paced().pause();
        }
        setEnabled(!frozen);
        playback.draw();
    }

    @Override
    Pane shelved() {
        return playing == null || playing.loader().isLoading()
                ? new WatchPane(watch, desk, stage, step, speed)
                : new WatchPane(
                        watch,
                        desk,
                        stage,
                        playing.frame().step().number(),
                        playing.paced().speed());
    }

    private Playback build() {
        BoardPlayer player = new BoardPlayer(stage.forLabs());
        Playback playback = player.playback();
        playback.paced().setSpeed(speed);
        var speeds = Choices.segments(text("controls.stepsASecond"), SPEEDS, Words::number);
        speeds.setValue(speed);
        Choices.onChoice(speeds, chosen -> playback.command(paced -> paced.setSpeed(chosen)));
        player.add(speeds);
        Parts.reportBoards(player, desk);
        add(player);
        return playback;
    }
}
