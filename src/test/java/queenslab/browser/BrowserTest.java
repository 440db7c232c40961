package queenslab.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Drives an installed Chromium against the packaged jar; one of each serves all tests. Every test also fails if a page
 * throws, or asks another host for anything.
 */
public abstract class BrowserTest {
    protected static final int DESKTOP = 1366;
    protected static final int PHONE = 360;
    protected static final int HEIGHT = 768;

    private static final int PATIENCE_MILLIS = 30_000;
    private static final String NO_BROWSER =
            "No Chromium or Chrome was found on PATH. Install one, or set QUEENS_BROWSER to its executable.";

    /** The shell comes first because it opens a page in less than half the time. */
    private static final List<String> BROWSERS =
            List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

    private static Browser browser;
    private static Server server;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    @BeforeEach
    final void startBrowser() {
        if (browser != null) {
            return;
        }
        Optional<Path> executable = findBrowser();
        if (executable.isEmpty()) {
            assertThat(System.getenv("CI")).as(NO_BROWSER).isNotEqualTo("true");
            System.err.println("Skipping a browser test. " + NO_BROWSER);
        }
        assumeTrue(executable.isPresent(), NO_BROWSER);
        browser = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable.get())
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--disable-quic",
                                "--disable-sync",
                                "--disable-gpu")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    @AfterEach
    final void closePages() {
        contexts.forEach(BrowserContext::close);
        assertThat(faults).isEmpty();
    }

    private static Optional<Path> findBrowser() {
        String chosen = System.getenv("QUEENS_BROWSER");
        Stream<Path> candidates = chosen != null
                ? Stream.of(Path.of(chosen))
                : BROWSERS.stream()
                        .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                                .map(folder -> Path.of(folder, name)));
        return candidates.filter(Files::isExecutable).findFirst();
    }

    /** The server that tests share, started when it is first needed. */
    protected static Server server() {
        if (server == null) {
            server = Server.shared();
        }
        return server;
    }

    protected static Browser.NewContextOptions window(int width, ColorScheme scheme) {
        return new Browser.NewContextOptions()
                .setViewportSize(width, HEIGHT)
                .setColorScheme(scheme)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setLocale("en-GB");
    }

    /** Opens an address such as {@code ?n=4} in a fresh browser. */
    protected Page open(String address) {
        return open(address, window(DESKTOP, ColorScheme.LIGHT));
    }

    protected Page open(String address, Browser.NewContextOptions options) {
        return open(server(), address, options);
    }

    protected Page open(Server on, String address, Browser.NewContextOptions options) {
        return openUnder(on.address(), address, options);
    }

    /** For a site that is reached through something else, such as a relay. The root ends in a slash. */
    protected Page openUnder(String root, String address, Browser.NewContextOptions options) {
        Page page = newPage(options, root);
        page.navigate(root + address);
        page.locator("main h1").first().waitFor();
        return page;
    }

    /** An empty page in a fresh browser, which may ask only for addresses that start with one of these. */
    protected Page newPage(Browser.NewContextOptions options, String... roots) {
        BrowserContext context = browser.newContext(options);
        contexts.add(context);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onWebError(error -> faults.add(error.error()));
        context.onRequest(request -> {
            if (request.url().startsWith("http") && Stream.of(roots).noneMatch(request.url()::startsWith)) {
                faults.add("asked for " + request.url());
            }
        });
        return context.newPage();
    }

    /** Opens an instructors' page of the shared server in a fresh browser, and logs in. */
    protected Page openAsAdministrator(String address) {
        Page page = open(address);
        page.getByLabel("Username").fill(Server.ADMIN);
        page.getByLabel("Password", new Page.GetByLabelOptions().setExact(true)).fill(Server.ADMIN_PASSWORD);
        button(page, "Log in").click();
        page.getByTestId("signed-in").waitFor();
        return page;
    }

    protected static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    protected static Locator named(Page page, AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    protected static Locator square(Page page, String name) {
        return page.locator("[role=gridcell][data-square=" + name + "]");
    }

    protected static long numberIn(Page page, String testId) {
        return Long.parseLong(page.getByTestId(testId).textContent().replace(",", ""));
    }

    /** Waits until the page has no request under way. */
    protected static void settle(Page page) {
        page.waitForFunction("() => Object.values(Vaadin.Flow.clients).every(client => !client.isActive?.())");
    }

    /** No violation of WCAG 2.2 AA that axe can find, and no sideways scroll. */
    protected static void assertAccessible(Page page) {
        settle(page);
        // Halfway through a change of theme, a colour is neither the old one nor the new.
        page.waitForFunction("""
                () => {
                  const roots = (root) =>
                    [root, ...[...root.querySelectorAll("*")].flatMap((each) => each.shadowRoot ? roots(each.shadowRoot) : [])];
                  return !roots(document).flatMap((root) => root.getAnimations()).some((each) => each instanceof CSSTransition);
                }""");
        assertThat(Axe.violations(page)).as(page.url()).isEmpty();
        assertThat((int) page.evaluate("document.documentElement.scrollWidth - innerWidth"))
                .as("sideways scroll at " + page.url())
                .isLessThanOrEqualTo(0);
    }
}
