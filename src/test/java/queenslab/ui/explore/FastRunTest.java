package queenslab.ui.explore;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.internal.StateTree;
import com.vaadin.flow.internal.change.NodeChange;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.search.BoardNotation;
import queenslab.ui.kit.ViewTest;
import queenslab.ui.kit.pacing.SeenPlace;
import queenslab.ui.kit.player.PlayerButtons;

/** A fast run is sent ahead about once a second, and must look and stop as if each frame had been drawn by itself. */
class FastRunTest extends ViewTest {
    /** Everything that the browser shows of a step. Labels for screen readers wait for the run to stop. */
    private static List<String> onShow() {
        List<String> seen = new ArrayList<>(List.of(queens()));
        Stream.of("step", "tests", "placements", "backtracks", "found", "narration")
                .forEach(id -> seen.add(textOf(id)));
        for (Component each : _find(Component.class)) {
            Stream.of("data-state", "data-looks")
                    .map(name -> pacer().attribute(each.getElement(), name))
                    .filter(Objects::nonNull)
                    .forEach(seen::add);
        }
        return seen;
    }

    @Test
    void everyStepIsShownAtItsMomentFromOnePushASecond() {
        visit("");
        press("Run");
        for (int step = 1; step <= 50; step++) {
            pass(ofMillis(100));
            assertThat(numberIn("step")).isEqualTo(step);
            assertThat(pacer().framesInHand()).isBetween(10, 22);
        }
        assertThat(pacer().messages()).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n=8&step=900", "n=20&step=5000"})
    void aSecondOfARunIsAFewChangesAndOneShortMessageWhateverTheSize(String query) {
        visit("?" + query);
        press("Run");
        pass(ofSeconds(1));
        StateTree tree = UI.getCurrent().getInternals().getStateTree();
        tree.collectChanges(change -> {});

        pass(ofSeconds(1));

        List<NodeChange> changes = new ArrayList<>();
        tree.collectChanges(changes::add);
        assertThat(changes).hasSizeLessThan(8);
        assertThat(pacer().messages().get(2)).hasSizeBetween(1000, 10_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n=6",
                "n=5&strategy=forward-checking",
                "n=6&strategy=backjumping&notation=textbook",
                "n=8&strategy=min-conflicts&seed=3",
                "n=8&strategy=annealing&seed=3"
            })
    void aFrameThatWasSentAheadIsTheOneThatALinkToItsStepShows(String search) {
        visit("?" + search);
        press("Run");
        Map<Long, List<String>> frames = new TreeMap<>();
        for (int frame = 0; frame < 12; frame++) {
            pass(ofMillis(frame % 2 == 0 ? 100 : 300));
            frames.put(numberIn("step"), onShow());
        }

        assertThat(frames).hasSizeGreaterThan(3);
        frames.forEach((step, seen) -> {
            visit("?" + search + "&step=" + step);
            assertThat(onShow()).as("step " + step).isEqualTo(seen);
        });
    }

    @Test
    void pauseStopsOnTheStepThatWasSeenHoweverLateItArrives() {
        visit("?step=100");
        press("Run");
        pass(ofMillis(1300));
        List<String> seen = onShow();
        Element buttons = _get(PlayerButtons.class).getElement();
        String place = pacer().attribute(buttons, SeenPlace.ATTRIBUTE);

        pass(ofSeconds(3));
        pauseAt(buttons, place);
        pass(ofSeconds(3));

        assertThat(numberIn("step")).isEqualTo(113);
        assertThat(onShow()).isEqualTo(seen);
        assertThat(query()).isEqualTo("n=8&step=113");
        assertThat(pacer().framesInHand()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "7", "-1 0", "1 2 3", "99999999999 0", "x y"})
    void aPlaceThatIsNoPlaceChangesNothing(String place) {
        visit("");
        press("Run");
        pauseAt(_get(PlayerButtons.class).getElement(), place);
        pass(ofSeconds(1));

        assertThat(numberIn("step")).isEqualTo(10);
    }

    @Test
    void aChangeOfNotationBetweenTwoTicksKeepsTheStepOnShow() {
        visit("");
        press("Run");
        pass(ofMillis(1700));

        enter("Notation", BoardNotation.TEXTBOOK);

        assertThat(numberIn("step")).isEqualTo(17);
        assertThat(query()).contains("notation=textbook");
    }

    @Test
    void aRunWhoseFirstMessageWasSlowCatchesUpWithTheServer() {
        visit("");
        press("Run");
        UI.getCurrent().getInternals().getStateTree().runExecutionsBeforeClientResponse();
        passInSilence(ofSeconds(3));

        pass(ofSeconds(2));

        assertThat(numberIn("step")).isBetween(47L, 50L);
    }

    @Test
    void resetAJumpAndANewSpeedEachDiscardWhatWasSentAhead() {
        visit("");
        press("Run");
        pass(ofMillis(500));
        press("Reset");
        pass(ofSeconds(2));
        assertThat(numberIn("step")).isZero();

        press("Run");
        pass(ofMillis(500));
        enter("Go to step", "400");
        pass(ofSeconds(2));
        assertThat(numberIn("step")).isEqualTo(400);

        press("Run");
        pass(ofMillis(500));
        enter("Steps a second", "5");
        pass(ofSeconds(1));
        assertThat(numberIn("step")).isEqualTo(410);
    }

    @Test
    void nothingIsSentPastASolutionAtWhichTheRunWillStop() {
        visit("?step=975");
        enter("Pause at each solution", true);
        press("Run");
        assertThat(numberIn("step")).isEqualTo(975);
        assertThat(pacer().framesInHand()).isEqualTo(7);

        pass(ofSeconds(3));

        assertThat(numberIn("step")).isEqualTo(982);
        _get(Button.class, spec -> spec.withText("Run"));
    }

    @Test
    void theSquaresHaveTheirOwnLooksAndLabelsAgainAtRest() {
        visit("?n=4");
        press("Run");
        pass(ofMillis(400));
        assertThat(stateOf("b3")).isEqualTo("queen placed");
        assertThat(having("aria-busy", "true")).hasSize(1);

        press("Pause");

        assertThat(having("data-state", "queen placed")).hasSize(1);
        assertThat(having("aria-label", "row").get(0).getElement().getAttribute("data-labels"))
                .contains("row 3: taken by b3");
        assertThat(having("aria-busy", "true")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"marks", "tree"})
    void underStrainEveryStepIsStillShownAndTheCountsAgree(String panel) {
        visit("?step=100&panel=" + panel);
        press("Run");
        Set<Long> steps = new HashSet<>();
        try {
            for (int tenth = 0; tenth < 120; tenth++) {
                pool().rate()
                        .spent(ofMillis(40).toNanos() * Runtime.getRuntime().availableProcessors());
                pass(ofMillis(100));
                if (tenth >= 40) {
                    steps.add(numberIn("step"));
                    assertThat(numberIn("tests") + numberIn("backtracks")).isEqualTo(numberIn("step"));
                }
            }
            assertThat(pool().rate().isStrained()).isTrue();
            assertThat(steps).hasSize(80);
        } finally {
            // The pool is shared with the other tests.
            press("Pause");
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
        assertThat(pacer().messages()).isEmpty();
    }
}
