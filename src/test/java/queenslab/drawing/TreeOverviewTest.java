package queenslab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import queenslab.search.Search;
import queenslab.search.Timeline;

class TreeOverviewTest {
    private static final Timeline EIGHT = Timeline.of(Search.of(8));

    private static long count(String svg, char command) {
        return svg.chars().filter(each -> each == command).count();
    }

    @Test
    void everyNodeOfSizeEightIsDrawnAndEverySolutionMarked() {
        String svg = TreeOverview.of(EIGHT).svg();
        assertThat(count(svg, 'L')).isEqualTo(2057);
        assertThat(count(svg, 'M')).isEqualTo(2057 + 92);
    }

    @Test
    void aFrameDrawsOnlyItsOwnPath() {
        for (int number : new int[] {0, 982, 983, 9000, 17_868}) {
            assertThat(count(TreeOverview.of(EIGHT).pathAt(EIGHT.step(number)), 'L'))
                    .isEqualTo(EIGHT.step(number).path().size());
        }
    }

    @Test
    void aClickFindsTheNearestNode() {
        Timeline four = Timeline.of(Search.of(4));
        assertThat(TreeOverview.of(four).stepNearest(0.5, 0)).isZero();
        assertThat(four.step(TreeOverview.of(four).stepNearest(0.4, 1)).board()).hasToString("2 4 1 3");
    }

    @Test
    void aTreeTooLargeToTellApartIsNotDrawn() {
        assertThat(TreeOverview.fits(Timeline.of(Search.of(9)))).isTrue();
        assertThat(TreeOverview.fits(Timeline.of(Search.of(10)))).isFalse();
    }
}
