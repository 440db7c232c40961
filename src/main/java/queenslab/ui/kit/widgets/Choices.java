package queenslab.ui.kit.widgets;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.ItemLabelGenerator;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.select.SelectVariant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import queenslab.search.Strategy;
import queenslab.search.StrategyGroup;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/** The pickers that pages share. */
public final class Choices {
    private Choices() {}

    public static <T> Select<T> select(String label, List<T> items, ItemLabelGenerator<T> names) {
        Select<T> select = new Select<>();
        select.setLabel(label);
        select.setItemLabelGenerator(names);
        select.setItems(items);
        select.addThemeVariants(SelectVariant.LUMO_SMALL);
        return select;
    }

    public static PlainSelect<Integer> size(int smallest, int largest) {
        Assets.load("kit/widgets");
        List<Integer> sizes = IntStream.rangeClosed(smallest, largest).boxed().toList();
        return Dom.styled(
                new PlainSelect<>(Words.text("controls.size"), sizes, size -> size + " × " + size, Map.of()), "size");
    }

    /** The strategies, under a heading for each group. */
    public static PlainSelect<Strategy> strategy() {
        Assets.load("kit/widgets");
        Map<Strategy, String> headings = new EnumMap<>(Strategy.class);
        for (StrategyGroup group : StrategyGroup.values()) {
            headings.put(group.members().get(0), Words.name("strategy.group", group));
        }
        PlainSelect<Strategy> select = new PlainSelect<>(
                Words.text("strategy.label"), StrategyGroup.inOrder(), each -> Words.name("strategy", each), headings);
        return Dom.styled(select, "strategy");
    }

    /** A few choices side by side, each one click away. */
    public static <T> RadioButtonGroup<T> segments(String label, List<T> items, ItemLabelGenerator<T> names) {
        Assets.load("kit/widgets");
        RadioButtonGroup<T> group = new RadioButtonGroup<>(label);
        group.setItemLabelGenerator(names);
        group.setItems(items);
        return Dom.styled(group, "segments");
    }

    /** Listens to the person's changes, and not to those that the page makes in order to show its state. */
    public static <T> void onChoice(HasValue<?, T> field, Consumer<T> listener) {
        field.addValueChangeListener(change -> {
            if (change.isFromClient() && change.getValue() != null) {
                listener.accept(change.getValue());
            }
        });
    }
}
