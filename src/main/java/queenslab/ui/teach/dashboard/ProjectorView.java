package queenslab.ui.teach.dashboard;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.PermitAll;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.account.Instructor;
import queenslab.lab.Lab;
import queenslab.lab.activity.Activity;
import queenslab.lab.messages.Message;
import queenslab.lab.results.Projection;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.work.Attempt;
import queenslab.playback.Frame;
import queenslab.search.BoardNotation;
import queenslab.settings.PublicAddress;
import queenslab.ui.account.SignedIn;
import queenslab.ui.activity.BoardPanelsView;
import queenslab.ui.activity.Instructions;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.lab.MessageView;
import queenslab.ui.teach.LabPage;
import queenslab.ui.teach.StaffTools;

/** What the whole class may see. It is drawn from a {@link Projection} alone, which holds no names. */
@Route(value = "teach/:code/projector", autoLayout = false)
@PermitAll
public final class ProjectorView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient SignedIn signedIn;
    private final transient PlayerServices services;
    private final transient StaffTools tools;
    private final transient PublicAddress address;
    private final Main main = new Main();

    public ProjectorView(SignedIn signedIn, PlayerServices services, StaffTools tools, PublicAddress address) {
        Assets.load("pages/dashboard");
        this.signedIn = signedIn;
        this.services = services;
        this.tools = tools;
        this.address = address;
        addClassName("shell"); // This gives the site's styles without its header.
        add(main);
        UI.getCurrent().getReconnectDialogConfiguration().setDialogText(text("shell.offline"));
    }

    @Override
    public String getPageTitle() {
        return Words.pageTitle("dashboard.projector");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Instructor who = signedIn.find().orElse(null);
        if (who == null) {
            return; // Access control sends the person to log in.
        }
        try {
            Lab lab = tools.labs()
                    .byCode(who, event.getRouteParameters().get("code").orElse(""));
            String section = event.getLocation()
                    .getQueryParameters()
                    .getSingleParameter(LabPage.SECTION)
                    .orElse(Lab.WHOLE_CLASS);
            if (section.equals(Lab.WHOLE_CLASS)
                    || tools.teaching().sections(who, lab.id()).contains(section)) {
                open(who, lab.id(), section, lab.notation());
            } else {
                refuse(text("section.unknown", section));
            }
        } catch (LabRefusal refusal) {
            refuse(refusal.describe(Words.texts()));
        }
    }

    private void open(Instructor who, String labId, String section, BoardNotation notation) {
        Words.setNotation(notation);
        main.removeAll();
        main.add(new Live(who, labId, section));
    }

    private void refuse(String why) {
        ProblemBox problem = new ProblemBox();
        problem.show(why);
        main.removeAll();
        main.add(div("page", new H1(text("dashboard.projector")), problem, new Anchor("teach", text("account.labs"))));
    }

    /** The way in, beside the projected attempt, or else the current activity. */
    private final class Live extends Div implements LabFeed.Screen {
        private final Instructor who;
        private final String labId;
        private final String section;
        private final Invitation invitation = new Invitation(address);
        private final H1 title = new H1();
        private final Paragraph audience = Dom.testId(Dom.paragraph("projector-section", ""), "section");
        private final Div news = Dom.with(new Div(), "role", "log");
        private final Paragraph door = Dom.paragraph("dash-warning", "");
        private final Paragraph progress = Dom.testId(Dom.paragraph("projector-progress", ""), "progress");
        private final H2 heading = new H2();
        private final Instructions prompt = Dom.styled(new Instructions(), "projector-prompt");
        private final CurrentActivity working = new CurrentActivity(tools.views());
        private final ProblemBox problems = new ProblemBox();
        private final BoardPanelsView panels = new BoardPanelsView(null);
        private final SharedBoard board = new SharedBoard(services.solvers(), panels);

        private final Div replay = Dom.testId(new Div(), "projected");
        private @Nullable Attempt replayed;
        private @Nullable Message told;

        Live(Instructor who, String labId, String section) {
            this.who = who;
            this.labId = labId;
            this.section = section;
            addClassName("projector");
            add(
                    div(
                            "projector-door",
                            title,
                            audience,
                            div("dash-code", Dom.span("caption", text("dashboard.code")), invitation.code),
                            invitation.qr,
                            invitation.link,
                            door,
                            progress),
                    div("projector-stage", problems, news, heading, prompt, board, working, replay));
            LabFeed feed = new LabFeed(this, services, tools.teaching(), who, labId, section, this);
            addAttachListener(event -> feed.start());
        }

        @Override
        public void drawLab() {
            Projection view = tools.teaching().projection(who, labId, section);
            if (view.notation() != Words.notation()) {
                open(who, labId, section, view.notation());
                return;
            }
            problems.clear();
            invitation.show(view.code());
            Dom.update(title, view.title());
            Dom.updateOrHide(
                    audience,
                    !section.equals(Lab.WHOLE_CLASS)
                            ? text("section.named", section)
                            : view.hasSections() ? text("section.whole") : "");
            showMessage(view.message());
            door.setVisible(view.closed() || view.locked());
            Dom.update(door, text(view.closed() ? "lab.refusal.CLOSED" : "dashboard.locked"));
            Activity activity = view.item().activity();
            Dom.update(
                    progress,
                    text(
                            "dashboard.progress",
                            Words.name("dashboard.mode", view.mode()),
                            activity.takesAnswers()
                                    ? text("dashboard.answered", view.answered(), view.seats())
                                    : text("dashboard.joined", view.seats())));
            Attempt attempt = view.attempt();

            Dom.update(heading, attempt == null ? activity.title() : text("dashboard.anAttempt"));
            prompt.show(activity.prompt());
            prompt.setVisible(attempt == null && !activity.prompt().isEmpty());
            board.setVisible(attempt == null && !activity.takesAnswers());
            panels.choose(activity.content().panels());
            working.show(activity, view.answered(), view.seats(), view.votes());
            working.setVisible(attempt == null && activity.takesAnswers());
            showAttempt(attempt);
        }

        @Override
        public void drawBoard(Frame frame) {
            board.follow(frame);
            panels.follow(frame);
        }

        @Override
        public void interrupted(LabRefusal refusal) {
            problems.show(refusal.describe(Words.texts()));
        }

        @Override
        public void shutOut(LabRefusal refusal) {
            refuse(refusal.describe(Words.texts()));
        }

        private void showMessage(@Nullable Message message) {
            news.setVisible(message != null);
            if (!Objects.equals(message, told)) {
                told = message;
                news.removeAll();
                if (message != null) {
                    news.add(Dom.styled(
                            new MessageView(message, text("talk.from", MessageView.audienceOf(message))),
                            "projector-message"));
                }
            }
        }

        /** A replay keeps its place while the lab changes around it. */
        private void showAttempt(@Nullable Attempt attempt) {
            replay.setVisible(attempt != null);
            if (!Objects.equals(attempt, replayed)) {
                replayed = attempt;
                replay.removeAll();
                if (attempt != null) {
                    replay.add(tools.views().projected(attempt.question(), attempt.response()));
                }
            }
        }
    }
}
