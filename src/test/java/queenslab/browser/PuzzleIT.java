package queenslab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PuzzleIT extends BrowserTest {
    @Test
    void theKeyboardAloneSolvesABoardAndAReloadKeepsIt() {
        Page page = open("puzzle?n=4");
        square(page, "a1").focus();
        for (String key : "Up Enter Right Up Up Space Right Down Down Down Enter Right Up Up Enter".split(" ", -1)) {
            page.keyboard().press(key.equals("Enter") || key.equals("Space") ? key : "Arrow" + key);
        }
        assertThat(page.getByTestId("narration")).containsText("solution 1 of 2");
        assertAccessible(page);

        assertThat(page).hasURL(Pattern.compile("queens=a2,b4,c1,d3"));
        page.reload();
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "2 4 1 3");
        square(page, "a1").focus();
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "2 4 1 0");
    }

    @Test
    void theLargestBoardWorksByTouchOnAPhone() {
        Page page =
                open("puzzle?n=12&outlook=1", window(PHONE, ColorScheme.DARK).setHasTouch(true));
        square(page, "a1").tap();
        square(page, "c3").tap();
        assertThat(page.getByTestId("outlook")).containsText("attack each other");
        button(page, "Hint").tap();
        assertThat(square(page, "c3")).hasAttribute("data-state", "queen hint");
        assertAccessible(page);
        button(page, "New puzzle").tap();
        assertThat(page).hasURL(Pattern.compile("n=12&seed=\\d+&v=1"));
    }
}
