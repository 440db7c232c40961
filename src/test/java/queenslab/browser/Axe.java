package queenslab.browser;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Runs axe inside a page. {@link AxeBuilder} would open a second page on each call, load axe into both, and carry every
 * check that passed back to Java, which takes several times as long as the checks.
 */
final class Axe {
    private static final String SOURCE = source();
    private static final String RUN = """
            async () => {
              const { violations } = await axe.run({
                runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
                resultTypes: ["violations"],
              });
              return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id} ${node.target} ${node.failureSummary}`));
            }""";

    private Axe() {}

    /** One line for each element that breaks a rule of WCAG 2.2 AA. */
    static List<String> violations(Page page) {
        for (Frame frame : page.frames()) {
            if (!(boolean) frame.evaluate("'axe' in window")) {
                frame.evaluate("() => {" + SOURCE + "\n}");
            }
        }
        return ((List<?>) page.evaluate(RUN)).stream().map(Object::toString).toList();
    }

    private static String source() {
        try (InputStream script = AxeBuilder.class.getResourceAsStream("/axe.min.js")) {
            return new String(script.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
