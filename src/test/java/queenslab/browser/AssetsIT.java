package queenslab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page loads only the style sheets and scripts that it uses, and is never seen without them. */
class AssetsIT extends BrowserTest {
    private static final Pattern ASSET = Pattern.compile(".*/assets/(.*)/[a-z-]+\\.(?:css|js)\\?v=[0-9a-f]{8}");
    private static final Pattern PUZZLE_STYLES = Pattern.compile("puzzle\\.css");

    @ParameterizedTest
    @CsvSource({
        "'', shell kit/board kit/memory kit/pacing kit/panels kit/player kit/shortcuts kit/widgets pages/explorer",
        "puzzle, shell kit/board kit/memory kit/player kit/widgets pages/puzzle",
        "join, shell pages/seat",
        "login, shell pages/account"
    })
    void aPageAsksOnlyForItsOwnFoldersAndEachFileByItsDigest(String address, String folders) {
        Page page = newPage(window(DESKTOP, ColorScheme.LIGHT), server().address());
        List<String> asked = new ArrayList<>();
        page.onRequest(request -> asked.add(request.url()));
        page.navigate(server().address() + address);
        page.locator("main h1").waitFor();

        Assertions.assertThat(asked.stream().filter(url -> url.contains("/assets/")))
                .doesNotHaveDuplicates()
                .map(url -> ASSET.matcher(url).replaceFirst("$1"))
                .containsOnly(folders.split(" "));
    }

    @Test
    void aPageIsNotDrawnUntilItsStylesHaveComeEvenIfTheFirstTryFails() {
        Page page = open("join");
        List<Route> held = new ArrayList<>();
        page.route(PUZZLE_STYLES, held::add);
        named(page, AriaRole.LINK, "Puzzle").click();
        page.waitForCondition(() -> held.size() == 1);
        held.get(0).abort();
        page.waitForCondition(() -> held.size() == 2);
        Assertions.assertThat(page.getByTestId("board").count()).isZero();

        held.get(1).resume();
        assertThat(page.locator(".puzzle-columns")).hasCSS("display", "grid");
    }

    @Test
    void styleSheetsHaveOneOrderWhicheverPageCameFirst() {
        Page page = open("puzzle");
        named(page, AriaRole.LINK, "Explore").click();
        button(page, "Next solution").waitFor();

        Assertions.assertThat(page.locator("link[data-asset]").all())
                .map(link -> link.getAttribute("href"))
                .anyMatch(href -> href.contains("explorer.css"))
                .isSorted();
    }
}
