package queenslab.ui.kit.widgets;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.vaadin.flow.component.AbstractSinglePropertyField;
import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.HasLabel;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.Uses;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.ui.kit.page.Dom;

/**
 * A drop-down list whose choices are fixed texts. It looks and acts like Vaadin's {@link Select}, which keeps a
 * component on the server for each choice. For the long lists on every visitor's page, that was a tenth of its heap.
 */
@Tag("vaadin-select")
@Uses(Select.class)
public final class PlainSelect<T> extends AbstractSinglePropertyField<PlainSelect<T>, T>
        implements HasLabel, Focusable<PlainSelect<T>> {

    /** A choice that has a heading starts a group of choices. */
    @SuppressWarnings("NullAway") // Vaadin's fields are null while nothing is chosen.
    PlainSelect(String label, List<T> choices, Function<T, String> names, Map<T, String> headings) {
        super("value", null, String.class, key -> choiceOf(key, choices), choice -> keyOf(choice, choices));
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        for (T choice : choices) {
            if (headings.containsKey(choice)) {
                items.addObject()
                        .put("component", "span")
                        .put("className", "list-heading")
                        .put("label", headings.get(choice));
            }
            items.addObject().put("value", keyOf(choice, choices)).put("label", names.apply(choice));
        }
        setLabel(label);
        Dom.with(this, "theme", "small", "items", items.toString().intern());
    }

    private static <T> String keyOf(@Nullable T choice, List<T> choices) {
        return choice != null && choices.contains(choice) ? Integer.toString(choices.indexOf(choice) + 1) : "";
    }

    private static <T> @Nullable T choiceOf(String key, List<T> choices) {
        return choices.stream()
                .filter(choice -> keyOf(choice, choices).equals(key))
                .findFirst()
                .orElse(null);
    }
}
