package queenslab.ui.trials;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.util.function.Consumer;
import java.util.function.Supplier;
import queenslab.search.Board;
import queenslab.search.Search;
import queenslab.search.Strategy;
import queenslab.text.FixedQueens;
import queenslab.text.Parameters;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.OptionFields;
import queenslab.ui.kit.widgets.PlainSelect;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.kit.widgets.WholeNumberField;

/** Chooses the search to repeat, and its seeds. */
final class TrialsForm extends Div {
    private final PlainSelect<Integer> size = Choices.size(1, Board.MAX_SIZE);
    private final Select<Strategy> strategy =
            Choices.select(text("strategy.label"), Parameters.localStrategies(), each -> Words.name("strategy", each));
    private final WholeNumberField count;
    private final WholeNumberField seed;
    private final TextField fixed = FormEntries.number(text("explore.fixed"), "", "");
    private final OptionFields options;

    TrialsForm(ProblemBox problems, Supplier<TrialsLink> now, Consumer<TrialsLink> chosen) {
        Supplier<Search> search = () -> now.get().search();
        Consumer<Search> change = other -> chosen.accept(now.get().with(other));
        count = new WholeNumberField(
                TrialsLink.COUNT,
                problems,
                typed -> chosen.accept(new TrialsLink(search.get(), TrialsLink.count(typed), TrialsLink.ALL)));
        count.setLabel(text("trials.count"));
        seed = new WholeNumberField(
                "seed", problems, typed -> change.accept(search.get().withSeed(typed.seed())));
        seed.setLabel(text("trials.firstSeed"));
        options = new OptionFields(() -> readOptions(search.get(), problems, change));
        Choices.onChoice(size, value -> change.accept(search.get().withFixed(Board.empty(value))));
        Choices.onChoice(strategy, value -> change.accept(search.get().withStrategy(value)));
        Choices.onChoice(fixed, typed -> {
            FormEntries entries = new FormEntries(problems);
            Board old = search.get().fixed();
            Board pins = entries.parsed(fixed, old, names -> FixedQueens.parse(names, old.size()));
            if (entries.isSound()) {
                change.accept(search.get().withFixed(pins));
            }
        });
        addClassName("search-form");
        add(
                size,
                Dom.styled(strategy, "strategy"),
                options,
                fixed,
                Dom.styled(count, "seed"),
                Dom.styled(seed, "seed"));
    }

    private void readOptions(Search search, ProblemBox problems, Consumer<Search> change) {
        FormEntries entries = new FormEntries(problems);
        Search wanted = options.read(search, entries);
        if (entries.isSound()) {
            change.accept(wanted);
        }
    }

    void show(TrialsLink link) {
        Search search = link.search();
        size.setValue(search.size());
        strategy.setValue(search.strategy());
        options.show(search);
        // Few people want them here, so the field appears only for a link that has fixed queens.
        fixed.setVisible(search.hasFixedQueens());
        fixed.setValue(search.fixedNames());
        fixed.setInvalid(false);
        count.setValue(Integer.toString(link.count()));
        seed.setValue(Long.toString(search.seed()));
    }
}
