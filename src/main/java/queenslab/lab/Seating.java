package queenslab.lab;

import java.util.Optional;
import org.springframework.stereotype.Service;
import queenslab.lab.LabRefusal.Reason;

/** The students' way in. Codes are read in any case and with spaces. Refusals are {@link LabRefusal}s. */
@Service
public final class Seating {
    public static final int CODE_LENGTH = Codes.JOIN_LENGTH;
    public static final int PERSONAL_CODE_LENGTH = Codes.PERSONAL_LENGTH;

    /** What someone with the right code may know before they have a seat. */
    public record Door(String title, String code, boolean locked, boolean closed) {}

    private final Rooms rooms;
    private final Throttle throttle;

    Seating(Rooms rooms) {
        this.rooms = rooms;
        throttle = new Throttle(rooms.tools.clock());
    }

    /** A code as it is stored, however it was typed. */
    public static String tidy(String typed) {
        return Codes.read(typed);
    }

    /** The seat that this browser holds, by any code that the lab has had. Never throttled. */
    public Optional<Desk> find(String code, Visitor visitor) {
        return rooms.byCode(code).flatMap(room -> held(room, visitor));
    }

    /** Checks a code. A wrong or replaced one counts as a failure. */
    public Door knock(String code, Visitor visitor) {
        Lab lab = behind(code, visitor).lab();
        return new Door(lab.title(), lab.code(), lab.locked(), lab.closed());
    }

    /** Gives this browser a new seat, or the one that it already holds. */
    public Desk join(String code, String name, Visitor visitor) {
        Optional<Desk> held = find(code, visitor);
        if (held.isPresent()) {
            return held.get();
        }
        Room room = behind(code, visitor);
        synchronized (room) {
            return held(room, visitor).orElseGet(() -> {
                Lab lab = room.lab();
                LabRefusal.unless(lab.code().equals(Codes.read(code)), Reason.WRONG_CODE);
                LabRefusal.unless(!lab.closed(), Reason.CLOSED);
                LabRefusal.unless(!lab.locked(), Reason.LOCKED);
                LabRefusal.unless(room.admitted().count() < Limits.SEATS, Reason.FULL, Limits.SEATS);
                return desk(room, seat(room, Limits.line(name, Limits.NAME), visitor.digest()), visitor);
            });
        }
    }

    /** Gives this browser an existing seat too, even through a locked door or an old code. */
    public Desk resume(String code, String personalCode, Visitor visitor) {
        throttle.check(visitor);
        String wanted = Codes.read(personalCode);
        Room room = rooms.byCode(code).orElseThrow(() -> throttle.failed(visitor, Reason.WRONG_PERSONAL_CODE));
        synchronized (room) {
            Seat seat = room.seats.values().stream()
                    .filter(each -> each.student().personalCode().equals(wanted))
                    .findAny()
                    .orElseThrow(() -> throttle.failed(visitor, Reason.WRONG_PERSONAL_CODE));
            room.write(() -> room.tools.seats().saveToken(room.lab().id(), visitor.digest(), seat.id()));
            String former = room.tokens.put(visitor.digest(), seat.id());
            if (former != null) {
                room.audience.wakeSeat(former);
            }
            return desk(room, seat, visitor);
        }
    }

    /** Makes a seat. Needs the room's lock, if anyone else can see the room. */
    static Seat seat(Room room, String name, String digest) {
        Lab lab = room.lab();
        String personalCode = room.unusedCode();
        Student student = room.distinct(new Student(Codes.id(), name, 1, personalCode, room.now(), false), name);
        Seat seat = new Seat(
                new Seat.Row(student, 0, lab.live().currentId(), lab.live().cue()));
        room.write(() -> {
            room.tools.seats().insert(lab.id(), seat.row);
            room.tools.seats().saveToken(lab.id(), digest, seat.id());
        });
        seat.seen = student.joined();
        seat.progressed = student.joined();
        room.seats.put(seat.id(), seat);
        room.tokens.put(digest, seat.id());
        room.audience.wakeStaff();
        return seat;
    }

    private Room behind(String code, Visitor visitor) {
        throttle.check(visitor);
        return rooms.byCode(code)
                .filter(room -> room.lab().code().equals(Codes.read(code)))
                .orElseThrow(() -> throttle.failed(visitor, Reason.WRONG_CODE));
    }

    private static Optional<Desk> held(Room room, Visitor visitor) {
        return Optional.ofNullable(room.tokens.get(visitor.digest()))
                .map(room.seats::get)
                .map(seat -> desk(room, seat, visitor));
    }

    private static Desk desk(Room room, Seat seat, Visitor visitor) {
        return new Desk(room, seat, visitor.digest(), () -> {});
    }
}
