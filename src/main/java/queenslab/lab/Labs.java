package queenslab.lab;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.springframework.stereotype.Service;
import queenslab.account.Accounts;
import queenslab.account.Instructor;
import queenslab.lab.LabRefusal.Reason;
import queenslab.text.Texts;

/**
 * An instructor's labs, their doors and their staff. Here and in the other staff services, every call checks that the
 * instructor is still enabled and on the lab's staff, and throws {@link LabRefusal} for whatever it will not do.
 */
@Service
public final class Labs {
    private final Rooms rooms;
    private final Accounts accounts;

    Labs(Rooms rooms, Accounts accounts) {
        this.rooms = rooms;
        this.accounts = accounts;
    }

    /** A lab with the ready-made lesson in this language, open to join. */
    public Lab create(Instructor who, String title, Locale language) {
        rooms.requireEnabled(who);
        return insert(who, title, ReadyLesson.in(Texts.of(language)), new Roster());
    }

    /** A lab of one's own with the same activities, new seeds, and no students or assistants. */
    public Lab copy(Instructor who, String labId, String title) {
        return copy(who, labId, title, false);
    }

    /** A roster comes with new personal codes, which are required if the old ones were. */
    public Lab copy(Instructor who, String labId, String title, boolean withRoster) {
        Room room = rooms.forStaff(who, labId);
        List<Activity> activities =
                room.lab().items().stream().map(Item::activity).toList();
        return insert(who, title, activities, withRoster ? room.roster : new Roster());
    }

    /** Those that the instructor owns or assists in, newest first. */
    public List<Lab.Summary> list(Instructor who) {
        rooms.requireEnabled(who);
        return rooms.tools.database().read(() -> rooms.tools.labs().list(who.id()));
    }

    public Lab get(Instructor who, String labId) {
        return rooms.forStaff(who, labId).lab();
    }

    /** By any code that the lab has had. */
    public Lab byCode(Instructor who, String code) {
        return get(
                who,
                rooms.byCode(code)
                        .orElseThrow(() -> new LabRefusal(Reason.NO_SUCH_LAB))
                        .lab()
                        .id());
    }

    public void rename(Instructor who, String labId, String title) {
        rooms.forStaff(who, labId).update(lab -> lab.withTitle(Limits.line(title, Limits.TITLE)));
    }

    /** A locked lab gives no new seats. */
    public void setLocked(Instructor who, String labId, boolean locked) {
        rooms.forStaff(who, labId).update(lab -> lab.withDoor(lab.code(), locked, lab.closed()));
    }

    /** A closed lab gives no new seats and takes no answers. Students can still look through their work. */
    public void setClosed(Instructor who, String labId, boolean closed) {
        Room room = rooms.forStaff(who, labId);
        room.update(lab -> lab.withDoor(lab.code(), lab.locked(), closed));
        if (closed) {
            room.leader.pause();
        }
    }

    /** Returns the new code. The old one still works for the staff and for those who have a seat. */
    public String replaceCode(Instructor who, String labId) {
        Room room = rooms.forStaff(who, labId);
        String code = rooms.unusedCode();
        room.update(lab -> lab.withDoor(code, lab.locked(), lab.closed()));
        return code;
    }

    public List<Instructor> assistants(Instructor who, String labId) {
        Set<String> ids = get(who, labId).assistantIds();
        return rooms.tools
                .database()
                .read(() -> ids.stream()
                        .flatMap(id -> accounts.find(id).stream())
                        .sorted(Comparator.comparing(Instructor::username))
                        .toList());
    }

    /** For the owner only. */
    public void addAssistant(Instructor who, String labId, String username) {
        Room room = rooms.forOwner(who, labId);
        Instructor assistant = rooms.tools
                .database()
                .read(() -> accounts.findByUsername(username.strip()))
                .filter(Instructor::enabled)
                .orElseThrow(() -> new LabRefusal(Reason.NO_SUCH_ACCOUNT, username.strip()));
        room.update(lab -> {
            Set<String> ids = new HashSet<>(lab.assistantIds());
            ids.add(assistant.id());
            return lab.isOwnedBy(assistant) ? lab : lab.withAssistants(ids);
        });
    }

    /** For the owner only. */
    public void removeAssistant(Instructor who, String labId, String accountId) {
        rooms.forOwner(who, labId).update(lab -> {
            Set<String> ids = new HashSet<>(lab.assistantIds());
            ids.remove(accountId);
            return lab.withAssistants(ids);
        });
    }

    /** Deletes the lab and all its students' work. For the owner only. */
    public void delete(Instructor who, String labId) {
        rooms.forOwner(who, labId).delete();
    }

    /**
     * A seat in a private copy of the lab as it is now, working alone, with seeds of its own and worked answers
     * released. Nothing done there is stored.
     */
    public Desk preview(Instructor who, String labId) {
        Lab real = get(who, labId);
        List<Item> items = real.items().stream()
                .map(item -> new Item(item.id(), item.activity(), true, 1, Item.Phase.COLLECTING))
                .toList();
        Lab lab = real.withDoor(real.code(), false, false)
                .withItems(items)
                .withLive(new Lab.Live(Mode.WORK_ALONE, items.get(0).id(), 0, null));
        Room room = new Room(rooms.tools, lab, Codes.secret(), Bookmark.startOf(items), true);
        String digest = Codes.digest(Codes.secret());
        return new Desk(room, Seating.seat(room, who.username(), digest), digest, () -> rooms.forStaff(who, labId));
    }

    private Lab insert(Instructor owner, String title, List<Activity> activities, Roster roster) {
        List<Item> items = activities.stream().map(Item::of).toList();
        Lab lab = new Lab(
                        Codes.id(),
                        owner.id(),
                        Instant.ofEpochMilli(rooms.tools.clock().millis()),
                        Limits.line(title, Limits.TITLE),
                        rooms.unusedCode(),
                        false,
                        false,
                        Set.of(),
                        items,
                        new Lab.Live(Mode.FOLLOW, items.get(0).id(), 0, null))
                .at(items.get(0));
        List<Roster.Entry> entries = Rosters.entries(
                roster.entries().stream().map(Roster.Entry::person).toList(), 0, new HashSet<>());
        boolean codesRequired = roster.requiresCodes();
        rooms.tools.database().write(() -> {
            rooms.tools.labs().insert(new LabStore.Stored(lab, Codes.secret(), Bookmark.startOf(items)));
            rooms.tools.seats().roster.save(lab.id(), entries);
            rooms.tools.seats().roster.requireCodes(lab.id(), codesRequired);
        });
        return lab;
    }
}
