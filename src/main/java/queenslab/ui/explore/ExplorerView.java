package queenslab.ui.explore;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.playback.StepSize;
import queenslab.search.Option;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.settings.TeachingSettings;
import queenslab.text.Parameters;
import queenslab.ui.kit.page.Address;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.panels.Counters;
import queenslab.ui.kit.player.BoardPlayer;
import queenslab.ui.kit.player.Playback;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.widgets.CopyButton;
import queenslab.ui.kit.widgets.NotationPicker;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.kit.widgets.Shortcuts;
import queenslab.ui.kit.widgets.WholeNumberField;

/** The explorer. It lays out its parts and keeps the address; each part draws itself from the frame. */
@Route("")
@AnonymousAllowed
@Menu(title = "explore.title", order = 1)
public class ExplorerView extends Div implements BeforeEnterObserver, HasDynamicTitle, NotationPicker.Owner {
    private final ProblemBox problems = new ProblemBox();
    private final Address address = new Address(this);
    private final Anchor picture = Dom.with(new Anchor("", text("explore.downloadSvg")), "download", "");
    private final Button present = Dom.with(new Button(text("explore.present")), "data-present", "");
    private final NotationPicker notation = new NotationPicker(this::query);
    private final Div side = div("explorer-side");
    private final Legend legend = new Legend();
    private final BoardPlayer player;
    private final Playback playback;
    private final SearchForm form;
    private final PanelTabs panels;

    public ExplorerView(PlayerServices services, TeachingSettings settings) {
        Assets.load("pages/explorer");
        player = new BoardPlayer(services);
        playback = player.playback();
        form = new SearchForm(playback, problems);
        SolutionsTable table = new SolutionsTable(playback);
        panels = new PanelTabs(playback, table::reveal, !settings.hidePrograms());
        Shortcuts shortcuts = new Shortcuts();
        addControls(shortcuts);

        playback.onCommand(() -> {
            if (!form.holdsRefusedValue()) {
                problems.clear();
            }
        });
        playback.onFrame(this::follow);
        player.board().onSquare(this::setUp);
        present.addThemeVariants(ButtonVariant.LUMO_SMALL, ButtonVariant.LUMO_TERTIARY);
        present.addClickListener(click -> {
            setPresenting(!isPresenting());
            // A panel that the lecturer has chosen stays open.
            boolean chosen = panels.opened() != ExplorerLink.usualPanel(false);
            panels.open(chosen ? panels.opened() : ExplorerLink.usualPanel(isPresenting()));
        });

        Div share = div(
                "share",
                CopyButton.ofLink(),
                picture,
                shortcuts.add(present, "explore.present", "P"),
                notation.withoutLabel());
        side.add(form, problems, div("explorer-status", new Counters(playback), share), legend, panels, table);
        addClassName("explorer");
        add(
                Dom.styled(new H1(text("explore.heading")), "for-screen-readers"),
                player,
                side,
                new ExplorerGuide(shortcuts));
    }

    private void addControls(Shortcuts shortcuts) {
        Button solution = new Button(text("controls.nextSolution"), click -> playback.command(Player::nextSolution));
        Button deadEnd = new Button(text("controls.nextDeadEnd"), click -> playback.command(Player::nextDeadEnd));
        player.buttons()
                .withShortcuts(shortcuts)
                .add(
                        shortcuts.add(Dom.repeatable(solution), "controls.nextSolution", "S"),
                        shortcuts.add(Dom.repeatable(deadEnd), "controls.nextDeadEnd", "D"));

        WholeNumberField goTo = new WholeNumberField("step", problems, typed -> goTo(typed.atLeast("step", 0, 0)));
        goTo.setPlaceholder(text("explore.goTo"));
        goTo.setAriaLabel(text("explore.goTo"));
        // Emptied once used, so that the same number can be entered again.
        goTo.addValueChangeListener(change -> goTo.clear());
        player.timeline().add(Dom.styled(goTo, "go-to"));
        player.add(new PaceOptions(playback, problems, () -> panels.open(PanelTabs.Kind.CODE)));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Parameters query = problems.parametersOf(event);
        ExplorerLink link = ExplorerLink.read(query);
        notation.enter(query);
        // Whoever follows a link to some search or step knows what they came for.
        side.getChildren().filter(WayIn.class::isInstance).findFirst().ifPresent(side::remove);
        if (link.step() == 0 && link.search().equals(Search.of(Search.DEFAULT_SIZE))) {
            side.addComponentAsFirst(new WayIn(this::watchFourQueens));
        }
        address.set(link.toQuery() + notation.toQuery());
        playback.player().setSpeed(link.speed());
        playback.player().setStepSize(link.stepSize());
        playback.player().setPauseAtSolutions(link.pauseAtSolutions());
        setPresenting(link.presenting());
        playback.load(link.search(), link.step(), link.line());
        panels.open(link.panel());
        playback.loader().whenReady(() -> {
            sayIfPastEnd(link.step());
            if (link.line() > playback.frame().line()) {
                problems.append(text(
                        "problem.pastLine",
                        playback.frame().step().number(),
                        playback.frame().line()));
            }
        });
    }

    @Override
    public String getPageTitle() {
        return Words.pageTitle("explore.title");
    }

    @Override
    public NotationPicker notationPicker() {
        return notation;
    }

    private String query() {
        return ExplorerLink.to(playback.frame(), panels.opened(), isPresenting())
                .toQuery();
    }

    /** Size 4 meets a dead end and finds a solution within a few dozen steps. */
    private void watchFourQueens() {
        playback.load(Search.of(4), 0);
        playback.command(playing -> {
            playing.setStepSize(StepSize.TEST);
            playing.setSpeed(1);
            playing.setPauseAtSolutions(true);
            playing.run();
        });
        // On a phone the board is above the button, out of sight.
        player.board().getElement().executeJs("this.scrollIntoView({block: 'nearest'})");
    }

    private void goTo(int step) {
        playback.seek(step);
        playback.loader().whenReady(() -> sayIfPastEnd(step));
    }

    private void sayIfPastEnd(int step) {
        int last = playback.frame().timeline().last().number();
        if (step > last) {
            problems.append(text("problem.pastEnd", last));
        }
    }

    /** A click starts a new search, so it is allowed only at step 0, where a stray click loses nothing. */
    private void setUp(Square square) {
        Frame frame = playback.frame();
        boolean moves = frame.search().strategy().takes(Option.START);
        if (!isAtStart(frame)) {
            problems.show(text(moves ? "local.resetToDrag" : "explore.resetToPin"));
        } else if (moves) {
            playback.loader().whenReady(() -> form.moveQueen(square));
        } else {
            form.togglePin(square);
        }
    }

    private static boolean isAtStart(Frame frame) {
        return frame.step().number() == 0 && frame.line() == 0 && !frame.running();
    }

    private void follow(Frame frame) {
        legend.show(frame.search());
        player.board().setInviting(isAtStart(frame));
        player.board()
                .setDraggable(isAtStart(frame) && frame.search().strategy().takes(Option.START));
        if (!playback.loader().isLoading() && address.isDue(frame.running())) {
            Search search = frame.search();
            address.set(query() + notation.toQuery());
            picture.setHref("api/board.svg?" + search.toQuery() + "&step="
                    + frame.step().number());
        }
    }

    private boolean isPresenting() {
        return hasClassName("presenting");
    }

    private void setPresenting(boolean presenting) {
        setClassName("presenting", presenting);
        panels.setTreeBesideCode(presenting);
        present.setText(text(presenting ? "explore.stopPresenting" : "explore.present"));
    }
}
