package queenslab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import queenslab.exercise.check.Homework;
import queenslab.exercise.check.ProgramOutput;
import queenslab.exercise.check.Style;

class CheckIT extends BrowserTest {
    @Test
    void theKeyboardAloneChecksAnOutputAndAReloadKeepsIt() {
        Page page = open("check");
        box(page).focus();
        page.keyboard().type("2 4 1 3\n3 1 4 2");
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");
        assertThat(page.getByTestId("valid")).hasText("2");
        assertThat(named(page, AriaRole.REGION, "Result")).isFocused();

        page.reload();
        assertThat(box(page)).hasValue("2 4 1 3\n3 1 4 2");
        button(page, "Check").click();
        assertThat(page.getByTestId("valid")).hasText("2");
    }

    @Test
    void filesAreCheckedOneAfterAnotherAndALargeOneIsNeverSent() {
        Page page = open("check");
        upload(page, ("\uFEFF" + Style.GRID.print(Homework.solve(8))).getBytes(UTF_16LE));
        assertThat(page.getByTestId("valid")).hasText("92");
        settle(page);
        upload(page, ("\uFEFF" + Style.NODE.print(Homework.solve(6))).getBytes(UTF_16LE));
        assertThat(page.getByTestId("valid")).hasText("4");

        settle(page);
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        upload(page, new byte[ProgramOutput.MAX_BYTES + 1]);
        assertThat(page.getByTestId("problem")).containsText("10 MB");
        Assertions.assertThat(requests).noneMatch(url -> url.contains("upload"));
    }

    @Test
    void aLongPasteBypassesTheBoxAndATooLongOneIsRefused() {
        Page page = open("check");
        box(page).fill("1 6 8 3 7 4 2 5\n");
        paste(page, 600_000);
        assertThat(page.getByTestId("repeated")).hasText("599,999");
        assertThat(page.getByTestId("valid")).hasText("2");
        settle(page);
        paste(page, 700_000);
        assertThat(page.getByTestId("problem")).containsText("10 MB");
        assertThat(box(page)).hasValue("1 6 8 3 7 4 2 5\n");
    }

    @Test
    void aFullReportIsAccessibleOnAPhoneAndADesktop() {
        String output =
                Style.SPACES.print(Homework.solve(6, 6, (across, up) -> up == 0).subList(0, 400)) + "2 4 6 1 3 5\n"
                        + "what?".repeat(50) + "\nTotal: 400";
        for (Page page : List.of(
                open("check", window(DESKTOP, ColorScheme.LIGHT)), open("check", window(PHONE, ColorScheme.DARK)))) {
            assertAccessible(page);
            box(page).fill(output);
            button(page, "Check").click();
            assertThat(page.getByTestId("cause")).containsText("skips both diagonals");
            page.getByTestId("label-lines").locator("summary").click();
            assertAccessible(page);
        }
    }

    private static Locator box(Page page) {
        return named(page, AriaRole.TEXTBOX, "Program output");
    }

    private static void upload(Page page, byte[] file) {
        page.locator("input[type=file]").setInputFiles(new FilePayload("out.txt", "text/plain", file));
    }

    private static void paste(Page page, int lines) {
        box(page).evaluate("""
                (box, lines) => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData("text/plain", "1 5 8 6 3 7 2 4\\n".repeat(lines));
                  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
                }""", lines);
    }
}
