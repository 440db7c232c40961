package queenslab.ui.internals;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.server.communication.UidlWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.ui.kit.ViewTest;

/** After an upgrade of Vaadin, this shows whether our writer still says what Vaadin's own would. */
class MessageWriterTest extends ViewTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "?n=5&step=30&panel=tree", "puzzle", "check"})
    void aPageIsWrittenAsVaadinWouldWriteIt(String address) throws Exception {
        JsonNode ours = new ObjectMapper()
                .readTree(MessageWriter.write(fresh(address), false).substring("for(;;);".length()))
                .get(0);
        JsonNode vaadins = new ObjectMapper()
                .readTree(new UidlWriter().createUidl(fresh(address), false).toString());

        assertThat(ours.get("changes").size()).isGreaterThan(100);
        assertThat(withoutIds(ours)).isEqualTo(withoutIds(vaadins));
    }

    /** Uploads and renderers have random names, and Vaadin's timings are for its own test tool. */
    private static JsonNode withoutIds(JsonNode message) throws Exception {
        ((ObjectNode) message).remove("timings");
        return new ObjectMapper()
                .readTree(
                        message.toString().replaceAll("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|lr_[0-9a-f]{16}", ""));
    }

    private static UI fresh(String address) {
        visit("join");
        UI.getCurrent().getPage().reload();
        visit(address);
        UI.getCurrent().add(new Span("\"Quoted\" \\ \n × ♛ 😀"));
        return UI.getCurrent();
    }
}
