package queenslab.ui.explore;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldVariant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import queenslab.search.BadInput;
import queenslab.search.Board;
import queenslab.search.Feature;
import queenslab.search.Option;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.search.Strategy;
import queenslab.text.FixedQueens;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.Playback;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.OptionFields;
import queenslab.ui.kit.widgets.PlainSelect;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.kit.widgets.WholeNumberField;

/** Chooses the search: its size, strategy, fixed queens, seed and options. Each change starts it afresh. */
final class SearchForm extends Div {
    private final Playback playback;
    private final ProblemBox problems;
    private final PlainSelect<Integer> size = Choices.size(1, Board.MAX_SIZE);
    private final PlainSelect<Strategy> strategy = Choices.strategy();
    private final TextField fixed = new TextField(text("explore.fixed"));
    private final OptionFields options = new OptionFields(this::readOptions).withDragHint();
    private @Nullable WholeNumberField seed; // made when a strategy first takes one
    private @Nullable Search shown;

    SearchForm(Playback playback, ProblemBox problems) {
        this.playback = playback;
        this.problems = problems;
        fixed.setClearButtonVisible(true);
        fixed.setManualValidation(true);
        fixed.addThemeVariants(TextFieldVariant.LUMO_SMALL);
        Button nauck = new Button(text("explore.nauck"), click -> changePins(pins -> FixedQueens.NAUCK));
        nauck.addThemeVariants(ButtonVariant.LUMO_SMALL, ButtonVariant.LUMO_TERTIARY);

        Choices.onChoice(size, this::resize);
        Choices.onChoice(strategy, chosen -> start(search().withStrategy(chosen)));
        Choices.onChoice(
                fixed,
                typed ->
                        fixed.setInvalid(!changePins(pins -> FixedQueens.parse(typed, pins.size(), Words.notation()))));
        playback.onFrame(frame -> show(frame.search()));
        addClassName("search-form");
        add(size, strategy, Dom.styled(fixed, "pins"), nauck, options);
    }

    /** Whether a field holds a value that was refused. The message must then stay, to explain the mismatch. */
    boolean holdsRefusedValue() {
        return fixed.isInvalid() || options.holdsRefusedValue();
    }

    void togglePin(Square square) {
        changePins(pins -> pins.has(square) ? pins.without(square.column()) : FixedQueens.add(pins, square));
    }

    /** Moves a queen of a local search's start board to a square of its column. A click on a fixed queen frees it. */
    void moveQueen(Square to) {
        Board board = playback.frame().timeline().step(0).board();
        int pinned = search().fixed().rowOf(to.column());
        if (pinned == to.row()) {
            start(search().with(Option.START, board.toString())
                    .withFixed(search().fixed().without(to.column())));
        } else if (pinned != 0) {
            problems.show(text("local.dragFixed", Words.column(to.column()), new Square(to.column(), pinned)));
        } else if (!board.has(to)) {
            start(search().with(Option.START, board.with(to).toString()));
        }
    }

    private boolean changePins(UnaryOperator<Board> change) {
        try {
            start(search().withFixed(change.apply(search().fixed())));
            return true;
        } catch (BadInput problem) {
            problems.show(problem);
            return false;
        }
    }

    private void readOptions() {
        FormEntries entries = new FormEntries(problems);
        Search wanted = options.read(search(), entries);
        if (entries.isSound()) {
            start(wanted);
        }
    }

    private void resize(int newSize) {
        Board kept = Board.empty(newSize);
        List<String> dropped = new ArrayList<>();
        for (Square pin : search().fixed().queens()) {
            if (pin.isOn(newSize)) {
                kept = kept.with(pin);
            } else {
                dropped.add(Words.spell(pin));
            }
        }
        start(search().withFixed(kept));
        if (!dropped.isEmpty()) {
            problems.show(text("explore.pinsDropped", String.join(", ", dropped), newSize));
        }
    }

    private Search search() {
        return playback.frame().search();
    }

    private void start(Search search) {
        problems.clear();
        shown = null;
        playback.load(search, 0);
    }

    private void showSeed(Search search) {
        boolean takesOne = search.strategy().has(Feature.SEED);
        if (seed == null && takesOne) {
            seed = new WholeNumberField("seed", problems, typed -> start(search().withSeed(typed.seed())));
            seed.setLabel(text("explore.seed"));
            addComponentAtIndex(indexOf(strategy) + 1, Dom.styled(seed, "seed"));
        }
        if (seed != null) {
            seed.setValue(Long.toString(search.seed()));
            seed.setVisible(takesOne);
        }
    }

    /** Fills in the fields only when the search changes, so that a run does not overwrite what is being typed. */
    private void show(Search search) {
        if (!search.equals(shown)) {
            shown = search;
            size.setValue(search.size());
            strategy.setValue(search.strategy());
            fixed.setValue(FixedQueens.write(search.fixed(), Words.notation()));
            fixed.setInvalid(false);
            showSeed(search);
            options.show(search);
            boolean local = search.strategy().takes(Option.START);
            fixed.setPlaceholder(text(local ? "local.pinHint" : "explore.fixedHint"));
        }
    }
}
