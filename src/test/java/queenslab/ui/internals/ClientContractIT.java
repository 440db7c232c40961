package queenslab.ui.internals;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import queenslab.browser.BrowserTest;

/** The scripts look up these parts of Vaadin's client with "?.", and so would fail in silence if one were gone. */
class ClientContractIT extends BrowserTest {
    @Test
    void vaadinsClientStillHasWhatTheScriptsUse() {
        Page page = open("join");
        page.waitForFunction("window.vaadinPush");

        assertThat(page.evaluate("""
                () => {
                  const client = Object.values(Vaadin.Flow.clients).find((each) => each.poll);
                  return [client.poll, client.getByNodeId, client.isActive, Vaadin.connectionState.addStateChangeListener,
                      vaadinPush.atmosphere.addCallback, Vaadin.connectionIndicator.reconnectingText]
                      .map((part) => typeof part).join(" ");
                }""")).isEqualTo("function function function function function string");
        assertThat(page.evaluate("""
                () => {
                  document.querySelector("nav a[href=puzzle]").click();
                  return Vaadin.Flow.navigation;
                }"""))
                .as("the flag that is set while the router changes page")
                .isEqualTo(true);
    }
}
