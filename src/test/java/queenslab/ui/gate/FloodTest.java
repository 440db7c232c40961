package queenslab.ui.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.springframework.security.web.context.HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpSessionEvent;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockHttpSession;
import queenslab.account.Passwords;
import queenslab.account.StoredSignIns;
import queenslab.account.TestAccounts;
import queenslab.account.Ticket;
import queenslab.lab.TestLabs;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.rules.Limits;
import queenslab.lab.student.Seating;
import queenslab.lab.student.Visitor;
import queenslab.limits.Crowd;
import queenslab.limits.HandClock;
import queenslab.settings.BadSetting;
import queenslab.settings.TestSettings;

/** The rules that take thousands of requests to reach, asked directly. Every request has the same address. */
class FloodTest extends GateServer {
    private final HandClock clock = new HandClock();

    @Autowired
    private PriorityCheck priorities;

    @Autowired
    private Seating seating;

    @Autowired
    private Passwords passwords;

    @Autowired
    private TestAccounts accounts;

    private Admission admission;

    @BeforeEach
    void startAfresh() {
        admission = new Admission(sessions, priorities, clock);
    }

    private static MockHttpServletRequest request(Cookie... cookies) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setCookies(cookies);
        return request;
    }

    private long admitted(int tries, BrowserSession visit, String path, Cookie... cookies) {
        return IntStream.range(0, tries)
                .filter(each -> admission.decide(request(cookies), visit, path).refusal() == null)
                .count();
    }

    @Test
    void aFloodWithNoCookiesKeepsOutNeitherBrowsersNorALab() {
        assertThat(admitted(5000, null, "")).isEqualTo(Admission.LEAST_LOADS);
        assertThat(admitted(1, null, "", new Cookie(Admission.WAITED_COOKIE, "1")))
                .isOne();
        assertThat(admitted(300, null, "join/" + labs.classroom().code())).isEqualTo(300);
        assertThat(admitted(1, null, "login")).isOne();
        clock.pass(Duration.ofSeconds(1));
        assertThat(admitted(5000, null, "")).isEqualTo(20);
    }

    @Test
    void browsersThatConnectCanArriveAtAnyRate() {
        for (int i = 0; i < 5000; i++) {
            BrowserSession visit = new BrowserSession(new MockHttpSession(), clock);
            Admission.Decision html = admission.decide(request(), null, "");
            Admission.Decision page = admission.decide(request(), visit, "");
            assertThat(html.refusal()).isNull();
            assertThat(page.refusal()).isNull();
            html.charged().forEach(visit::charged);
            page.charged().forEach(visit::charged);
            visit.connected(new OpenPage(sessions.capacity, Priority.VISITOR));
        }
    }

    @Test
    void oneCookieCannotUseUpEveryonesLoads() {
        assertThat(admitted(5000, new BrowserSession(new MockHttpSession(), clock), ""))
                .isEqualTo(BrowserSession.LOADS);
        assertThat(admitted(1, new BrowserSession(new MockHttpSession(), clock), ""))
                .isOne();
    }

    @Test
    void aFloodOfTheLoginPageDoesNotKeepOutABrowserWhereAnInstructorHasSignedIn() {
        String mark = passwords.browserTokenFor(
                passwords.check(accounts.instructor("tutor").username(), TestAccounts.PASSWORD, "home", ""));
        admitted(1000, null, "login");
        assertThat(admitted(1, null, "login", new Cookie("queens-known", "forged." + mark)))
                .isZero();
        assertThat(admitted(1, null, "login", new Cookie("queens-known", mark))).isOne();
    }

    @Test
    void aSignInFromBeforeARestartKeepsItsRank(@Autowired StoredSignIns signIns) {
        String token = signIns.begin(new Ticket(accounts.instructor("tutor").id(), 1));
        Cookie cookie = new Cookie("queens-sign-in", token);
        assertThat(priorities.of(request(cookie), "teach").priority()).isEqualTo(Priority.SIGNED_IN);
        signIns.end(token);
        assertThat(priorities.of(request(cookie), "teach").priority()).isEqualTo(Priority.SIGNING_IN);
    }

    @Test
    void aStudentAtAGuessersAddressWaitsAtTheBusyPageAndThenGetsIntoAFullServer() throws Exception {
        String address = "192.0.2.77";
        String path = "join/" + labs.classroom().code();
        for (int guess = 0; guess < 300; guess++) {
            assertThatThrownBy(() -> seating.knock("000000", new Visitor(Visitor.newSecret(), address)))
                    .isInstanceOf(LabRefusal.class);
        }
        fill();
        MockHttpServletRequest first = request();
        first.setRemoteAddr(address);
        assertThat(admission.decide(first, null, path).refusal()).isEqualTo(GateRefusal.RUSH);
        MockHttpServletResponse busy = new MockHttpServletResponse();
        BusyPage.send(first, busy, GateRefusal.RUSH, path);

        await().until(() -> {
            MockHttpServletRequest again = request(busy.getCookies());
            again.setRemoteAddr(address);
            return admission.decide(again, null, path).priority() == Priority.INVITED;
        });
    }

    @Test
    void eachRankHasRoomAboveTheOneBelow() {
        PageCapacity capacity = new PageCapacity(1500);
        assertThat(Stream.of(Priority.values())
                        .mapToLong(rank -> IntStream.range(0, 3000)
                                .filter(each -> capacity.take(rank, false))
                                .count()))
                .containsExactly(1500L, 50L, 700L, 100L, 3000L);
    }

    @Test
    void anInstructorsSessionOutlastsItsPages() {
        MockHttpSession session = new MockHttpSession();
        sessions.sessionCreated(new HttpSessionEvent(session));
        session.setAttribute(SPRING_SECURITY_CONTEXT_KEY, "a ticket");
        sweepAfter(Duration.ofMinutes(119));
        assertThat(session.isInvalid()).isFalse();
        session.removeAttribute(SPRING_SECURITY_CONTEXT_KEY);
        sweepAfter(Duration.ofMinutes(2));
        assertThat(session.isInvalid()).isTrue();
    }

    @Test
    void longTextsStopAtABudgetThatUploadsDoNotShareAndAClosedPageGivesBack() throws Exception {
        LargeBodies bodies = new LargeBodies(priorities);
        OpenPage first = new OpenPage(sessions.capacity, Priority.VISITOR);
        assertThat(upload(bodies, first, LargeBodies.LARGEST + 1)).isEqualTo(413);
        assertThat(upload(bodies, first, 10 << 20)).isEqualTo(200);
        long held = 0;
        while (upload(bodies, new OpenPage(sessions.capacity, Priority.VISITOR), 10 << 20) == 200) {
            held += 10 << 20;
            assertThat(held).isLessThan(Runtime.getRuntime().maxMemory() / 8);
        }
        assertThat(upload(bodies, first, 10 << 20)).isEqualTo(200);

        String code = labs.classroom().code();
        Visitor student = TestLabs.visitor();
        seating.join(code, "Noor", student);
        OpenPage seat = new OpenPage(sessions.capacity, Priority.VISITOR);
        seat.path = "join/" + code;
        assertThat(upload(bodies, seat, 10 << 20)).isEqualTo(503);
        assertThat(send(bodies, seat, file(Limits.PROGRAM_OUTPUT, new Cookie("queens-seat", student.secret()))))
                .isEqualTo(200);

        first.end();
        assertThat(upload(bodies, new OpenPage(sessions.capacity, Priority.VISITOR), 10 << 20))
                .isEqualTo(200);
    }

    @Test
    void aSeatIsHeldToItsOwnLimitsAndOneLabCannotHoldUpAnother() throws Exception {
        LargeBodies bodies = new LargeBodies(priorities);
        String code = labs.classroom().code();
        String otherCode = labs.classroom().code();
        Cookie noor = seatIn(code, "Noor");
        Cookie sam = seatIn(code, "Sam");
        int longest = 4 * Limits.PROGRAM_OUTPUT;
        for (int page = 0; page < 1000; page++) {
            assertThat(send(bodies, pageOf(code), file(longest, noor))).isEqualTo(200);
        }
        assertThat(send(bodies, pageOf(code), file(10 << 20, noor))).isEqualTo(413);

        Crowd noorsTabs = new Crowd(bodies.bySeat.get(noor.getValue()));
        try (noorsTabs) {
            assertThat(send(bodies, pageOf(code), file(longest, noor))).isEqualTo(503);
            assertThat(send(bodies, pageOf(code), file(longest, sam))).isEqualTo(200);
        }
        Crowd classmates = new Crowd(bodies.byLab.get(code));
        try (classmates) {
            assertThat(send(bodies, pageOf(code.toLowerCase(Locale.ROOT)), file(longest, sam)))
                    .isEqualTo(503);
            assertThat(send(bodies, pageOf(otherCode), file(longest, seatIn(otherCode, "Kim"))))
                    .isEqualTo(200);
            assertThat(bodies.appliesTo(body(16 * Limits.WRITTEN_ANSWER, sam), pageOf(code)))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-5", "many", "1.5", "1,500", "99999999999"})
    void aBadLimitIsNamed(String value) {
        assertThatThrownBy(() -> PageCapacity.of(TestSettings.site("queens.max-visitors", value)))
                .isInstanceOf(BadSetting.class)
                .hasMessageStartingWith("QUEENS_MAX_VISITORS must be a whole number");
    }

    @ParameterizedTest
    @CsvSource({"1024, 2, 1500", "512, 2, 500", "128, 2, 100", "8192, 2, 1500", "1024, 8, 1500", "2048, 4, 3000"})
    void theDefaultLimitFollowsTheHeapAndTheCores(long megabytes, int cores, int limit) {
        assertThat(PageCapacity.defaultLimit(megabytes << 20, cores)).isEqualTo(limit);
    }

    private Cookie seatIn(String code, String name) {
        Visitor student = TestLabs.visitor();
        seating.join(code, name, student);
        return new Cookie("queens-seat", student.secret());
    }

    private OpenPage pageOf(String code) {
        OpenPage page = new OpenPage(sessions.capacity, Priority.KNOWN);
        page.path = "join/" + code;
        return page;
    }

    private static MockHttpServletRequest file(long length, Cookie... cookies) {
        MockHttpServletRequest request = body(length, cookies);
        request.setContentType("multipart/form-data");
        return request;
    }

    private static MockHttpServletRequest body(long length, Cookie... cookies) {
        MockHttpServletRequest request = new MockHttpServletRequest() {
            @Override
            public long getContentLengthLong() {
                return length;
            }
        };
        request.setCookies(cookies);
        return request;
    }

    private int upload(LargeBodies bodies, OpenPage tab, long length) throws Exception {
        return send(bodies, tab, body(length));
    }

    private int send(LargeBodies bodies, OpenPage tab, MockHttpServletRequest request) throws Exception {
        MockHttpServletResponse response = new MockHttpServletResponse();
        bodies.pass(request, response, new MockFilterChain(), new BrowserSession(new MockHttpSession(), clock), tab);
        return response.getStatus();
    }
}
