package queenslab.ui.learn;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import queenslab.playback.Race.Goal;
import queenslab.search.BadInput;
import queenslab.search.Board;
import queenslab.search.Feature;
import queenslab.search.Search;
import queenslab.search.SearchOptions;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.OptionFields;
import queenslab.ui.kit.widgets.PlainSelect;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.kit.widgets.WholeNumberField;

/** Chooses a race. */
final class RaceForm extends Div {
    private final ProblemBox problems;
    private final Consumer<RaceSetup> chosen;
    private final PlainSelect<Integer> size = Choices.size(1, Board.MAX_SIZE);
    private final OptionFields options = new OptionFields(this::readOptions);
    private final StrategyChecklist strategies = new StrategyChecklist(Dom.div("search-form", options));
    private final RadioButtonGroup<Goal> goal =
            Choices.segments(text("compare.goal"), List.of(Goal.values()), each -> Words.name("compare.goal", each));
    private final WholeNumberField seed;
    private RaceSetup now = new RaceSetup(
            Search.DEFAULT_SIZE, RaceSetup.USUAL, Goal.FIRST, Search.DEFAULT_SEED, SearchOptions.DEFAULTS);

    RaceForm(ProblemBox problems, Consumer<RaceSetup> chosen) {
        this.problems = problems;
        this.chosen = chosen;
        seed = new WholeNumberField("seed", problems, typed -> chosen.accept(now.withSeed(typed.seed())));
        seed.setLabel(text("explore.seed"));
        Choices.onChoice(size, value -> chosen.accept(now.withSize(value)));
        Choices.onChoice(goal, value -> chosen.accept(now.withGoal(value)));
        Choices.onChoice(strategies, value -> {
            try {
                chosen.accept(now.withEntered(value));
            } catch (BadInput problem) {
                problems.show(problem);
                show(now);
            }
        });
        addClassName("search-form");
        add(size, strategies, goal, Dom.styled(seed, "seed"));
    }

    RaceSetup setup() {
        return now;
    }

    void show(RaceSetup setup) {
        now = setup;
        size.setValue(setup.size());
        strategies.show(Set.copyOf(setup.entered()));
        options.show(setup::takes, setup.options());
        goal.setValue(setup.goal());
        seed.setValue(Long.toString(setup.seed()));
        seed.setVisible(
                setup.runners().stream().anyMatch(search -> search.strategy().has(Feature.SEED)));
    }

    private void readOptions() {
        FormEntries entries = new FormEntries(problems);
        SearchOptions read = options.read(now.options(), Board.empty(now.size()), entries);
        if (entries.isSound()) {
            chosen.accept(now.withOptions(read));
        }
    }
}
