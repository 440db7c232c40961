package queenslab.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** In a fast run a script paints the squares and marks, and the components take over again at rest. */
class RepaintIT extends BrowserTest {
    private static final String PAINTED_RIGHT = """
            () => {
              const board = document.querySelector("[data-testid=board]");
              const rows = Array(8).fill(0);
              for (const { dataset: { square } } of board.querySelectorAll("[data-state^=queen]")) {
                rows[square.charCodeAt(0) - 97] = square[1];
              }
              return rows.join(" ") === board.dataset.queens;
            }""";

    private static final String EVERY_LOOK = """
            () => [...document.querySelectorAll("[data-state]")]
              .map((each) => [each.dataset.state, each.dataset.holder, each.ariaLabel].join())""";

    @Test
    void theSquaresFollowARunAndAPausedPageIsTheSameAsAFreshOne() {
        Page page = open("?speed=30");
        button(page, "Run").click();
        for (int board = 0; board < 10; board++) {
            page.waitForFunction(
                    "before => document.querySelector('[data-testid=board]').dataset.queens !== before",
                    page.getByTestId("board").getAttribute("data-queens"));
            assertThat(page.evaluate(PAINTED_RIGHT)).isEqualTo(true);
        }
        button(page, "Pause").click();
        button(page, "Run").waitFor();
        Page fresh = open("?step=" + numberIn(page, "step"));
        assertThat(page.evaluate(EVERY_LOOK)).isEqualTo(fresh.evaluate(EVERY_LOOK));
    }

    @Test
    void pauseStopsOnTheStepThatWasOnShowThoughTheServerHearsOfItLate() {
        Page page = open("?speed=200");
        button(page, "Run").click();
        page.waitForCondition(() -> numberIn(page, "step") > 20);
        page.route(Pattern.compile("v-r=uidl"), route -> {
            page.waitForTimeout(700);
            route.resume();
        });

        String seen = (String) button(page, "Pause").evaluate("""
                (pause) => {
                  const step = document.querySelector("[data-testid=step]").textContent;
                  pause.click();
                  return step.replace(",", "");
                }""");

        button(page, "Run").waitFor();
        assertThat(numberIn(page, "step")).hasToString(seen);
        page.waitForURL(Pattern.compile("step=" + seen + "&"));
    }
}
