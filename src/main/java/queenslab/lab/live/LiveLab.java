package queenslab.lab.live;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.lab.Item;
import queenslab.lab.Lab;
import queenslab.lab.LabPlan;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.rules.LabRefusal.Reason;
import queenslab.lab.store.LabDatabase;
import queenslab.lab.store.LabStore;
import queenslab.lab.store.LastUse;
import queenslab.lab.store.StoredLab;
import queenslab.playback.SolverPool;
import queenslab.search.Timelines;

/**
 * One lab in memory. Reading takes no lock. A change takes this object's lock, commits, and only then alters memory, so
 * nothing is ever shown that a crash could take back. A caller that checks something before it makes a change holds the
 * lock across both.
 */
public final class LiveLab {
    /** What all live labs share. */
    record Tools(
            LabDatabase database,
            LabStore store,
            LastUse lastUse,
            LongAdder answersSaved,
            Timelines timelines,
            SolverPool pool,
            Executor background,
            Clock clock) {}

    /** A rough upper bound on the heap that the longest lesson takes. */
    private static final long BYTES_OF_LESSON = 250_000;

    final Tools tools;
    private final LiveCourse course = new LiveCourse(this);
    private final LiveSections sections = new LiveSections(this);
    private final LiveRoster roster = new LiveRoster(this);
    private final LiveSeats seats = new LiveSeats(this);
    private final LiveMessages messages = new LiveMessages(this);
    private final Listeners listeners;
    private final LiveWork work;
    private final boolean preview;

    private volatile LabPlan plan;
    private volatile @Nullable LiveLab lobby;

    private volatile boolean deleted;

    /** For a lab in a course, the caller holds the lock of the lobby. */
    LiveLab(Tools tools, StoredLab stored, @Nullable LiveLab lobby, boolean preview) {
        this.tools = tools;
        this.preview = preview;
        this.lobby = lobby;
        plan = stored.plan();

        listeners = new Listeners(tools.pool(), course::loaded);
        work = new LiveWork(this, stored.seed());
        adopt(stored);
        if (lobby != null) {
            join(lobby);
        }
    }

    /** The lab as the whole class has it. */
    public Lab lab() {
        return plan().lab();
    }

    /** The staff's view of one section, or of the whole class. */
    public Lab lab(String section) {
        return plan().forSection(section, now());
    }

    /** One student's view, with their section's pace and their own deadline. Closing a course closes its labs. */
    public Lab labFor(Seat seat) {
        Lab view = plan().forStudent(seat.member(), now());
        return view.isInCourse() && door().lab().closed() ? view.withClosed(true) : view;
    }

    public LabPlan plan() {
        return staffed(plan);
    }

    /** What holds this lab's staff, roster and browsers: the lobby of its course, or else the lab itself. */
    public LiveLab door() {
        LiveLab above = lobby;
        return above != null && plan.lab().isInCourse() ? above : this;
    }

    public LiveSeats seats() {
        return seats;
    }

    public LiveRoster roster() {
        return roster;
    }

    public LiveWork work() {
        return work;
    }

    public LiveMessages messages() {
        return messages;
    }

    public LiveSections sections() {
        return sections;
    }

    /** The course that this is the lobby of. */
    public LiveCourse course() {
        return course;
    }

    public Listeners listeners() {
        return listeners;
    }

    /** Whether this is an instructor's private copy of a lab, which stores nothing. */
    public boolean isPreview() {
        return preview;
    }

    public boolean isDeleted() {
        return deleted;
    }

    public boolean isDatabaseFailing() {
        return tools.database().isFailing();
    }

    /** The time to the millisecond, as it is stored. */
    public Instant now() {
        return Instant.ofEpochMilli(tools.clock().millis());
    }

    /** The whole class's shared board. */
    public SharedPlayer player() {
        return sections.player(Lab.WHOLE_CLASS);
    }

    /** Whether, in this view of the lab, the lesson has got far enough for students to vote in an activity. */
    public boolean hasReached(Lab view, Item item) {
        return preview || view.hasReached(item);
    }

    /**
     * Commits a change to the lab or its lesson, which leaves each section at its own pace. The work in an activity goes when its task is
     * replaced or removed.
     */
    public void update(UnaryOperator<Lab> change) {
        update(change, () -> {});
    }

    /** If the lab changes, the statements run in the same transaction. */
    synchronized void update(UnaryOperator<Lab> change, Runnable statements) {
        commit(plan().edited(change.apply(lab())), statements);
    }

    /** After an edit, brings those who go with the whole class to an activity and sets their board, if the condition holds under the lock. */
    public void bringTo(String itemId, Predicate<Lab> condition) {
        sections.bring(Lab.WHOLE_CLASS, itemId, condition, this::update);
    }

    /** Deletes the lab, or a lobby with all the labs of its course. */
    public synchronized void delete() {
        write(() -> tools.store().delete(lab().id()));
        // A lab whose move into the course was not saved is still listed there.
        course.loaded().stream().filter(lab -> lab.door().equals(this)).forEach(LiveLab::markDeleted);
        markDeleted();
    }

    /** Has every open page of the lab, or of the course and its labs, drawn again. */
    public void wakeEveryone() {
        listeners.wakeStaff();
        listeners.wakeBoards(true);
    }

    synchronized void commit(LabPlan after, Runnable statements) {
        LabPlan before = plan();
        if (after.equals(before)) {
            return;
        }
        Lab was = before.lab();
        Lab is = after.lab();
        LabRefusal.unless(is.isLobby() == was.isLobby(), Reason.WRONG_KIND);
        write(() -> {
            tools.store().update(before, after);
            statements.run();
        });
        sections.follow(before, after);
        plan = after;
        was.tasksMissingFrom(is).forEach(itemId -> seats.all().forEach(seat -> seat.forget(itemId)));
        boolean steering = is.live().cue() != was.live().cue()
                || is.mode() != was.mode()
                || !after.paces().equals(before.paces());

        boolean shownAtHome = is.closed() != was.closed()
                || !is.title().equals(was.title())
                || !is.code().equals(was.code());
        listeners.wakeStaff();
        listeners.wakeBoards(steering
                || shownAtHome
                || is.notation() != was.notation()
                || !is.items().equals(was.items()));
        door().course.changed(shownAtHome);
    }

    /** Runs statements as one transaction, or throws {@link LabRefusal}. */
    void write(Runnable statements) {
        LabRefusal.unless(!deleted, Reason.NO_SUCH_LAB);
        if (!preview) {
            Runnable noted = () -> {
                statements.run();
                if (lab().placement() != null) {
                    tools.store().courses.noteChange(lab().id());
                }
            };
            tools.database().write(noted, this::reload);
            noteUse();
        }
    }

    /** Commits statements that rearrange much of the lab, and then takes it as they leave it. A lobby does so with its labs in memory too. */
    synchronized void writeAndReload(Runnable statements) {
        List<LiveLab> all = Stream.concat(
                        Stream.of(this), course.loaded().stream().filter(lab -> !lab.deleted))
                .toList();
        holding(all, () -> {
            List<StoredLab> stored = new ArrayList<>();
            write(() -> {
                statements.run();
                all.forEach(
                        each -> stored.add(tools.store().load(each.lab().id()).orElseThrow()));
            });
            for (int index = 0; index < all.size(); index++) {
                all.get(index).adopt(stored.get(index));
            }
        });
    }

    <T> T read(Function<LabStore, T> query) {
        return tools.database().read(() -> query.apply(tools.store()));
    }

    /** Using a lab keeps its whole course from being deleted as unused. */
    void noteUse() {
        tools.lastUse().note(door().lab());
    }

    void join(LiveLab courseLobby) {
        lobby = courseLobby;
        courseLobby.course.register(this);
    }

    /** An estimate of the heap that the lab takes. */
    long bytes() {
        return BYTES_OF_LESSON
                + seats.all().mapToLong(Seat::bytes).sum()
                + roster.bytes()
                + work.bytes()
                + messages.bytes()
                + sections.bytes();
    }

    private LabPlan staffed(LabPlan own) {
        LiveLab above = lobby;
        return above != null && own.lab().isInCourse() ? own.under(above.lab()) : own;
    }

    private static void holding(List<LiveLab> locks, Runnable action) {
        if (locks.isEmpty()) {
            action.run();
        } else {
            synchronized (locks.get(0)) {
                holding(locks.subList(1, locks.size()), action);
            }
        }
    }

    /**
     * Makes memory agree with the database, after a commit whose outcome never reached us. Otherwise a retry would seat a
     * student twice, or fail for ever on a row that memory knows nothing of.
     */
    private synchronized void reload() {
        tools.store().load(lab().id()).ifPresentOrElse(this::adopt, this::markDeleted);
        course.loaded().forEach(LiveLab::reload);
    }

    private void adopt(StoredLab stored) {
        sections.adopt(stored);
        plan = staffed(stored.plan());
        seats.adopt(stored);
        roster.adopt(stored);
        messages.adopt(stored.messages());
        door().course.changed(false);
        wakeEveryone();
    }

    private void markDeleted() {
        deleted = true;
        sections.pause(Lab.WHOLE_CLASS);
        door().course.changed(true);
        wakeEveryone();
    }
}
