package queenslab.counting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SolutionCounterTest {

    /** OEIS A000170, from size 1. */
    private static final long[] PUBLISHED = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596};

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, Integer.MAX_VALUE})
    void findsThePublishedCountsOnAnyNumberOfThreads(int threads) {
        long[] found = IntStream.rangeClosed(1, PUBLISHED.length)
                .mapToLong(size -> SolutionCounter.count(size, threads))
                .toArray();

        assertThat(found).containsExactly(PUBLISHED);
    }

    @Test
    void countsSizeFifteen() {
        assertThat(SolutionCounter.count(15, 2)).isEqualTo(2_279_184);
    }

    @Test
    void callersDoNotDisturbEachOther() {
        assertThat(IntStream.range(0, 16).parallel().mapToLong(i -> SolutionCounter.count(11, 2)))
                .containsOnly(2680L);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 0, 21, Integer.MAX_VALUE})
    void refusesASizeOutOfRange(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SolutionCounter.count(size, 1))
                .withMessage("size must be from 1 to 20, but was " + size);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 0})
    void refusesFewerThanOneThread(int threads) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SolutionCounter.count(8, threads))
                .withMessage("threads must be at least 1, but was " + threads);
    }

    @Test
    void progressRisesFromZeroTowardsOne() {
        List<Double> fractions = new ArrayList<>();

        SolutionCounter.count(10, 1, fractions::add);

        assertThat(fractions).startsWith(0.0).isSorted().doesNotHaveDuplicates();
        assertThat(fractions.get(fractions.size() - 1)).isBetween(0.99, 1.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void anInterruptStopsALongCountAndStaysSet(int threads) {
        List<Double> fractions = new ArrayList<>();
        try {
            assertThatThrownBy(() -> SolutionCounter.count(19, threads, fraction -> {
                        fractions.add(fraction);
                        Thread.currentThread().interrupt();
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(fractions).hasSize(1);
    }
}
