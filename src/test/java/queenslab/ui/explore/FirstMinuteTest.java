package queenslab.ui.explore;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.html.NativeButton;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import queenslab.ui.kit.ViewTest;

class FirstMinuteTest extends ViewTest {
    @Test
    void watchPlaysFourQueensAsFarAsTheirFirstSolution() {
        visit("");
        _click((NativeButton) byTestId("way-watch"));
        pass(Duration.ofSeconds(40));

        assertThat(queens()).isEqualTo("2 4 1 3");
        assertThat(numberIn("step")).isEqualTo(31);
    }

    @Test
    void aLinkToSomeSearchOrStepOffersNoWayIn() {
        visit("?n=8");
        assertThat(shows("way-in")).isTrue();
        visit("?step=5");
        assertThat(shows("way-in")).isFalse();
        visit("?n=6");
        assertThat(shows("way-in")).isFalse();
    }

    @Test
    void theLegendHasTheSignsOfTheSearchOnShow() {
        visit("");
        assertThat(legend()).contains("Rejected", "Dead end").doesNotContain("Still safe", "Fixed");
        visit("?strategy=mrv&fixed=b4");
        assertThat(legend()).contains("Still safe", "Fixed").doesNotContain("Rejected");
        visit("?strategy=min-conflicts");
        assertThat(legend()).contains("Just moved").doesNotContain("Dead end");
    }

    private static String legend() {
        return byTestId("legend").getElement().getProperty("innerHTML");
    }
}
