package queenslab.ui.lab;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.internal.nodefeature.ElementListenerMap;
import elemental.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import queenslab.lab.Mode;
import queenslab.lab.TestLabs;
import queenslab.lab.activity.BoardPanels;
import queenslab.lab.activity.Sketch;
import queenslab.lab.activity.watch.Watch;
import queenslab.lab.activity.written.Written;
import queenslab.lab.live.Subscription;
import queenslab.lab.results.Tile;
import queenslab.lab.roster.Student;
import queenslab.lab.student.StudentSession;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.playback.StepSize;
import queenslab.search.Board;
import queenslab.search.BoardNotation;
import queenslab.search.Search;
import queenslab.ui.activity.ActivityViews;
import queenslab.ui.activity.AttemptsPanel;
import queenslab.ui.kit.panels.Panel;
import queenslab.ui.kit.player.BoardPlayer;

class FollowingTest extends SeatTest {
    @Autowired
    private ActivityViews views;

    @Test
    void everyBoardMirrorsTheRunAndNoLeaverStopsIt() {
        List<SeatPage> pages = Stream.of("Ada", "Li", "Li").map(this::seat).toList();
        assertThat(having("data-testid", "seat-name"))
                .map(name -> name.getElement().getText())
                .containsExactly("Ada", "Li", "Li (2)");
        teaching.steer(owner, labs.get(owner, id), Player::run);
        pass(Duration.ofMillis(500));
        pages.get(0).removeFromParent();
        pass(Duration.ofSeconds(3));
        Frame frame = teaching.frame(owner, id);
        assertThat(frame.running()).isTrue();
        assertThat(frame.step().number()).isGreaterThan(30);
        assertThat(having("data-testid", "board"))
                .map(board -> pacer().attribute(board.getElement(), "data-queens"))
                .hasSize(2)
                .containsOnly(frame.step().board().toString());
        assertThat(tiles()).filteredOn(Tile::present).hasSize(2);
        teaching.steer(owner, labs.get(owner, id), Player::pause);
    }

    @Test
    void aPageThatFellBehindInARunCatchesUpThoughNoMoreFramesCome() {
        join("Ada");
        teaching.steer(owner, labs.get(owner, id), Player::run);
        passInSilence(Duration.ofSeconds(5));
        int reached = teaching.frame(owner, id).step().number();
        long sent = pool().rate().sent();
        returnReceipts();
        assertThat(pool().rate().sent()).as("frames were held back").isEqualTo(sent + 1);
        assertThat(numberIn("step")).isEqualTo(reached);
        teaching.steer(owner, labs.get(owner, id), Player::pause);
    }

    /** A step that the instructor has not reached could be the answer to the next poll. */
    @Test
    void aFollowerIsSentNoStepBeforeTheInstructorsBoardHasTakenIt() {
        join("Ada");
        teaching.steer(owner, labs.get(owner, id), Player::run);
        for (int tenth = 0; tenth < 30; tenth++) {
            pass(Duration.ofMillis(100));
            assertThat(numberIn("step"))
                    .isEqualTo(teaching.frame(owner, id).step().number());
            assertThat(pacer().framesInHand()).isZero();
        }
        assertThat(pacer().messages()).isNotEmpty();
        teaching.steer(owner, labs.get(owner, id), Player::pause);
    }

    @Test
    void oneStudentsAnswerChangesNobodyElsesPage() {
        SeatPage ada = seat("Ada");
        SeatPage li = seat("Li");
        begin(new Written());
        _get(ada, TextArea.class).setValue("Done");
        _get(li, TextArea.class).setValue("Half a");
        _click(_get(ada, Button.class, spec -> spec.withText("Hand in")));
        settle();
        assertThat(_find(ada, AttemptsPanel.class)).hasSize(1);
        assertThat(_find(li, AttemptsPanel.class)).isEmpty();
        assertThat(_get(li, TextArea.class).getValue()).isEqualTo("Half a");
    }

    @Test
    void anOpenPageFollowsTheLabsNotation() {
        join("Ada");
        teaching.steer(owner, labs.get(owner, id), player -> player.seek(4));

        labs.setNotation(owner, id, BoardNotation.TEXTBOOK);
        settle();

        assertThat(textOf("narration")).isEqualTo("(1,2) is safe, so a queen goes there.");
        assertThat(having("role", "gridcell").get(0).getElement().getAttribute("data-square"))
                .isEqualTo("a1");
        assertThat(queens()).isEqualTo("1 3 0 0");
    }

    @Test
    void aWatchShowsThePanelsThatWereChosenAndIsSteppedByLine() {
        join("Ada");
        assertThat(_find(Panel.class)).isEmpty();

        begin(new Watch(Search.of(4), 4, new BoardPanels(BoardPanels.Code.PYTHON, true, true)));
        teaching.steer(owner, labs.get(owner, id), player -> {
            player.setStepSize(StepSize.LINE);
            player.step();
            player.step();
        });
        settle();
        assertThat(textOf("calls")).isEqualTo("solve(1)row = 1solve(2)row = 3solve(3)starting");
        assertThat(having("aria-current", "true"))
                .map(each -> each.getElement().getTextRecursively().strip())
                .contains("def solve(col):", "b3");

        setMode(Mode.WORK_ALONE);
        enter("Step goes to the next", StepSize.LINE);
        press("Step");
        assertThat(textOf("narration")).startsWith("The recursive call");

        begin(new Watch(Search.of(4), 4));
        assertThat(_find(Panel.class)).isEmpty();
        assertThat(teaching.frame(owner, id).stepSize()).isEqualTo(StepSize.TEST);
    }

    @Test
    void freezingLeavesTheSharedBoardOnShow() {
        join("Ada");
        teaching.steer(owner, labs.get(owner, id), player -> player.seek(4));
        settle();
        assertThat(textOf("narration")).contains("b3");
        setMode(Mode.FROZEN);
        assertThat(queens()).isEqualTo("1 3 0 0");
        assertThat(textOf("seat-banner")).contains("frozen");
        assertThat(offers("Step")).isFalse();
    }

    @Test
    void aReloadWhileFrozenShowsTheSharedBoardOrTheStudentsOwnAsBefore() {
        join("Ada");
        teaching.steer(owner, labs.get(owner, id), player -> player.seek(4));
        setMode(Mode.FROZEN);
        reload();
        assertThat(queens()).isEqualTo("1 3 0 0");

        setMode(Mode.WORK_ALONE);
        press("Step");
        setMode(Mode.FROZEN);
        reload();
        assertThat(queens()).isEqualTo("1 0 0 0");
    }

    @Test
    void followingAnythingButAWatchShowsThatActivity() {
        join("Ada");
        begin(new Written());
        setMode(Mode.FOLLOW);

        assertThat(shows("board")).isFalse();
        assertThat(offers("Hand in")).isTrue();
    }

    @Test
    void theNextPersonAtARemovedStudentsComputerCanJoin() {
        Student removed = join("Ada").state().student();
        seats.remove(owner, id, removed.seatId());
        reload();
        assertThat(shows("personal-code")).isFalse();

        press("Leave seat");
        enter("Personal code", removed.personalCode());
        press("Return to my seat");
        assertThat(textOf("seat-banner")).contains("removed you");

        press("Leave seat");
        enter("Your name", "Bo");
        press("Join");
        assertThat(textOf("seat-name")).isEqualTo("Bo");
    }

    @Test
    void workingAloneGivesABoardOfOnesOwnThatTheTileShows() {
        join("Ada");
        setMode(Mode.WORK_ALONE);
        press("Step");
        assertThat(queens()).isEqualTo("1 0 0 0");
        assertThat(teaching.frame(owner, id).step().number()).isZero();
        assertThat(tiles().get(0).board()).isEqualTo(Sketch.of(Board.of(1, 0, 0, 0)));
        setMode(Mode.FOLLOW);
        assertThat(queens()).isEqualTo("0 0 0 0");
        setMode(Mode.WORK_ALONE);
        assertThat(queens()).isEqualTo("1 0 0 0");
    }

    @Test
    void aBoardThatIsLeftIsLetGoAndComesBackAtItsStepAndSpeed() {
        join("Ada");
        setMode(Mode.WORK_ALONE);
        BoardPlayer before = _get(BoardPlayer.class);
        before.playback().command(player -> player.setSpeed(30));
        before.playback().seek(4);
        press("Next activity");
        _click((NativeButton) having("data-testid", "activity").get(0));
        assertThat(queens()).isEqualTo("1 3 0 0");
        assertThat(_get(BoardPlayer.class)).isNotSameAs(before);
        assertThat(_get(BoardPlayer.class).playback().player().speed()).isEqualTo(30);
    }

    @Test
    void theOutlineMovesOnlyThoseWhoWorkAlone() {
        join("Ada");
        _click((NativeButton) having("data-testid", "activity").get(1));
        assertThat(textOf("problem")).contains("following the instructor");
        setMode(Mode.WORK_ALONE);
        assertThat(shows("problem")).isFalse();
        press("Next activity");
        assertThat(textOf("activity-title")).isEqualTo("Find the safe squares");
    }

    @Test
    void aHandGoesUpAndTheInstructorLowersIt() {
        StudentSession desk = join("Ada");
        press("Raise hand");
        assertThat(desk.state().handRaised()).isTrue();
        assertThat(offers("Lower hand")).isTrue();
        seats.lowerHand(owner, id, desk.state().student().seatId());
        settle();
        assertThat(offers("Raise hand")).isTrue();
    }

    @Test
    void onlyTheBrowsersBeatRenewsPresence() {
        join("Ada").away();
        teaching.steer(owner, labs.get(owner, id), Player::step);
        settle();
        assertThat(tiles().get(0).present()).isFalse();
        var page = _get(SeatPage.class).getElement();
        page.getNode()
                .getFeature(ElementListenerMap.class)
                .fireEvent(new DomEvent(page, "heartbeat", Json.createObject()));
        assertThat(tiles().get(0).present()).isTrue();
        visit("join");
        assertThat(tiles().get(0).present()).isFalse();
    }

    @Test
    void aStudentIsPresentWhileAnyPageShowsTheirSeat() {
        StudentSession desk = join("Ada");
        Subscription otherTab = desk.onChange(() -> {});
        visit("join");
        assertThat(tiles().get(0).present()).isTrue();
        otherTab.close();
        desk.pageClosed();
        assertThat(tiles().get(0).present()).isFalse();
    }

    @Test
    void aRemovedStudentIsToldAndComesBackWhenReadmitted() {
        String seatId = join("Ada").state().student().seatId();
        seats.remove(owner, id, seatId);
        settle();
        assertThat(textOf("seat-banner")).contains("removed you");
        assertThat(shows("board")).isFalse();
        reload();
        assertThat(textOf("seat-banner")).contains("removed you");
        seats.readmit(owner, id, seatId);
        settle();
        assertThat(shows("board")).isTrue();
        assertThat(shows("seat-banner")).isFalse();
    }

    @Test
    void aPreviewTakesNoSeatAndOffersNoCode() {
        UI.getCurrent().add(new SeatPage(labs.preview(owner, id), services, views, () -> {}));
        press("Step");
        assertThat(queens()).isEqualTo("1 0 0 0");
        assertThat(offers("Personal code")).isFalse();
        assertThat(tiles()).isEmpty();
    }

    private SeatPage seat(String name) {
        SeatPage page = new SeatPage(seating.join(room.code(), name, TestLabs.visitor()), services, views, () -> {});
        UI.getCurrent().add(page);
        return page;
    }
}
