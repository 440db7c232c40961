package queenslab.ui.explore;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.internal.ConstantPool;
import com.vaadin.flow.internal.StateTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.ui.kit.ViewTest;

/** A push costs by the change, so what a frame holds decides how many viewers a server can take. */
class FrameSizeTest extends ViewTest {
    private static List<String> changesSinceLastAsked() {
        StateTree tree = UI.getCurrent().getInternals().getStateTree();
        tree.runExecutionsBeforeClientResponse();
        List<String> changes = new ArrayList<>();
        tree.collectChanges(
                change -> changes.add(change.toJson(new ConstantPool()).toString()));
        return changes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"n=8&step=900", "n=20&step=5000"})
    void aFrameOfARunIsAFewChangesWhateverTheSize(String query) {
        visit("?" + query);
        press("Run");
        pass(ofMillis(100));
        changesSinceLastAsked();
        for (int frame = 0; frame < 20; frame++) {
            pass(ofMillis(100));
            assertThat(changesSinceLastAsked()).hasSizeBetween(1, 24);
        }
    }

    @Test
    void theSquaresHaveTheirOwnLooksAndLabelsAgainAtRest() {
        visit("?n=4");
        press("Run");
        pass(ofMillis(400));
        assertThat(having("data-state-each", "attacked,queen placed,empty,queen:0000010000023000"))
                .hasSize(1);
        assertThat(having("aria-busy", "true")).hasSize(1);
        press("Pause");
        assertThat(stateOf("b3")).isEqualTo("queen placed");
        assertThat(having("aria-label", "row 3: taken by b3")).hasSize(1);
        assertThat(having("aria-busy", "true")).isEmpty();
    }

    @Test
    void underStrainTheDetailsFollowTheBoardNowAndThenAndAgreeAtRest() {
        visit("?step=100");
        press("Run");
        Set<Long> steps = new HashSet<>();
        Set<Long> tests = new HashSet<>();
        try {
            for (int tenth = 0; tenth < 120; tenth++) {
                pool().rate()
                        .spent(ofMillis(40).toNanos() * Runtime.getRuntime().availableProcessors());
                pass(ofMillis(100));
                if (tenth >= 40) {
                    steps.add(numberIn("step"));
                    tests.add(numberIn("tests"));
                }
            }
            assertThat(steps).hasSizeBetween(28, 32);
            assertThat(tests).hasSizeBetween(4, 5);
            press("Pause");
            assertThat(numberIn("tests") + numberIn("backtracks")).isEqualTo(numberIn("step"));
        } finally {
            // The pool is shared with the other tests.
            pool().pass(ofMinutes(5));
            pool().rate().gap();
        }
    }

    @Test
    void aSlowRunKeepsItsLabelsUpToDate() {
        visit("?n=4&speed=1");
        press("Run");
        pass(ofSeconds(1));
        assertThat(stateOf("a1")).startsWith("queen");
        assertThat(having("aria-busy", "true")).isEmpty();
    }
}
