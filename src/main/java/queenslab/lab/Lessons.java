package queenslab.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import queenslab.account.Instructor;
import queenslab.lab.LabRefusal.Reason;

/** Edits a lab's activities, at any time. One that has results keeps its content and cannot be removed. */
@Service
public final class Lessons {
    private final Rooms rooms;

    Lessons(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Adds it at the end. */
    public Item add(Instructor who, String labId, Activity activity) {
        Item item = Item.of(activity);
        rooms.forStaff(who, labId).update(lab -> {
            LabRefusal.unless(lab.items().size() < Limits.ACTIVITIES, Reason.TOO_MANY_ACTIVITIES, Limits.ACTIVITIES);
            return lab.withItems(
                    Stream.concat(lab.items().stream(), Stream.of(item)).toList());
        });
        return item;
    }

    /** New points apply to attempts already made. A lower limit takes none of them away. */
    public void edit(Instructor who, String labId, String itemId, Activity activity) {
        Room room = rooms.forStaff(who, labId);
        boolean changed;
        synchronized (room) {
            changed = !room.lab().item(itemId).activity().content().equals(activity.content());
            LabRefusal.unless(!changed || !hasResults(room, itemId), Reason.ANSWERED);
            room.update(lab -> lab.withItem(
                    itemId,
                    item -> changed
                            ? new Item(itemId, activity, false, 1, Item.Phase.COLLECTING)
                            : new Item(itemId, activity, item.released(), item.round(), item.phase())));
            if (changed) {
                for (Seat seat : room.seats.values()) {
                    seat.change(itemId, work -> Work.NONE);
                    seat.shown = null;
                }
                room.audience.wakeBoards(true);
            }
        }
        if (changed && room.lab().live().currentId().equals(itemId)) {
            Teaching.bringTo(room, itemId);
        }
    }

    /** Moves it to a place counted from 0. */
    public void move(Instructor who, String labId, String itemId, int place) {
        rooms.forStaff(who, labId).update(lab -> {
            Limits.range(place, 0, lab.items().size() - 1);
            List<Item> items = new ArrayList<>(lab.items());
            items.remove(lab.item(itemId));
            items.add(place, lab.item(itemId));
            return lab.withItems(items);
        });
    }

    /** If the class is on it, they go on to the next, or back from the last. */
    public void remove(Instructor who, String labId, String itemId) {
        Room room = rooms.forStaff(who, labId);
        boolean wasCurrent = room.lab().live().currentId().equals(itemId);
        room.update(lab -> {
            int place = lab.items().indexOf(lab.item(itemId));
            LabRefusal.unless(!hasResults(room, itemId), Reason.ANSWERED);
            LabRefusal.unless(lab.items().size() > 1, Reason.LAST_ACTIVITY);
            List<Item> items = new ArrayList<>(lab.items());
            items.remove(place);
            Lab without = lab.withItems(items);
            return lab.live().currentId().equals(itemId)
                    ? without.at(items.get(Math.min(place, items.size() - 1)))
                    : without;
        });
        if (wasCurrent) {
            Teaching.bringTo(room, room.lab().live().currentId());
        }
    }

    /** Whether any student has an attempt or an overridden score there. */
    public boolean hasResults(Instructor who, String labId, String itemId) {
        return hasResults(rooms.forStaff(who, labId), itemId);
    }

    private static boolean hasResults(Room room, String itemId) {
        return room.seats.values().stream()
                .map(seat -> seat.work(itemId))
                .anyMatch(work -> !work.attempts().isEmpty() || work.override() != null);
    }
}
