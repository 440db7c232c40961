package queenslab.lab;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import queenslab.account.Accounts;
import queenslab.account.Instructor;
import queenslab.lab.LabRefusal.Reason;
import queenslab.playback.SolverPool;
import queenslab.search.Timelines;

/** Finds labs, keeps those in use in memory, and decides which staff may reach them. */
@Component
final class Rooms implements AutoCloseable {
    final Room.Tools tools;

    private final Accounts accounts;
    private final ExecutorService scribe = Executors.newSingleThreadExecutor(task -> new Thread(task, "lab-scribe"));

    /** Weak, so that a lab has one room for as long as any page or running player holds it, and none afterwards. */
    private final Cache<String, Room> rooms = Caffeine.newBuilder().weakValues().build();

    /** Holds a room between requests. */
    private final Cache<String, Room> recent =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(30)).build();

    Rooms(
            JdbcClient jdbc,
            PlatformTransactionManager transactions,
            Accounts accounts,
            Timelines timelines,
            SolverPool pool,
            Clock clock) {
        this.accounts = accounts;
        tools = new Room.Tools(
                new Database(transactions),
                new LabStore(jdbc),
                new SeatStore(jdbc),
                timelines.forLabs(),
                pool,
                scribe,
                clock);
    }

    /** The lab that has, or once had, this code. */
    Optional<Room> byCode(String typed) {
        String code = Codes.read(typed);
        return code.length() == Codes.JOIN_LENGTH
                ? tools.database().read(() -> tools.labs().idOf(code)).flatMap(this::byId)
                : Optional.empty();
    }

    Room forStaff(Instructor who, String labId) {
        requireEnabled(who);
        return byId(labId)
                .filter(room -> room.lab().hasOnStaff(who))
                .orElseThrow(() -> new LabRefusal(Reason.NO_SUCH_LAB));
    }

    Room forOwner(Instructor who, String labId) {
        Room room = forStaff(who, labId);
        LabRefusal.unless(room.lab().isOwnedBy(who), Reason.OWNER_ONLY);
        return room;
    }

    /** Asks the accounts, since the record that a page holds may be older than a change. */
    void requireEnabled(Instructor who) {
        LabRefusal.unless(
                tools.database()
                        .read(() -> accounts.find(who.id()))
                        .filter(Instructor::enabled)
                        .isPresent(),
                Reason.NO_SUCH_LAB);
    }

    String unusedCode() {
        return Codes.unused(
                Codes.JOIN_LENGTH,
                code -> tools.database().read(() -> tools.labs().idOf(code)).isPresent());
    }

    private Optional<Room> byId(String labId) {
        Room room = rooms.asMap()
                .computeIfAbsent(
                        labId, id -> tools.database().read(() -> load(id)).orElse(null));
        if (room == null || room.isDeleted()) {
            return Optional.empty();
        }
        recent.put(labId, room);
        return Optional.of(room);
    }

    private Optional<Room> load(String labId) {
        return tools.labs().load(labId).map(stored -> {
            Room room = new Room(tools, stored.lab(), stored.seed(), stored.bookmark(), false);
            tools.seats().fill(room);
            return room;
        });
    }

    @Override
    public void close() {
        scribe.shutdownNow();
    }
}
