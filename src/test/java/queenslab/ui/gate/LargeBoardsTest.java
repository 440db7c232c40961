package queenslab.ui.gate;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.internal.nodefeature.ElementListenerMap;
import elemental.json.Json;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import queenslab.lab.TestLabs;
import queenslab.lab.activity.Activity;
import queenslab.lab.activity.watch.Watch;
import queenslab.lab.staff.Lessons;
import queenslab.lab.staff.Teaching;
import queenslab.lab.student.Seating;
import queenslab.lab.student.Visitor;
import queenslab.search.Search;
import queenslab.ui.internals.VaadinPages;

/** An open page that turns to a large board, on a server whose places are all taken. */
class LargeBoardsTest extends GateServer {
    private static final String WAITING = "no room for a board of size";

    @Autowired
    private Seating seating;

    @Autowired
    private Lessons lessons;

    @Autowired
    private Teaching teaching;

    /** Two open pages, of which this one has taken all the room that there was. */
    private Caller crowd() {
        Caller large = browser().open("join");
        assertThat(large.follow("compare?n=20")).contains("gridcell").doesNotContain(WAITING);
        return large;
    }

    @ParameterizedTest
    @ValueSource(strings = {"?n=20", "compare?n=16"})
    void itWaitsWithAMessageAndGetsItsBoardOnceThereIsRoom(String address) {
        Caller waiting = browser().open("");
        Caller large = crowd();
        UI page = pageAt("");

        assertThat(waiting.follow(address)).contains(WAITING);
        askAgain(page);
        assertThat(count(page, "data-testid", "board-waiting")).isPositive();

        large.close();
        askAgain(page);
        int size = Integer.parseInt(address.replaceAll("\\D", ""));
        assertThat(count(page, "role", "gridcell"))
                .isPositive()
                .isEqualTo(size * size * count(page, "data-testid", "board"));
        assertThat(count(page, "data-testid", "board-waiting")).isZero();
    }

    @Test
    void aUsualBoardNeverWaitsAndNorDoesAPageThatStaysWithinItsPlace() {
        Caller waiting = browser().open("");
        crowd();
        assertThat(waiting.follow("?n=20")).contains(WAITING);

        waiting.follow("?n=8");
        assertThat(count(pageAt(""), "role", "gridcell")).isEqualTo(64);
        assertThat(count(pageAt(""), "data-testid", "board-waiting")).isZero();

        assertThat(waiting.follow("puzzle?n=9")).contains("i9").doesNotContain(WAITING);
    }

    @Test
    void theExplorerAtItsUsualSizeTakesOnePlace() {
        browser().open("");
        UI page = pageAt("");
        page.accessSynchronously(
                () -> assertThat(VaadinPages.countNodes(page)).isLessThanOrEqualTo(PageWeigher.USUAL_NODES));
    }

    @Test
    void aClassStillWatchesALargeBoard() {
        crowd();
        TestLabs.Classroom lab = labs.classroom();
        Activity watch = new Activity("Large", "", 5, 0, 1, new Watch(Search.of(20), 0));
        teaching.goTo(
                lab.owner(),
                lab.lab(),
                lessons.add(lab.owner(), lab.id(), UUID.randomUUID(), watch).id());
        Visitor visitor = TestLabs.visitor();
        seating.join(lab.code(), "Noor", visitor);
        Caller student = browser();
        student.cookies.put("queens-seat", visitor.secret());

        assertThat(student.open("join/" + lab.code()).shown).contains("t20").doesNotContain(WAITING);
        assertThat(student.follow("?n=20")).contains(WAITING);
    }

    /** As busy.js does. */
    private static void askAgain(UI page) {
        page.accessSynchronously(() -> find(page, "data-testid", "board-waiting")
                .forEach(notice -> notice.getElement()
                        .getNode()
                        .getFeature(ElementListenerMap.class)
                        .fireEvent(new DomEvent(notice.getElement(), "ask-again", Json.createObject()))));
    }

    private static int count(UI page, String attribute, String value) {
        AtomicReference<Integer> count = new AtomicReference<>();
        page.accessSynchronously(() -> count.set(find(page, attribute, value).size()));
        return count.get();
    }

    private static List<Component> find(UI page, String attribute, String value) {
        return within((Component)
                        page.getInternals().getActiveRouterTargetsChain().get(0))
                .filter(each -> !each.getElement().isTextNode()
                        && value.equals(each.getElement().getAttribute(attribute)))
                .toList();
    }

    private static Stream<Component> within(Component parent) {
        return Stream.concat(Stream.of(parent), parent.getChildren().flatMap(LargeBoardsTest::within));
    }
}
