package queenslab.ui.kit.player;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.internal.PendingJavaScriptInvocation;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinSession;
import elemental.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.ui.kit.ViewTest;

/** With the tree open, a run takes a push for each frame. */
class FrameDeliveryTest extends ViewTest {
    @BeforeEach
    void startARun() {
        pool().pass(ofSeconds(5)); // the pool is shared, and an earlier dashboard may have left its sweep
        visit("?n=10&panel=tree");
        press("Run");
        takeScripts();
    }

    @Test
    void aBrowserThatFallsBehindIsSentNoBacklogAndThenTheNewestFrame() {
        passInSilence(ofSeconds(10));
        returnReceipts();
        assertThat(numberIn("step")).isEqualTo(FrameDelivery.MAX_UNCONFIRMED);

        pass(Duration.ofMillis(100));
        assertThat(numberIn("step")).isEqualTo(101);
    }

    @Test
    void aHiddenTabIsDrawnNothingWhileItsSearchGoesOnAndCatchesUpWhenShown() {
        List<PendingJavaScriptInvocation> untilShown = new ArrayList<>();
        for (int second = 0; second < 60; second++) {
            passInSilence(ofSeconds(1));
            for (var call : takeScripts()) {
                switch (call.getInvocation().getExpression()) {
                    case FrameDelivery.RECEIPT -> call.complete(Json.create(true));
                    case FrameDelivery.WHEN_SHOWN -> untilShown.add(call);
                    default -> {}
                }
            }
        }
        assertThat(numberIn("step")).isEqualTo(20);
        assertThat(untilShown).hasSize(1);

        untilShown.get(0).complete(Json.create(false));
        assertThat(numberIn("step")).isEqualTo(600);
        pass(ofSeconds(1));
        assertThat(numberIn("step")).isEqualTo(610);
    }

    @Test
    void framesAndRunsAreCounted() {
        long sent = pool().rate().sent();
        long dropped = pool().rate().dropped();
        int running = pool().running();
        passInSilence(ofSeconds(5));
        assertThat(pool().rate().sent() - sent).isEqualTo(FrameDelivery.MAX_UNCONFIRMED);
        assertThat(pool().rate().dropped() - dropped).isEqualTo(50 - FrameDelivery.MAX_UNCONFIRMED);
        press("Pause");
        assertThat(pool().running()).isEqualTo(running - 1);
    }

    @Test
    void aLostReceiptIsAskedForAgain() {
        passInSilence(ofSeconds(4));
        MockVaadin.clientRoundtrip();
        UI.getCurrent().getInternals().dumpPendingJavaScriptInvocations();
        pass(ofSeconds(6));
        assertThat(numberIn("step")).isEqualTo(100);
    }

    @Test
    void ticksWhileTheLockIsHeldQueueOneDeliveryOnly() {
        pool().pass(ofSeconds(5));
        assertThat(VaadinSession.getCurrent().getPendingAccessQueue()).hasSize(1);
        assertThat(numberIn("step")).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "marks"})
    void aVanishedTabStopsItsSolverWithinAMinute(String panel) {
        visit("?n=10&panel=" + panel);
        press("Run");
        passInSilence(ofSeconds(30));
        assertThat(pool().waiting()).isOne();
        passInSilence(ofSeconds(30));
        assertThat(pool().waiting()).isZero();
        _get(Button.class, spec -> spec.withText("Run"));
    }

    @Test
    void aTabThatIsStillThereRunsOnEvenAtTheLowestSpeed() {
        enter("Steps a second", "1");
        pass(Duration.ofMinutes(5));
        assertThat(numberIn("step")).isBetween(299L, 301L);
    }

    @Test
    void aTabThatIsSentItsFramesAheadRunsOnAndIsSentNoneWhileItIsHidden() {
        visit("?n=10");
        press("Run");
        pass(ofSeconds(100));
        assertThat(numberIn("step")).isEqualTo(1000);

        int sent = pacer().messages().size();
        for (int second = 0; second < 100; second++) {
            passInSilence(ofSeconds(1));
            takeScripts().stream()
                    .filter(call -> call.getInvocation().getExpression().equals(FrameDelivery.RECEIPT))
                    .forEach(call -> call.complete(Json.create(true)));
        }
        assertThat(pacer().messages().size() - sent).isLessThanOrEqualTo(FrameDelivery.FRAMES_A_RECEIPT);
        assertThat(pool().waiting()).isOne();
    }

    @Test
    void aTabIsAskedForAReceiptInTimeThoughPushesAreFarApart() {
        visit("?n=10");
        press("Run");
        for (int push = 0; push < 20; push++) {
            pool().pass(ofSeconds(4));
            VaadinService.getCurrent().runPendingAccessTasks(VaadinSession.getCurrent());
            returnReceipts();
        }

        assertThat(numberIn("step")).isEqualTo(800);
    }

    @Test
    void aClosedTabStopsItsSolverAtOnce() {
        assertThat(pool().waiting()).isOne();
        UI ui = UI.getCurrent();
        ui.close();
        ui.getSession().removeUI(ui);
        assertThat(pool().waiting()).isZero();
    }
}
