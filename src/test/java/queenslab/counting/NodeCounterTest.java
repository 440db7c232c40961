package queenslab.counting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeCounterTest {

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 3", "3, 6", "4, 17", "8, 2057", "13, 4674890"})
    void countsTheRootAndEveryPlacement(int size, long nodes) {
        assertThat(NodeCounter.count(size)).isEqualTo(nodes);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 14})
    void refusesASizeOutOfRange(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NodeCounter.count(size))
                .withMessageContaining("from 1 to 13");
    }

    @Test
    void anInterruptStopsIt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> NodeCounter.count(13)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
