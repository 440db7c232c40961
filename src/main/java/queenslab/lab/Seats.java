package queenslab.lab;

import org.springframework.stereotype.Service;
import queenslab.account.Instructor;
import queenslab.lab.LabRefusal.Reason;

/** What the staff can do to a seat. */
@Service
public final class Seats {
    private final Rooms rooms;

    Seats(Rooms rooms) {
        this.rooms = rooms;
    }

    public void rename(Instructor who, String labId, String seatId, String name) {
        Room room = rooms.forStaff(who, labId);
        room.updateSeat(seatId, row -> row.with(room.distinct(row.student(), Limits.line(name, Limits.NAME))));
    }

    /** Shuts the student out, and keeps their work. */
    public void remove(Instructor who, String labId, String seatId) {
        rooms.forStaff(who, labId)
                .updateSeat(
                        seatId, row -> row.with(row.student().withRemoved(true)).withHand(0));
    }

    public void readmit(Instructor who, String labId, String seatId) {
        Room room = rooms.forStaff(who, labId);
        room.updateSeat(seatId, row -> {
            LabRefusal.unless(
                    !row.student().removed() || room.admitted().count() < Limits.SEATS, Reason.FULL, Limits.SEATS);
            return row.with(row.student().withRemoved(false));
        });
    }

    public void lowerHand(Instructor who, String labId, String seatId) {
        rooms.forStaff(who, labId).updateSeat(seatId, row -> row.withHand(0));
    }

    /** Deletes the seat, all its work and its person's line of the roster. For the owner only. */
    public void delete(Instructor who, String labId, String seatId) {
        Room room = rooms.forOwner(who, labId);
        synchronized (room) {
            Seat seat = room.seat(seatId);
            room.write(() -> room.tools.seats().delete(seat.id()));
            room.tokens.values().removeIf(seatId::equals);
            room.roster.ofSeat(seatId).ifPresent(room.roster::remove);
            room.seats.remove(seatId);
        }
        room.audience.wakeSeat(seatId);
    }
}
