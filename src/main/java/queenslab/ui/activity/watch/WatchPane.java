package queenslab.ui.activity.watch;

import static queenslab.ui.kit.page.Words.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.lab.activity.BoardPanels;
import queenslab.lab.activity.BoardStart;
import queenslab.lab.live.Seat;
import queenslab.lab.results.StudentState;
import queenslab.lab.student.StudentSession;
import queenslab.playback.PacedPlayer;
import queenslab.ui.activity.ActivityPane;
import queenslab.ui.activity.BoardPanelsView;
import queenslab.ui.activity.SeatParts;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.BoardPlayer;
import queenslab.ui.kit.player.Playback;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.player.StepSizePicker;
import queenslab.ui.kit.widgets.Choices;

/** A search to step through at the student's own pace. */
final class WatchPane extends ActivityPane {
    private static final List<Integer> SPEEDS = List.of(1, 3, PacedPlayer.DEFAULT_SPEED, 30, 100, 1000);

    private final String itemId;
    private final BoardPanels panels;
    private final StudentSession session;
    private final PlayerServices services;
    private Seat.Place place;
    private @Nullable Playback playing;

    WatchPane(String itemId, BoardStart start, BoardPanels panels, StudentSession session, PlayerServices services) {
        this.itemId = itemId;
        this.panels = panels;
        this.session = session;
        this.services = services;
        place = session.place(itemId, start)
                .orElseGet(() -> new Seat.Place(start, start.step(), PacedPlayer.DEFAULT_SPEED));
        addClassName("seat-watch");
    }

    @Override
    public void show(StudentState state) {
        Playback playback = playing == null ? build() : playing;
        // A load that ended while the page was shut has to be asked for again.
        if (playing == null || playback.loader().isLoading()) {
            playing = playback;
            playback.load(place.start().search(), place.step());
        }
        boolean frozen = state.isFrozen();
        if (frozen) {
            playback.player().pause();
        }
        setEnabled(!frozen);
        playback.draw();
    }

    /** The seat remembers the step and the speed, so the pane need not be kept. */
    @Override
    public boolean holdsWork() {
        return false;
    }

    private void keepPlace(Playback playback) {
        Seat.Place now = new Seat.Place(
                place.start(),
                playback.frame().step().number(),
                playback.player().speed());
        if (!playback.loader().isLoading() && !now.equals(place)) {
            place = now;
            session.keepPlace(itemId, now);
        }
    }

    private Playback build() {
        BoardPlayer player = new BoardPlayer(services.forLabs());
        Playback playback = player.playback();
        playback.player().setSpeed(place.speed());
        playback.onFrame(frame -> keepPlace(playback));
        var speeds = Choices.segments(text("controls.stepsASecond"), SPEEDS, Words::number);
        speeds.setValue(place.speed());
        Choices.onChoice(speeds, chosen -> playback.command(playing -> playing.setSpeed(chosen)));
        player.add(speeds);
        if (panels.showsLines()) {
            StepSizePicker stepSize =
                    new StepSizePicker(size -> playback.command(playing -> playing.setStepSize(size)));
            playback.onFrame(stepSize::show);
            player.add(stepSize);
        }
        BoardPanelsView beside = new BoardPanelsView(playback::seek);
        beside.choose(panels);
        playback.onFrame(beside::show);
        player.add(beside);
        SeatParts.reportBoards(player, session);
        add(player);
        return playback;
    }
}
