package queenslab.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BroadcastTest {

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final AtomicInteger value = new AtomicInteger();
    private final Broadcast<Integer> broadcast = new Broadcast<>(value::get, timer);
    private final List<Integer> heard = new CopyOnWriteArrayList<>();

    @Test
    void aBurstOfChangesBecomesOneCallWithTheNewestValue() throws InterruptedException {
        Semaphore burstOver = new Semaphore(0);
        timer.execute(burstOver::acquireUninterruptibly);
        broadcast.subscribe(heard::add);

        while (value.incrementAndGet() < 1000) {
            broadcast.changed();
        }
        burstOver.release();
        finishDeliveries();

        assertThat(heard).containsExactly(1000);
    }

    @Test
    void aFailingListenerDoesNotSilenceTheOthers() throws InterruptedException {
        for (int i = 0; i < 2; i++) {
            broadcast.subscribe(newest -> {
                heard.add(newest);
                throw new IllegalStateException("a failure staged by the test");
            });
        }

        broadcast.changed();
        finishDeliveries();

        assertThat(heard).hasSize(2);
    }

    private void finishDeliveries() throws InterruptedException {
        timer.shutdown();
        assertThat(timer.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }
}
