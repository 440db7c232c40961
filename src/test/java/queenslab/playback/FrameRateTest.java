package queenslab.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import queenslab.search.Search;
import queenslab.search.Timeline;

class FrameRateTest {
    private static final long FRAME_COST = 300_000;

    private long now;
    private final FrameRate rate = new FrameRate(() -> now, 2);

    /** The gap after ten seconds in which so many viewers are each drawn a frame at every tick. */
    private long settledWith(int viewers) {
        long gap = 0;
        for (long end = now + Duration.ofSeconds(10).toNanos(); now < end; now += gap) {
            gap = rate.gap();
            for (int i = 0; i < viewers; i++) {
                rate.spent(FRAME_COST);
            }
        }
        return gap;
    }

    @Test
    void aClassGetsEveryFrame() {
        assertThat(settledWith(30)).isEqualTo(FrameRate.SMOOTHEST);
    }

    @Test
    void aCrowdGetsTheSparingRateAndOnlyAnOverloadGetsLess() {
        assertThat(settledWith(1000)).isCloseTo(FrameRate.SPARING, withinPercentage(1));
        assertThat(settledWith(3000)).isStrictlyBetween(FrameRate.SPARING, FrameRate.SLOWEST);
        assertThat(settledWith(20_000)).isEqualTo(FrameRate.SLOWEST);
    }

    @Test
    void theRateComesBackWhenTheCrowdHasGone() {
        settledWith(20_000);
        assertThat(settledWith(30)).isEqualTo(FrameRate.SMOOTHEST);
    }

    @Test
    void oneStuckPushSlowsNobody() {
        rate.charge(() -> LockSupport.parkNanos(Duration.ofMillis(600).toNanos()));
        now += Duration.ofMillis(500).toNanos();
        assertThat(rate.gap()).isEqualTo(FrameRate.SMOOTHEST);
    }

    @Test
    void aSearchKeepsItsSpeedOnFewerTicks() {
        try (ManualPool pool = new ManualPool()) {
            int[] ticks = {0};
            Player player = new Player(Timeline.of(Search.of(8)), pool, () -> {
                ticks[0]++;
                for (int i = 0; i < 1000 * Runtime.getRuntime().availableProcessors(); i++) {
                    pool.rate().spent(FRAME_COST / 2);
                }
            });
            player.run();
            pool.pass(Duration.ofSeconds(60));
            assertThat(ticks[0]).isBetween(3 * 60, 4 * 60);
            assertThat(player.frame().step().number()).isBetween(597, 601);
        }
    }
}
