package queenslab.ui.lab;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.DetachEvent;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.lab.Item;
import queenslab.lab.activity.Content;
import queenslab.lab.live.Subscription;
import queenslab.lab.results.StudentState;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.schedule.Timing;
import queenslab.lab.student.StudentSession;
import queenslab.playback.Frame;
import queenslab.playback.SolverPool;
import queenslab.search.BoardNotation;
import queenslab.ui.activity.ActivityPane;
import queenslab.ui.activity.ActivityViews;
import queenslab.ui.activity.PaneSetup;
import queenslab.ui.activity.Slot;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.FrameDelivery;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.widgets.ProblemBox;

/** One student's place in a lab, kept up to date with all that the instructor does. */
public final class SeatPage extends Div {
    /** An activity that is set another task is another activity. */
    private record PaneKey(String itemId, Content content) {
        static PaneKey of(Item item) {
            return new PaneKey(item.id(), item.activity().content());
        }
    }

    private final StudentSession session;
    private final ActivityViews views;
    private final Runnable onSeatLost;
    private final FrameDelivery delivery;
    private final SolverPool pool;
    private final Alarm alarm;
    private final CourseLine courseLine = new CourseLine();
    private final SeatBar bar;
    private final Outline outline = new Outline(this::moveTo);
    private final ActivityHeading heading = new ActivityHeading(this::moveTo);
    private final Paragraph banner = Dom.testId(Dom.paragraph("seat-banner", ""), "seat-banner");
    private final ProblemBox problems = new ProblemBox();
    private final Div wayOut = new Div();
    private final Div contactPlace = div("seat-contact");
    private final Slot slot = new Slot();
    private final Div body = div("seat-body", outline, div("seat-activity", heading, slot));
    private final Map<PaneKey, ActivityPane> panes = new HashMap<>();

    /** The instructor's board, which exists only while it is shown. */
    private @Nullable FollowedBoard mirror;

    private @Nullable StaffContact contact;
    private @Nullable PaneKey open;
    private @Nullable Subscription subscription;
    private @Nullable StudentState shown;
    private StudentState.@Nullable InCourse course;
    private volatile boolean mirroring;

    /** The last argument is told when the browser no longer holds the seat, and should take this page away. */
    public SeatPage(StudentSession session, PlayerServices services, ActivityViews views, Runnable onSeatLost) {
        Assets.load("pages/seat", "pages/exercise");
        this.session = session;
        this.views = views;
        this.onSeatLost = onSeatLost;
        // The shared board is the lab's, so a student who goes stops nothing.
        delivery = new FrameDelivery(this, services, this::draw, this::isStreaming, () -> {}).withoutLease();
        pool = services.solvers();
        alarm = new Alarm(pool, delivery::request);
        bar = new SeatBar(session, this::command);
        // The heartbeat comes from seat.js, so it stops when the browser has vanished.
        Dom.with(this, "data-heartbeat", Long.toString(StudentSession.HEARTBEAT.toMillis()));
        getElement().addEventListener("heartbeat", beat -> {
            session.heartbeat();
            delivery.request(); // A heartbeat does not prove that pushes arrive, so the page is drawn again.
        });
        addClassName("seat");
        add(
                courseLine,
                bar,
                Dom.with(div("seat-news", banner), "role", "status"),
                wayOut,
                problems,
                contactPlace,
                body);
    }

    @Override
    protected void onAttach(AttachEvent event) {
        try {
            subscription = session.onChange(delivery::request);
            session.heartbeat();
            delivery.drawNow();
        } catch (LabRefusal refusal) {
            shutOut(refusal);
        }
    }

    @Override
    protected void onDetach(DetachEvent event) {
        if (subscription != null) {
            subscription.close();
        }
        alarm.cancel();
        session.pageClosed();
    }

    void focusActivity() {
        heading.focus();
    }

    private boolean isStreaming() {
        try {
            return mirroring && session.frame().filter(Frame::running).isPresent();
        } catch (LabRefusal refusal) {
            return false; // The draw that follows shows the reason.
        }
    }

    private void moveTo(String itemId) {
        command(() -> {
            session.moveTo(itemId);
            heading.focus();
        });
    }

    private void command(Runnable command) {
        try {
            command.run();
            problems.clear();
            delivery.drawNow();
        } catch (LabRefusal refusal) {
            problems.show(refusal.describe(Words.texts()));
            problems.reveal();
        }
    }

    private void draw() {
        try {
            followSchedule();
            StudentState state = session.state();
            if (!state.equals(shown)) {
                show(state);
                shown = state;
            }
            if (mirror != null) {
                session.frame().ifPresent(mirror::show);
            }
        } catch (LabRefusal refusal) {
            if (refusal.reason() == LabRefusal.Reason.NO_SEAT) {
                onSeatLost.run();
            } else {
                shutOut(refusal);
            }
        }
    }

    /** The time is read first, so that a change that comes during this draw sets the alarm off at once. */
    private void followSchedule() {
        Instant now = session.now();
        session.course().ifPresent(inCourse -> {
            if (!inCourse.equals(course)) {
                course = inCourse;
                courseLine.show(inCourse);
            }
            inCourse.timing().nextChange(now).ifPresent(time -> alarm.set(time, now));
        });
    }

    private static String bannerOf(StudentState state) {
        Timing timing = state.course() == null ? null : state.course().timing();
        boolean over = timing != null && timing.stage() == Timing.Stage.OVER;
        if (state.closed()) {
            String why = over ? text("homework.over") : text("seat.closed");
            return state.draftLeft() && timing != null ? text("homework.draftLeft", why) : why;
        }
        return state.isFrozen() ? text("seat.frozen") : timing == null ? "" : CourseLine.warningOf(timing);
    }

    private void show(StudentState state) {
        StudentState before = shown;
        if (before == null || before.canMove() != state.canMove() || before.mode() != state.mode()) {
            problems.clear();
        }
        if (state.notation() != Words.notation()) {
            changeNotation(state.notation());
        }
        mirroring = state.mirroring();
        wayOut.removeAll();
        Dom.updateOrHide(banner, bannerOf(state));
        Slot.park(body, false);
        bar.show(state);
        if (contact == null) {
            contact = new StaffContact(session, state, delivery::drawNow);
            contactPlace.add(contact);
        }
        Slot.park(contactPlace, false);
        contact.show(state);
        outline.show(state);
        heading.show(state);
        showActivity(state);
        List<PaneKey> listed =
                state.outline().stream().map(entry -> PaneKey.of(entry.item())).toList();
        for (PaneKey key : List.copyOf(panes.keySet())) {
            if (!listed.contains(key)) {
                slot.discard(panes.remove(key));
            }
        }
    }

    /** The panes are built again from the drafts, as after a reload. */
    private void changeNotation(BoardNotation notation) {
        Words.setNotation(notation);
        panes.values().forEach(slot::discard);
        panes.clear();
        mirror = null;
    }

    private void showActivity(StudentState state) {
        PaneKey left = open;
        if (mirroring) {
            open = null;
            mirror = Objects.requireNonNullElseGet(mirror, () -> new FollowedBoard(pool));
            mirror.setPanels(state.item().activity().content().panels());
            slot.show(mirror);
        } else {
            open = PaneKey.of(state.item());
            mirror = null;
            ActivityPane pane = panes.computeIfAbsent(open, this::paneFor);
            slot.show(pane);
            pane.show(state);
        }
        ActivityPane previous = left == null || left.equals(open) ? null : panes.get(left);
        if (previous != null && !previous.holdsWork()) {
            slot.discard(panes.remove(left));
        }
    }

    private ActivityPane paneFor(PaneKey key) {
        return views.of(key.content()).pane(key.content(), new PaneSetup(key.itemId(), session, delivery::drawNow));
    }

    /** Says why the student cannot go on. The panes are kept, so a student who is readmitted finds what they had entered. */
    private void shutOut(LabRefusal refusal) {
        shown = null;
        mirroring = false;
        slot.show(null);
        Slot.park(body, true);
        Slot.park(contactPlace, true);
        bar.showShutOut();
        problems.clear();
        Timing timing = course == null ? null : course.timing();
        boolean early = refusal.reason() == LabRefusal.Reason.NOT_OPEN;
        Dom.updateOrHide(
                banner, early && timing != null ? CourseLine.warningOf(timing) : refusal.describe(Words.texts()));
        if (refusal.reason() == LabRefusal.Reason.REMOVED && wayOut.getComponentCount() == 0) {
            // The personal code is not shown, since the next person at this computer may be the one who is looking.
            wayOut.add(div(
                    "seat-drawer card",
                    new Paragraph(text("seat.removed.about")),
                    new Button(text("seat.leave"), click -> command(session::leave))));
        }
    }
}
