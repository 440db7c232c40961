package queenslab.ui.teach.dashboard;

import static queenslab.ui.kit.page.Dom.div;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.PermitAll;
import java.util.stream.Stream;
import queenslab.lab.Lab;
import queenslab.lab.activity.Activity;
import queenslab.lab.results.Dashboard;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.staff.Teaching;
import queenslab.playback.Frame;
import queenslab.settings.PublicAddress;
import queenslab.ui.account.SignedIn;
import queenslab.ui.activity.Instructions;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SeenVersion;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.teach.LabCommands;
import queenslab.ui.teach.LabPage;
import queenslab.ui.teach.StaffTools;

/** Where the staff lead a lab and watch its class. */
@Route("teach/:code")
@PermitAll
public final class DashboardView extends LabPage {
    private final transient PlayerServices services;
    private final transient StaffTools tools;
    private final transient PublicAddress address;

    public DashboardView(SignedIn signedIn, PlayerServices services, StaffTools tools, PublicAddress address) {
        super(signedIn, tools.labs(), "dashboard.title");
        Assets.load("pages/dashboard");
        this.services = services;
        this.tools = tools;
        this.address = address;
    }

    @Override
    protected Component open(Lab lab) {
        Teaching teaching = tools.teaching();
        String section = linkParameter(SECTION).orElse(null);
        if (section == null) {
            return new Live(lab, Lab.WHOLE_CLASS, !teaching.needsChoiceOfSection(who(), lab.id()));
        } else if (!section.equals(Lab.WHOLE_CLASS)
                && !teaching.sections(who(), lab.id()).contains(section)) {
            problems().show(Words.text("section.unknown", section));
            return new Live(lab, Lab.WHOLE_CLASS, false);
        }
        return new Live(lab, section, true);
    }

    /** The page is built again, so that no control is left that was made for another section. */
    private void choose(String code, String section) {
        UI.getCurrent().navigate("teach/" + code, QueryParameters.of(SECTION, section));
        getChildren().filter(Live.class::isInstance).forEach(live -> ((Live) live).sections.focus());
    }

    /** The parts of one lab's dashboard. The left side shows a student, or else the current activity. */
    private final class Live extends Div implements LabFeed.Screen {
        private final Teaching teaching = tools.teaching();
        private final String section;
        private final boolean chosen;
        private final LabFeed feed;
        private final LabCommands commands;
        private final SeenVersion<Lab> seen;
        private final Div outage = Dom.with(Dom.testId(div("problem"), "outage"), "role", "alert");
        private final HelpList help;
        private final JoiningBar door;
        private final SectionBar sections;
        private final SteeringBar steering;
        private final SharedBoard board = new SharedBoard(services.solvers());
        private final SharedControls controls;
        private final Div player;
        private final VotingControls poll;
        private final CurrentActivity progress = new CurrentActivity(tools.views());
        private final Instructions prompt = Dom.styled(new Instructions(), "note");
        private final ReleaseList releases;
        private final Div lesson;
        private final SeatPanel seat;
        private final ClassPanel classroom;
        private boolean interrupted;

        /** Nobody can be led until a section, or the whole class, is chosen. */
        Live(Lab lab, String section, boolean chosen) {
            this.section = section;
            this.chosen = chosen;
            feed = new LabFeed(this, services, teaching, who(), lab.id(), section, this);
            seen = new SeenVersion<>(teaching.lab(who(), lab.id(), section));
            commands = new LabCommands(who(), lab.id(), problems(), () -> {
                feed.refresh();
                seen.catchUp();
            });
            door = new JoiningBar(commands, seen, tools.labs(), new Invitation(address));
            help = new HelpList(commands, tools, this::openSeat);
            sections = new SectionBar(commands, seen, teaching, chosen, name -> choose(lab.code(), name));
            steering = new SteeringBar(commands, seen, teaching);
            controls = new SharedControls(commands, seen, teaching);
            poll = new VotingControls(commands, seen, teaching);
            releases = new ReleaseList(commands, seen, teaching);
            classroom = new ClassPanel(
                    new SeatClaims(commands, tools.seats(), this::openSeat),
                    new FaultGroups(commands, section, tools, this::openSeat),
                    this::openSeat);
            seat = new SeatPanel(commands, seen, tools, help::writeTo, this::closeSeat);
            player = div("player", board, controls);
            lesson = div("stack", player, poll, progress, prompt, releases);

            outage.setVisible(false);
            addClassName("dash");
            add(
                    help,
                    div("card dash-top", outage, door, sections, steering),
                    div("card dash-side", lesson, seat),
                    classroom);
            addAttachListener(event -> feed.start());
        }

        @Override
        public void drawLab() {
            Dashboard dashboard = teaching.dashboard(commands.who(), commands.labId(), section);
            if (interrupted) {
                interrupted = false;
                problems().clear();
            }
            Lab lab = dashboard.lab();
            if (lab.notation() != Words.notation()) {
                Words.setNotation(lab.notation());
                removeFromParent();
                DashboardView.this.add(new Live(lab, section, chosen));
                return;
            }
            seen.show(lab);
            showTitle(lab.title());
            outage.setVisible(dashboard.databaseFailing());
            Dom.update(outage, dashboard.databaseFailing() ? Words.text("storage.failing") : "");
            help.show(dashboard);
            door.show(dashboard);
            sections.show(dashboard);
            steering.show(dashboard);
            Activity activity = lab.current().activity();
            poll.show(dashboard);
            controls.setPanels(activity.content().panels());
            player.setVisible(!activity.takesAnswers());

            progress.show(activity, dashboard.answered(), dashboard.tiles().size(), dashboard.votes());
            progress.setVisible(activity.takesAnswers());
            prompt.show(activity.prompt());
            releases.show(lab);
            if (!chosen) {
                Stream.of(steering, controls, poll, releases).forEach(leading -> leading.setVisible(false));
            }
            seat.show(dashboard);
            lesson.setVisible(!seat.isVisible());
            classroom.show(dashboard, seat.seatId());
        }

        @Override
        public void drawBoard(Frame frame) {
            board.show(frame);
            controls.show(frame);
            seat.mirror(frame);
            classroom.mirror(frame);
        }

        @Override
        public void interrupted(LabRefusal refusal) {
            interrupted = true;
            problems().show(refusal.describe(Words.texts()));
        }

        @Override
        public void shutOut(LabRefusal refusal) {
            removeAll();
            problems().show(refusal.describe(Words.texts()));
        }

        private void openSeat(String seatId) {
            seat.open(seatId);
            feed.refresh();
        }

        private void closeSeat(String seatId) {
            feed.refresh();
            classroom.focusOn(seatId);
        }
    }
}
