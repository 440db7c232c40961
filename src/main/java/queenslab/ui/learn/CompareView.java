package queenslab.ui.learn;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import queenslab.playback.Paced;
import queenslab.playback.Race;
import queenslab.search.Parameters;
import queenslab.search.Search;
import queenslab.ui.kit.Address;
import queenslab.ui.kit.Conductor;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.ProblemBox;
import queenslab.ui.kit.Slider;
import queenslab.ui.kit.SpeedControl;
import queenslab.ui.kit.Stage;
import queenslab.ui.kit.Transport;
import queenslab.ui.kit.Words;

/** Two to four strategies race on one board size. */
@Route("compare")
@AnonymousAllowed
@Menu(title = "compare.title", order = 3)
public class CompareView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final ProblemBox problems = new ProblemBox();
    private final Address address = new Address(this);
    private final Conductor<Race> conductor;
    private final RaceForm form;
    private final Slider progress;
    private final Paragraph sitsOut = Dom.styled(new Paragraph(text("compare.sitsOut")), "note");
    private final Div track = div("lanes");
    private final RaceResults results = new RaceResults();
    private List<LaneView> lanes = List.of();

    public CompareView(Stage stage) {
        conductor = new Conductor<>(this, stage, Race::new);
        form = new RaceForm(problems, setup -> {
            problems.clear();
            start(setup, 0);
        });
        progress = new Slider(text("controls.timeline"), beat -> conductor.command(race -> race.seek(beat)));
        Transport transport = new Transport(conductor);
        transport.add(
                new Button(text("compare.finish"), click -> conductor.command(race -> race.seek(Integer.MAX_VALUE))));
        conductor.onCommand(problems::clear);
        conductor.onDraw(this::draw);

        addClassNames("page", "compare");
        add(
                div("page-title", new H1(text("compare.heading")), Dom.span("note", text("compare.rule"))),
                problems,
                form,
                sitsOut,
                div("race-controls", transport, progress, new SpeedControl(conductor, problems, "compare.speed")),
                div("layers", track, conductor.loader()),
                results);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Parameters query = problems.parametersOf(event);
        conductor.paced().setSpeed(SpeedControl.read(query));
        start(RaceSetup.read(query), query.atLeast("step", 0, 0));
    }

    @Override
    public String getPageTitle() {
        return Words.pageTitle("compare.title");
    }

    private void start(RaceSetup wanted, int beat) {
        RaceSetup setup = wanted.canReachGoal() ? wanted : wanted.withGoal(Race.Goal.FIRST);
        if (!wanted.canReachGoal()) {
            problems.append(text("compare.cannotFindAll", Search.LARGEST_FULL_SIZE));
        }
        form.show(setup);
        sitsOut.setVisible(setup.runners().size() < setup.entered().size());
        lanes = setup.runners().stream().map(LaneView::new).toList();
        track.removeAll();
        lanes.forEach(track::add);
        writeAddress(beat);

        Race race = conductor.paced();
        race.load(List.of(), setup.goal());
        conductor.draw();
        conductor.loader().load(setup.runners(), timelines -> {
            race.load(timelines, setup.goal());
            race.seek(beat);
            int last = race.standings().lastBeat();
            if (beat > last) {
                problems.append(text("problem.pastEnd", last));
            }
            conductor.draw();
        });
    }

    private void draw() {
        Race.Standings standings = conductor.paced().standings();
        for (int i = 0; i < standings.lanes().size(); i++) {
            lanes.get(i).show(standings.lanes().get(i), standings);
        }
        progress.show(
                standings.beat(),
                standings.lastBeat(),
                text("controls.stepOf", standings.beat(), standings.lastBeat()));
        results.show(standings);
        if (!standings.lanes().isEmpty() && address.isDue(standings.running())) {
            writeAddress(standings.beat());
        }
    }

    private void writeAddress(int beat) {
        int speed = conductor.paced().speed();
        address.set(form.setup().toQuery() + "&step=" + beat + (speed == Paced.DEFAULT_SPEED ? "" : "&speed=" + speed));
    }
}
