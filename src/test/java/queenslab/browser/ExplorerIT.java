package queenslab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import queenslab.Thorough;

class ExplorerIT extends BrowserTest {
    private static final String EMPTY = "0 0 0 0 0 0 0 0";

    @Test
    void aJumpDuringARunLeavesTheThumbAtItsStep() {
        Page page = open("?speed=100");
        button(page, "Run").click();
        assertThat(page.getByTestId("step")).not().hasText("0");
        Locator timeline = named(page, AriaRole.SLIDER, "Timeline");
        timeline.click();
        assertThat(button(page, "Run")).isVisible();
        settle(page);
        assertThat(timeline).hasValue(Long.toString(numberIn(page, "step")));
        Assertions.assertThat(numberIn(page, "step")).isGreaterThan(8000);
    }

    @Test
    void aPauseThatArrivesAfterTheRunHasEndedDoesNotStartItAgain() {
        Page page = open("?n=4&speed=20");
        button(page, "Run").click();
        assertThat(button(page, "Pause")).isVisible();
        page.evaluate("addEventListener('pause-at', ({ detail }) => { window.seenPlace = detail; }, true)");
        List<Route> held = new ArrayList<>();
        page.route(Pattern.compile("v-r=uidl"), route -> {
            if (route.request().postData().contains("data-running")) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        button(page, "Pause").click();
        assertThat(page.getByTestId("narration")).containsText("The search is over");
        int seen = Integer.parseInt(page.evaluate("window.seenPlace").toString().split(" ", 2)[0]);
        page.waitForResponse(Pattern.compile("v-r=uidl"), () -> held.get(0).resume());
        page.unrouteAll();
        assertThat(page.getByTestId("step")).hasText(Integer.toString(seen));
        assertThat(button(page, "Run")).isVisible();
        button(page, "Step").click();
        assertThat(page.getByTestId("step")).hasText(Integer.toString(seen + 1));
    }

    @Test
    void theTreeKeepsTheFocusWhenTheFocusedNodeIsFoldedAway() {
        Page page = open("?step=982&panel=tree");
        Locator current = page.locator(".tree-canvas [aria-current]");
        current.focus();
        page.keyboard().press("s");
        assertThat(page.getByTestId("step")).hasText("1,281");
        assertThat(current).isFocused();
    }

    @Test
    void aRunArrivesByPushAndFindsAll92() {
        Page page = open("?speed=5000");
        List<String> pushes = new ArrayList<>();
        page.onWebSocket(socket -> socket.onFrameReceived(frame -> pushes.add(frame.text())));
        page.reload();
        page.waitForCondition(() -> !pushes.isEmpty());
        button(page, "Run").click();

        assertThat(page.getByTestId("step")).hasText("17,868");
        assertThat(page.getByTestId("found")).hasText("92");
        assertThat(button(page, "Run")).isVisible();
        // The run lasts 3.6 seconds, so 15 ticks a second is 54 pushes at most, however slow the machine.
        Assertions.assertThat(pushes.stream().filter(push -> push.contains("\"frames\"")))
                .hasSizeBetween(2, 56);
    }

    @Thorough
    @Test
    void resetAfterTwoRunsLeavesTheBoardEmptyWhileAnotherTabRunsOn() {
        Page page = open("?speed=200");
        Page other = page.context().newPage();
        other.navigate(server().address() + "?n=10&speed=100");
        button(other, "Run").click();

        button(page, "Run").click();
        assertThat(page.getByTestId("step")).not().hasText("0");
        button(page, "Pause").click();
        button(page, "Run").click();
        button(page, "Reset").click();
        assertThat(page.getByTestId("step")).hasText("0");

        long then = numberIn(other, "step");
        other.waitForCondition(() -> numberIn(other, "step") > then + 100);
        Assertions.assertThat(page.getByTestId("board").getAttribute("data-queens"))
                .isEqualTo(EMPTY);
    }

    @Test
    void theAddressFollowsWithoutAddingHistoryAndAReloadComesBack() {
        Page page = open("");
        Object entries = page.evaluate("history.length");
        button(page, "Next solution").click();
        button(page, "Step").click();
        assertThat(page).hasURL(server().address() + "?n=8&step=983");
        Assertions.assertThat(page.evaluate("history.length")).isEqualTo(entries);

        page.reload();
        assertThat(page.getByTestId("step")).hasText("983");
        assertThat(named(page, AriaRole.SLIDER, "Timeline")).hasValue("983");

        named(page, AriaRole.LINK, "Explore").click();
        assertThat(page.getByTestId("step")).hasText("0");
        // Vaadin's router drops a Back that comes before it has finished the last navigation.
        assertThat(page).hasURL(server().address() + "?n=8&step=0");
        page.goBack();
        assertThat(page.getByTestId("step")).hasText("983");
    }

    @Thorough
    @Test
    void underAContextPathThePageComesBackToItsStepAfterACrash() {
        try (Server own = new Server("/queens")) {
            Page page = open(own, "?n=6", window(DESKTOP, ColorScheme.LIGHT));
            button(page, "Next solution").click();
            assertThat(page).hasURL(own.address() + "?n=6&step=197");

            own.close();
            page.evaluate("window.beforeCrash = true");
            own.start();
            page.waitForFunction("() => !window.beforeCrash");
            assertThat(page.getByTestId("board")).hasAttribute("data-queens", "2 4 6 1 3 5");
            button(page, "Run").click();
            assertThat(page.getByTestId("found")).hasText("2");
        }
    }

    @Test
    void theKeysWorkAndLeaveTheFocusAlone() {
        Page page = open("");
        button(page, "Back").focus();
        page.keyboard().press("ArrowRight");
        page.keyboard().press("ArrowRight");
        page.keyboard().press("ArrowLeft");
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "1 0 0 0 0 0 0 0");
        page.keyboard().press("s");
        assertThat(page.getByTestId("step")).hasText("982");
        page.keyboard().press("r");
        assertThat(button(page, "Pause")).isVisible();
        page.keyboard().press("0");
        assertThat(page.getByTestId("step")).hasText("0");
        assertThat(button(page, "Back")).isFocused();

        square(page, "a1").focus();
        for (String key : List.of("ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")) {
            page.keyboard().press(key);
        }
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "0 4 0 0 0 0 0 0");

        Locator pins = named(page, AriaRole.TEXTBOX, "Fixed queens");
        pins.press("End");
        pins.pressSequentially(", D5");
        pins.press("Enter");
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "0 4 0 5 0 0 0 0");
        assertThat(page.getByTestId("step")).hasText("0");
    }

    @Test
    void theTimelineJumps() {
        Page page = open("");
        named(page, AriaRole.SLIDER, "Timeline").fill("1281");
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "1 6 8 3 7 4 2 5");
    }

    @Test
    void aLinkIntoASearchThatTakesTimeToBuildOpensAtItsStep() {
        Page page = open("?n=12&step=9000000");
        assertThat(page.getByTestId("step")).hasText("9,000,000");
        assertThat(named(page, AriaRole.SLIDER, "Timeline")).hasValue("9000000");
        assertThat(page).hasURL(server().address() + "?n=12&step=9000000");
    }

    @Test
    void aMarkLightsItsLineWhenPointedAtOrFocused() {
        Page page = open("?n=4&step=6");
        Locator lit = page.locator("[role=gridcell][data-lit]");
        assertThat(named(page, AriaRole.LISTITEM, "row 3: taken by b3")).hasAttribute("data-holder", "b3");
        page.locator("[data-line='sum 5']").hover();
        assertThat(lit).hasCount(4);
        assertThat(square(page, "c2")).hasAttribute("data-lit", "3+2");

        page.locator("[data-line='difference -3']").focus();
        assertThat(lit).hasCount(1);
        page.keyboard().press("ArrowRight");
        assertThat(lit).hasCount(2);
    }

    @Test
    void aRunLeavesTheTablesScrollAlone() {
        Page page = open("?speed=5000");
        Locator table = page.getByTestId("solutions");
        table.evaluate("grid => grid.scrollToIndex(40)");
        table.getByText("4 7 5 3 1 6 8 2").click();
        assertThat(page.getByTestId("board")).hasAttribute("data-queens", "4 7 5 3 1 6 8 2");
        String state = "grid => grid.$.table.scrollTop";
        Object before = table.evaluate(state);

        button(page, "Run").click();
        assertThat(page.getByTestId("step")).hasText("17,868");
        assertThat(table.locator(".solution-number:visible:not([data-found])")).hasCount(0);
        Assertions.assertThat(table.evaluate(state)).isEqualTo(before);
        Assertions.assertThat(table.evaluate("grid => grid.selectedItems.length"))
                .isEqualTo(0);

        button(page, "Reset").click();
        assertThat(table.locator(".solution-number[data-found]:visible")).hasCount(0);
    }

    @Test
    void theLinkIsCopiedAndTheBoardDownloaded() throws IOException {
        Page page = open("?n=4&step=4");
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        button(page, "Copy link").click();
        assertThat(page.getByText("Link copied")).isVisible();
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo(server().address() + "?n=4&step=4");

        Download download =
                page.waitForDownload(() -> page.getByText("Download SVG").click());
        Assertions.assertThat(download.suggestedFilename()).isEqualTo("queens-4-step-4.svg");
        Assertions.assertThat(Files.readString(download.path())).contains("data-queens=\"1 3 0 0\"");
    }

    @Test
    void whatALecturerNeedsIsInViewWithoutScrolling() {
        Page page = open("?step=8");
        for (Locator part : List.of(
                page.getByTestId("board"),
                page.getByTestId("narration"),
                button(page, "Next dead end"),
                named(page, AriaRole.SLIDER, "Speed"),
                page.getByText("Pause at each solution"),
                page.getByText("1 7 4 6 8 2 5 3"))) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
    }

    @Test
    void presentingEnlargesTheBoardUntilEscape() {
        Page page = open("");
        double usual = page.getByTestId("board").boundingBox().width;
        button(page, "Present").click();
        assertThat(page).hasURL(Pattern.compile("present=1"));
        page.waitForFunction("() => !!document.fullscreenElement");
        named(page, AriaRole.TAB, "Marks").click();
        assertThat(page).hasURL(Pattern.compile("panel=marks"));
        Assertions.assertThat(page.getByTestId("board").boundingBox().width).isGreaterThan(usual * 1.3);

        page.keyboard().press("Escape");
        assertThat(button(page, "Present")).isVisible();
    }

    @Test
    void aSmallProjectorShowsCodeAndTreeInLargeTypeAndAClickerSteps() {
        Page page = open("?present=1&step=981");
        page.setViewportSize(1024, 768);
        for (Locator part : List.of(
                page.getByTestId("board"),
                page.locator(".listing [aria-current]"),
                page.locator(".calls [aria-current]"),
                page.locator(".tree-canvas [aria-current]"),
                button(page, "Step"),
                button(page, "Stop presenting"))) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.95));
        }
        assertThat(page.locator(".listing")).hasCSS("font-size", "18px");

        // A slider would take these keys for itself.
        page.getByLabel("Timeline").focus();
        page.keyboard().press("PageDown");
        assertThat(page.getByTestId("step")).hasText("982");
        page.keyboard().press("PageUp");
        assertThat(page.getByTestId("step")).hasText("981");
    }

    @Test
    void afterAClickSpaceRunsAndAfterTabItPressesTheControl() {
        Page page = open("?speed=1");
        for (Locator control : List.of(
                button(page, "Next solution"),
                page.getByText("1 7 4 6 8 2 5 3"),
                named(page, AriaRole.TAB, "Code"),
                page.getByLabel("Pause at each solution"),
                button(page, "Present"),
                button(page, "Reset"))) {
            control.click();
            settle(page);
            page.keyboard().press("Space");
            assertThat(button(page, "Pause")).isVisible();
            page.keyboard().press("Space");
            assertThat(button(page, "Run")).isVisible();
        }
        assertThat(button(page, "Stop presenting")).isVisible();
        button(page, "Next solution").click();
        assertThat(page.getByTestId("step")).hasText("982");
        page.keyboard().press("Tab");
        page.keyboard().press("Shift+Tab");
        page.keyboard().press("Space");
        assertThat(page.getByTestId("step")).hasText("1,281");
    }

    @Test
    void aLinkCopiedDuringARunHasTheStepOnShow() {
        Page page = open("?speed=100");
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        button(page, "Run").click();
        page.waitForCondition(() -> numberIn(page, "step") > 20);
        Object shown = button(page, "Copy link").evaluate("""
                copy => {
                  copy.click();
                  return document.querySelector("[data-testid=step]").textContent.replace(",", "");
                }""");
        assertThat(page.getByText("Link copied")).isVisible();
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo(server().address() + "?n=8&step=" + shown + "&speed=100");
    }

    @Test
    void aRefusedSpeedGivesWayToTheSpeedInForce() {
        Page page = open("?speed=30");
        Locator speed = page.getByLabel("Steps a second");
        for (String typed : List.of("9999", "9999", "")) {
            speed.fill(typed);
            speed.press("Enter");
            assertThat(speed).hasValue("30");
            assertThat(page.getByTestId("problem")).containsText("9999");
        }
    }
}
