package queenslab.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The roster against the seats. All is empty or 0 in a lab with no roster.
 *
 * @param absent those with no seat, in the roster's order
 * @param seated the others, by the id of their seat
 * @param claimed those whose seat another browser has asked for
 * @param unmatched how many seats, of those not removed, belong to nobody on the roster
 */
public record Attendance(List<Person> absent, Map<String, Person> seated, List<Enrolment> claimed, int unmatched) {
    static Attendance of(Room room) {
        List<Roster.Entry> entries = room.roster.entries();
        List<Person> absent = new ArrayList<>();
        Map<String, Person> seated = new HashMap<>();
        List<Enrolment> claimed = new ArrayList<>();
        for (Roster.Entry entry : entries) {
            if (entry.seatId() == null) {
                absent.add(entry.person());
            } else {
                seated.put(entry.seatId(), entry.person());
                Enrolment enrolment = Enrolment.of(room, entry);
                if (enrolment.isClaimed()) {
                    claimed.add(enrolment);
                }
            }
        }
        long unmatched = entries.isEmpty()
                ? 0
                : room.admitted().filter(seat -> !seated.containsKey(seat.id())).count();
        return new Attendance(List.copyOf(absent), Map.copyOf(seated), List.copyOf(claimed), (int) unmatched);
    }

    /** How many are on the roster. */
    public int expected() {
        return absent.size() + seated.size();
    }
}
