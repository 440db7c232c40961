package queenslab.playback;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.search.Search;
import queenslab.search.Solution;
import queenslab.search.Timeline;

class PlayerTest {
    private static final Timeline EIGHT = Timeline.of(Search.of(8));

    private final ManualPool pool = new ManualPool();
    private final List<Integer> ticks = new ArrayList<>();
    private final Player player = new Player(EIGHT, pool, () -> ticks.add(step()));

    private int step() {
        return player.frame().step().number();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 15, 16, 37, 5000})
    void speedIsSeparateFromFrameRate(int speed) {
        player.setSpeed(speed);
        player.run();
        pool.pass(ofSeconds(3));
        assertThat(step()).isBetween(3 * speed - 1, 3 * speed + 1);
        assertThat(ticks).hasSizeLessThanOrEqualTo(3 * Math.min(speed, 15) + 1);
    }

    @Test
    void aSlowRunShowsEveryStep() {
        player.run();
        pool.pass(ofSeconds(5));
        assertThat(ticks).isEqualTo(IntStream.rangeClosed(1, 50).boxed().toList());
    }

    @Test
    void runningTwiceStartsOneRun() {
        player.run();
        player.run();
        assertThat(pool.waiting()).isOne();
        player.reset();
        assertThat(pool.waiting()).isZero();
    }

    @Test
    void aTickAlreadyUnderWayCannotUndoAJump() {
        player.run();
        Runnable tick = pool.takeNext();
        player.seek(500);
        tick.run();
        assertThat(step()).isEqualTo(500);
        assertThat(player.isRunning()).isFalse();
    }

    @Test
    void bySolutionARunPlaysThroughAllNinetyTwoBoards() {
        player.setStepSize(StepSize.SOLUTION);
        player.run();
        pool.pass(ofSeconds(20));
        assertThat(ticks.subList(0, 92))
                .isEqualTo(EIGHT.solutions().all().stream().map(Solution::step).toList());
        assertThat(ticks).hasSize(93).endsWith(17_868);
    }

    @Test
    void byQueenAStepSkipsTheRejections() {
        player.load(Timeline.of(Search.of(4)));
        player.setStepSize(StepSize.QUEEN);
        player.run();
        pool.pass(ofSeconds(1));
        assertThat(ticks).startsWith(1, 4, 9, 10);
    }

    @ParameterizedTest
    @EnumSource(StepSize.class)
    void backRetracesTheSteps(StepSize size) {
        player.setStepSize(size);
        List<Integer> visited = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            visited.add(0, step());
            player.step();
        }
        visited.add(0);
        for (int expected : visited) {
            player.back();
            assertThat(step()).isEqualTo(expected);
        }
    }

    @Test
    void evenAtTopSpeedARunPausesExactlyOnEachSolution() {
        player.setSpeed(5000);
        player.setPauseAtSolutions(true);
        for (Solution solution : EIGHT.solutions().all()) {
            player.run();
            pool.pass(ofSeconds(1));
            assertThat(step()).isEqualTo(solution.step());
        }
    }

    @Test
    void runAtTheEndStartsAgain() {
        player.seek(Integer.MAX_VALUE);
        player.run();
        pool.pass(ofSeconds(1));
        assertThat(step()).isEqualTo(10);
    }

    @Test
    void aRealRunHappensOnTheSolverThreads() {
        Set<String> threads = ConcurrentHashMap.newKeySet();
        try (SolverPool real = new SolverPool()) {
            Player running = new Player(
                    Timeline.of(Search.of(4)),
                    real,
                    () -> threads.add(Thread.currentThread().getName()));
            running.setSpeed(200);
            running.run();
            await().until(() -> !running.isRunning() && !threads.isEmpty());
            assertThat(running.frame().step().counts().solutions()).isEqualTo(2);
        }
        assertThat(threads).allMatch(name -> name.startsWith("solver-"));
    }
}
