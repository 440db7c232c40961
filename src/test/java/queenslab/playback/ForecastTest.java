package queenslab.playback;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import queenslab.search.Search;
import queenslab.search.Timeline;

/** What is sent ahead must be what the player then does. */
class ForecastTest {
    private static final Timeline SIX = Timeline.of(Search.of(6));

    private final ManualPool pool = new ManualPool();
    private final List<Long> ticks = new ArrayList<>();
    private final Player player = new Player(SIX, pool, () -> ticks.add(pool.nanoTime() / 1_000_000));

    @Test
    void thePlayerIsAtEachForecastFrameAtItsTime() {
        Random random = new Random(1);
        List<StepSize> sizes = List.of(StepSize.values());
        for (int trial = 0; trial < 100; trial++) {
            player.seek(random.nextInt(SIX.last().number()));
            player.setStepSize(sizes.get(random.nextInt(sizes.size())));
            player.setPauseAtSolutions(random.nextBoolean());
            player.setSpeed(List.of(5, 10, 15, 37, 400).get(random.nextInt(5)));
            player.run();
            player.setSparse(true);
            long now = pool.nanoTime();

            List<Forecast.Due> frames =
                    player.forecast().next(now, now + ofSeconds(3).toNanos(), FrameRate.SMOOTHEST);

            assertThat(frames).isNotEmpty();
            for (Forecast.Due due : frames) {
                pool.pass(Duration.ofNanos(due.time() - pool.nanoTime()));
                player.catchUp();
                assertThat(player.place())
                        .as("trial " + trial)
                        .isEqualTo(due.frame().place());
            }
        }
    }

    @Test
    void sparseTicksComeEverySecondAndAtEachSolution() {
        player.seek(SIX.solutions().number(1).step() - 25);
        player.run();
        player.setSparse(true);
        pool.pass(ofSeconds(4));

        assertThat(ticks).containsExactly(1000L, 2000L, 2466L, 3466L);
    }

    @Test
    void aPlaceThatWasSeenIsTakenEvenAfterTheRunHasEnded() {
        player.setSpeed(5000);
        player.run();
        pool.pass(ofSeconds(2));
        assertThat(player.isRunning()).isFalse();

        player.pauseAt(new Place(40, 0));

        assertThat(player.place()).isEqualTo(new Place(40, 0));
    }

    @Test
    void aPlaceFromBeforeAnotherCommandIsIgnored() {
        player.run();
        pool.pass(ofMillis(500));
        player.reset();

        player.pauseAt(new Place(4, 0));

        assertThat(player.place()).isEqualTo(new Place(0, 0));
    }
}
