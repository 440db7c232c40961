package queenslab.counting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.counting.CountStatus.Done;
import queenslab.counting.CountStatus.Failed;
import queenslab.counting.CountStatus.Queued;
import queenslab.counting.CountStatus.Running;

@Timeout(60)
class CountServiceTest {

    private static final Done RESULT = new Done(7, OptionalLong.empty(), Duration.ZERO);
    private static final Running HALF_WAY = new Running(0.5);

    private final BlockingQueue<Integer> started = new LinkedBlockingQueue<>();
    private final BlockingQueue<Integer> stopped = new LinkedBlockingQueue<>();
    private final BlockingQueue<Supplier<Done>> endings = new LinkedBlockingQueue<>();
    private final CountService service = new CountService(this::countHalfWayAndWait);

    @AfterEach
    void closeService() {
        service.close();
    }

    @Test
    void theRealCounterGivesNodesOnlyUpToThirteen() throws InterruptedException {
        try (CountService real = new CountService()) {
            real.request(8);
            real.request(14);

            Done eight = await(real, 8, Done.class);
            Done fourteen = await(real, 14, Done.class);

            assertThat(eight.solutions()).isEqualTo(92);
            assertThat(eight.nodes()).hasValue(2057);
            assertThat(fourteen.solutions()).isEqualTo(365_596);
            assertThat(fourteen.nodes()).isEmpty();
        }
    }

    @Test
    void cancellingARealCountMakesWayForTheNext() throws InterruptedException {
        try (CountService real = new CountService()) {
            Handle large = real.request(17);
            real.request(6);
            await(real, 17, Running.class);

            large.close();

            assertThat(await(real, 6, Done.class).solutions()).isEqualTo(4);
            assertThat(real.snapshot()).containsOnlyKeys(6);
        }
    }

    @Test
    void oneCountRunsAndTheOthersQueueInOrder() throws InterruptedException {
        service.request(16);
        service.request(17);
        service.request(5);
        assertThat(started.take()).isEqualTo(16);
        assertThat(service.snapshot()).isEqualTo(Map.of(16, HALF_WAY, 17, new Queued(1), 5, new Queued(2)));

        endings.add(() -> RESULT);

        assertThat(started.take()).isEqualTo(17);
        assertThat(service.snapshot()).isEqualTo(Map.of(16, RESULT, 17, HALF_WAY, 5, new Queued(1)));
    }

    @Test
    void aCountIsSharedAndThenRemembered() throws InterruptedException {
        Handle ada = service.request(16);
        Handle ben = service.request(16);
        endings.add(() -> RESULT);
        await(service, 16, Done.class);
        ada.close();
        ben.close();

        service.request(16).close();

        assertThat(service.snapshot()).isEqualTo(Map.of(16, RESULT));
        assertThat(started).containsExactly(16);
    }

    @Test
    void aCountStopsOnlyWhenTheLastPersonCancels() throws InterruptedException {
        Handle ada = service.request(16);
        Handle ben = service.request(16);
        started.take();

        ada.close();
        ada.close();
        assertThat(service.snapshot()).isEqualTo(Map.of(16, HALF_WAY));

        ben.close();
        assertThat(stopped.take()).isEqualTo(16);
        assertThat(service.snapshot()).isEmpty();
    }

    @Test
    void askingAgainAfterCancellingStartsAfresh() throws InterruptedException {
        Handle first = service.request(16);
        started.take();

        first.close();
        service.request(16);
        first.close();

        assertThat(started.take()).isEqualTo(16);
        assertThat(service.snapshot()).isEqualTo(Map.of(16, HALF_WAY));
    }

    @Test
    void cancelledRequestsLeaveNothingInTheQueue() throws InterruptedException {
        service.request(17);
        started.take();
        for (int i = 0; i < 1000; i++) {
            service.request(16).close();
        }
        for (int size = 1; size <= CountService.MAX_SIZE; size++) {
            service.request(size);
        }

        endings.add(() -> RESULT);

        assertThat(started.take()).isEqualTo(1);
    }

    @Test
    void aFailureIsShownAndCanBeTriedAgain() throws InterruptedException {
        endings.add(() -> {
            throw new IllegalStateException("a failure staged by the test");
        });
        service.request(9);
        await(service, 9, Failed.class);

        endings.add(() -> RESULT);
        service.request(9);

        assertThat(await(service, 9, Done.class)).isEqualTo(RESULT);
    }

    @Test
    void listenersAreCalledWithNoLockHeld() throws Exception {
        CompletableFuture<Boolean> locked = new CompletableFuture<>();
        service.subscribe(snapshot -> locked.complete(Thread.holdsLock(service)));

        service.request(9);

        assertThat(locked.get()).isFalse();
    }

    @Test
    void aListenerThatLeftHearsNoMore() throws InterruptedException {
        List<Map<Integer, CountStatus>> heard = new CopyOnWriteArrayList<>();
        service.subscribe(heard::add).close();

        service.request(9);
        await(service, 9, Running.class);
        endings.add(() -> RESULT);
        await(service, 9, Done.class);

        assertThat(heard).isEmpty();
    }

    @Test
    void closingStopsTheCountAndRefusesNewOnes() throws InterruptedException {
        Handle request = service.request(16);
        service.request(17);
        started.take();

        service.close();
        request.close();

        assertThat(stopped.take()).isEqualTo(16);
        assertThat(service.snapshot()).isEmpty();
        assertThatIllegalStateException().isThrownBy(() -> service.request(8));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 18})
    void refusesASizeOutOfRange(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> service.request(size))
                .withMessage("size must be from 1 to 17, but was " + size);
    }

    private Done countHalfWayAndWait(int size, DoubleConsumer progress) {
        progress.accept(HALF_WAY.fraction());
        started.add(size);
        try {
            return endings.take().get();
        } catch (InterruptedException e) {
            stopped.add(size);
            throw new CancellationException();
        }
    }

    /** Watches as a page does: subscribes, then reads a first snapshot. */
    private static <T extends CountStatus> T await(CountService service, int size, Class<T> kind)
            throws InterruptedException {
        BlockingQueue<Map<Integer, CountStatus>> snapshots = new LinkedBlockingQueue<>();
        try (Handle unused = service.subscribe(snapshots::add)) {
            CountStatus status = service.snapshot().get(size);
            while (!kind.isInstance(status)) {
                status = snapshots.take().get(size);
            }
            return kind.cast(status);
        }
    }
}
