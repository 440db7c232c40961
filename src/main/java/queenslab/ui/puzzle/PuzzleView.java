package queenslab.ui.puzzle;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import queenslab.exercise.puzzle.PuzzleBoard;
import queenslab.exercise.puzzle.Puzzles;
import queenslab.search.Board;
import queenslab.search.Search;
import queenslab.ui.kit.page.Address;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.CopyButton;
import queenslab.ui.kit.widgets.PlainSelect;
import queenslab.ui.kit.widgets.ProblemBox;

/** Placing queens by hand, on an empty board or in a seeded puzzle. The address holds the board. */
@Route("puzzle")
@AnonymousAllowed
@Menu(title = "puzzle.title", order = 6)
public class PuzzleView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    /** New seeds are short enough to read out to a class. */
    private static final int SEEDS = 100_000;

    private final ProblemBox problems = new ProblemBox();
    private final Address address = new Address(this);
    private final PuzzlePanel panel = new PuzzlePanel(PuzzleBoard.start(Board.empty(Search.DEFAULT_SIZE)));
    private final PlainSelect<Integer> size = Choices.size(Puzzles.SMALLEST, Puzzles.LARGEST);
    private final H2 name = Dom.testId(new H2(), "puzzle-name");
    private final Paragraph about = Dom.styled(new Paragraph(), "note");
    private final Anchor watch = new Anchor("", text("puzzle.watch"));

    public PuzzleView() {
        Button fresh = new Button(text("puzzle.new"), click -> begin(newSeed()));
        fresh.addThemeVariants(ButtonVariant.LUMO_PRIMARY, ButtonVariant.LUMO_SMALL);
        Button empty = new Button(text("puzzle.empty"), click -> begin(OptionalLong.empty()));
        empty.addThemeVariants(ButtonVariant.LUMO_SMALL);
        Choices.onChoice(size, chosen -> begin(panel.seed()));
        panel.onChange(attempt -> {
            problems.clear();
            follow();
        });
        panel.addBeside(
                div(
                        "card stack",
                        name,
                        about,
                        div("row", size, div("row", fresh, empty)),
                        div("puzzle-links", watch, CopyButton.ofLink())),
                Dom.styled(new Paragraph(text("puzzle.keys")), "note"));
        addClassName("page");
        add(Dom.styled(new H1(text("puzzle.heading")), "for-screen-readers"), problems, panel);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        PuzzleLink link = PuzzleLink.read(problems.parametersOf(event), problems::append);

        panel.setAids(link.attacks(), link.outlook());
        panel.load(link.seed(), link.attempt());
        follow();
    }

    @Override
    public String getPageTitle() {
        return Words.pageTitle("puzzle.title");
    }

    private static OptionalLong newSeed() {
        return OptionalLong.of(ThreadLocalRandom.current().nextInt(1, SEEDS));
    }

    private void begin(OptionalLong chosen) {
        panel.begin(chosen, PuzzleLink.start(size.getValue(), chosen));
    }

    private void follow() {
        PuzzleBoard attempt = panel.attempt();
        OptionalLong seed = panel.seed();
        size.setValue(attempt.size());
        address.set(new PuzzleLink(seed, attempt, panel.showsAttacks(), panel.showsOutlook()).toQuery());
        name.setText(seed.isPresent() ? text("puzzle.numbered", seed.getAsLong()) : text("puzzle.free"));
        about.setText(
                seed.isPresent()
                        ? text("puzzle.aboutPuzzle", attempt.given().queens().size())
                        : text("puzzle.aboutFree", attempt.solutionCount()));
        watch.setHref(
                "./?" + Search.of(attempt.size()).withFixed(attempt.given()).toQuery());
    }
}
