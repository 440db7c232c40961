package queenslab.ui.activity.watch;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import queenslab.lab.activity.Content;
import queenslab.lab.activity.watch.Watch;
import queenslab.playback.Frame;
import queenslab.search.Board;
import queenslab.search.Feature;
import queenslab.search.Option;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.search.Strategy;
import queenslab.search.Timeline;
import queenslab.text.FixedQueens;
import queenslab.text.Parameters;
import queenslab.ui.activity.BoardPanelsView;
import queenslab.ui.activity.ContentEditor;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.BoardPlayer;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.OptionFields;
import queenslab.ui.kit.widgets.PlainSelect;
import queenslab.ui.kit.widgets.ProblemBox;

/** Chooses a search and a step of it, by number or by playing up to it. */
final class WatchEditor implements ContentEditor {
    private final PlainSelect<Integer> size = Choices.size(1, Board.MAX_SIZE);
    private final PlainSelect<Strategy> strategy = Choices.strategy();
    private final TextField fixed;
    private final TextField seed;
    private final OptionFields options = new OptionFields(this::preview).withDragHint();
    private final TextField step;
    private final ProblemBox problems = new ProblemBox();
    private final BoardPlayer player;
    private final BoardPanelsView beside;
    private final PanelsEditor panels;
    private final Div fields;
    private int shownStep = -1;

    WatchEditor(Watch watch, PlayerServices services) {
        Search search = watch.search();
        size.setValue(search.size());
        strategy.setValue(search.strategy());
        options.show(search);
        fixed = FormEntries.number(
                text("teach.edit.fixed"),
                text("teach.edit.fixedHelp"),
                FixedQueens.write(search.fixed(), Words.notation()));
        seed = FormEntries.number(text("teach.edit.seed"), "", Long.toString(search.seed()));
        step = FormEntries.number(text("teach.edit.step"), text("teach.edit.stepHelp"), Integer.toString(watch.step()));
        player = new BoardPlayer(services.forLabs());
        beside = new BoardPanelsView(player.playback()::seek);
        panels = new PanelsEditor(watch.panels(), this::previewPanels);
        player.playback().onFrame(beside::show);
        player.board().onSquare(this::moveQueen);
        player.playback().onFrame(frame -> {
            player.board().setInviting(showsStartBoard());
            player.board().setDraggable(showsStartBoard());
            if (!player.playback().loader().isLoading() && frame.step().number() != shownStep) {
                shownStep = frame.step().number();
                step.setValue(Integer.toString(shownStep));
                step.setInvalid(false);
            }
        });
        Choices.onChoice(size, chosen -> preview());
        Choices.onChoice(strategy, chosen -> preview());
        List.of(fixed, seed, step).forEach(field -> Choices.onChoice(field, typed -> preview()));
        fields = div(
                "stack",
                div("row teach-fields", size, strategy, fixed, seed, options, step),
                panels,
                problems,
                player,
                beside);
        fields.addAttachListener(attach -> preview());
    }

    @Override
    public Component fields() {
        return fields;
    }

    @Override
    public Optional<Content> read(FormEntries entries) {
        problems.clear();
        return watch(entries).map(Content.class::cast);
    }

    private Optional<Watch> watch(FormEntries entries) {
        Board pins = entries.parsed(
                fixed,
                Board.empty(size.getValue()),
                typed -> FixedQueens.parse(typed, size.getValue(), Words.notation()));
        long drawn = seed.isVisible()
                ? entries.parsed(seed, Search.DEFAULT_SEED, Parameters::parseSeed)
                : Search.DEFAULT_SEED;
        Search search = options.read(new Search(strategy.getValue(), pins, drawn), entries);
        int from = entries.whole(step, 0, Timeline.MAX_STEPS);
        return entries.isSound() ? Optional.of(new Watch(search, from, panels.chosen())) : Optional.empty();
    }

    private boolean showsStartBoard() {
        Frame frame = player.playback().frame();
        return frame.search().strategy().takes(Option.START)
                && frame.step().number() == 0
                && !frame.running()
                && !player.playback().loader().isLoading();
    }

    private void moveQueen(Square to) {
        Frame frame = player.playback().frame();
        if (showsStartBoard() && frame.search().fixed().rowOf(to.column()) == 0) {
            options.show(frame.search()
                    .with(Option.START, frame.step().board().with(to).toString()));
            preview();
        }
    }

    private void previewPanels() {
        beside.choose(panels.chosen());
        player.playback().draw();
    }

    private void preview() {
        panels.offerFor(strategy.getValue());
        beside.choose(panels.chosen());
        seed.setVisible(strategy.getValue().has(Feature.SEED));
        options.offer(strategy.getValue());
        watch(new FormEntries(problems)).ifPresent(watch -> {
            shownStep = -1;
            player.playback().load(watch.search(), watch.step());
            player.playback().loader().whenReady(() -> {
                if (shownStep >= 0 && shownStep < watch.step()) {
                    problems.show(text("problem.pastEnd", shownStep));
                }
            });
        });
    }
}
