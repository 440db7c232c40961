package queenslab.lab;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import queenslab.account.Instructor;
import queenslab.lab.LabRefusal.Reason;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.search.Search;
import queenslab.search.Timeline;

/** Leads a class and watches it. Snapshots come from memory. */
@Service
public final class Teaching {
    private final Rooms rooms;

    Teaching(Rooms rooms) {
        this.rooms = rooms;
    }

    /**
     * Brings everyone to an activity and clears the projector. Watching and polls are followed, and the rest is worked
     * alone, but a frozen class stays frozen. Watching also sets the shared board.
     */
    public void goTo(Instructor who, String labId, String itemId) {
        bringTo(rooms.forStaff(who, labId), itemId);
    }

    /** Following calls everyone back to the current activity. Freezing pauses the shared board. */
    public void setMode(Instructor who, String labId, Mode mode) {
        Room room = rooms.forStaff(who, labId);
        room.update(lab -> {
            Lab.Live live = lab.live();
            int cue = live.cue() + (mode == Mode.FOLLOW ? 1 : 0);
            return lab.withLive(new Lab.Live(mode, live.currentId(), cue, live.shownAttemptId()));
        });
        if (mode == Mode.FROZEN) {
            room.leader.pause();
        }
    }

    /** Gives the shared board a command, such as {@code Player::step}, and stores where it then is. */
    public void steer(Instructor who, String labId, Consumer<Player> command) {
        rooms.forStaff(who, labId).leader.command(command);
    }

    /** Puts another search on the shared board. Waits while its timeline is built. */
    public void showSearch(Instructor who, String labId, Search search, int step) {
        Leader leader = rooms.forStaff(who, labId).leader;
        Limits.range(step, 0, Timeline.MAX_STEPS);
        leader.show(leader.timeline(search), step);
    }

    /** Ends the voting, and shows everyone how it went. */
    public void showSpread(Instructor who, String labId, String itemId) {
        changePoll(who, labId, itemId, item -> item.withPoll(item.round(), Item.Phase.SPREAD));
    }

    /** Starts a new round. Does nothing while one is open, so a double click starts one. */
    public void voteAgain(Instructor who, String labId, String itemId) {
        changePoll(
                who,
                labId,
                itemId,
                item -> item.phase() == Item.Phase.COLLECTING
                        ? item
                        : item.withPoll(item.round() + 1, Item.Phase.COLLECTING));
    }

    public void reveal(Instructor who, String labId, String itemId) {
        changePoll(who, labId, itemId, item -> item.withPoll(item.round(), Item.Phase.REVEALED));
    }

    /** Lets students see worked answers, or withholds them again. A poll has {@link #reveal} instead. */
    public void setReleased(Instructor who, String labId, String itemId, boolean released) {
        rooms.forStaff(who, labId)
                .update(lab -> lab.withItem(
                        itemId, item -> new Item(itemId, item.activity(), released, item.round(), item.phase())));
    }

    /** Puts an attempt on the projector, or with null takes it off. */
    public void project(Instructor who, String labId, @Nullable String attemptId) {
        Room room = rooms.forStaff(who, labId);
        room.update(lab -> {
            LabRefusal.unless(attemptId == null || room.attempt(attemptId).isPresent(), Reason.GONE);
            return lab.withLive(
                    new Lab.Live(lab.mode(), lab.live().currentId(), lab.live().cue(), attemptId));
        });
    }

    public Frame frame(Instructor who, String labId) {
        return rooms.forStaff(who, labId).leader.frame();
    }

    public Dashboard dashboard(Instructor who, String labId) {
        return Dashboard.of(rooms.forStaff(who, labId));
    }

    /** One student's page, as they see it. */
    public StudentState student(Instructor who, String labId, String seatId) {
        Room room = rooms.forStaff(who, labId);
        return StudentState.of(room, room.seat(seatId));
    }

    public Projection projection(Instructor who, String labId) {
        return Projection.of(rooms.forStaff(who, labId));
    }

    /** Any change but a move of the shared board: at most four calls a second, and at least one in five seconds. */
    public Subscription onChange(Instructor who, String labId, Runnable listener) {
        Room room = rooms.forStaff(who, labId);
        return room.audience.addDashboard(
                listener, () -> !room.isDeleted() && room.lab().hasOnStaff(who));
    }

    /** Each move of the shared board, and each change of mode, activity or poll phase, at once. */
    public Subscription onFrame(Instructor who, String labId, Runnable listener) {
        Room room = rooms.forStaff(who, labId);
        return room.audience.addBoard(
                listener, () -> !room.isDeleted() && room.lab().hasOnStaff(who));
    }

    static void bringTo(Room room, String itemId) {
        if (room.lab().item(itemId).activity().content() instanceof Content.Watch watch) {
            Timeline timeline = room.leader.timeline(watch.search());
            room.update(lab -> lab.at(lab.item(itemId)));
            room.leader.show(timeline, watch.step());
        } else {
            room.update(lab -> lab.at(lab.item(itemId)));
            room.leader.pause();
        }
    }

    private void changePoll(Instructor who, String labId, String itemId, UnaryOperator<Item> change) {
        rooms.forStaff(who, labId).update(lab -> {
            LabRefusal.unless(lab.item(itemId).activity().isPoll(), Reason.WRONG_KIND);
            return lab.withItem(itemId, change);
        });
    }
}
