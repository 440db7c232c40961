package queenslab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import queenslab.account.Instructor;
import queenslab.exercise.Belief;
import queenslab.lab.lesson.PortableLesson;
import queenslab.lab.live.Retention;
import queenslab.lab.results.Course;
import queenslab.lab.results.CourseHome;
import queenslab.lab.roster.Match;
import queenslab.lab.roster.Person;
import queenslab.lab.rules.LabRefusal.Reason;
import queenslab.lab.rules.Limits;
import queenslab.lab.schedule.Schedule;
import queenslab.lab.staff.Rosters;
import queenslab.lab.student.StudentSession;
import queenslab.lab.student.Visitor;
import queenslab.lab.work.Assignment;
import queenslab.lab.work.Attempt;
import queenslab.search.BoardNotation;
import queenslab.settings.TestSettings;
import queenslab.text.Texts;

class CoursesTest extends CourseServices {

    @Test
    void oneCodeOpensEveryLabOnAnyDeviceAlsoAfterARestart() {
        TestLabs.answer(open(first, mias), Belief.CORRECT);
        String code = open(first, mias).state().student().personalCode();
        assertThat(open(second, mias).state().student().personalCode())
                .isEqualTo(code)
                .isEqualTo(member("Mia").personalCode());

        restart();
        Visitor phone = TestLabs.visitor();
        assertThat(seating.enter(first.code(), phone)).isEmpty();
        assertThat(seating.knock(first.code(), phone).title()).isEqualTo("Algorithms");
        seating.resume(second.code(), code, phone);

        assertThat(open(first, phone).state().points()).isEqualTo(10);
        assertThat(home(phone).labs())
                .extracting(CourseHome.Entry::title, CourseHome.Entry::points, CourseHome.Entry::answered)
                .containsExactly(tuple("Week 1", 10.0, 1), tuple("Week 2", null, 0));
    }

    @Test
    void aStudentSeesOnlyTheirOwnWorkAndCannotTakeAnothersSeat() {
        TestLabs.answer(open(first, mias), Belief.CORRECT);
        Visitor noors = comeIn("s2");

        assertThat(home(noors).labs()).extracting(CourseHome.Entry::points).containsOnlyNulls();
        assertThat(open(first, noors).state().reviews()).isEmpty();
        refused(Reason.SEAT_TAKEN, () -> seating.join(second.code(), "s1", TestLabs.visitor()));
        refused(Reason.NOT_ON_ROSTER, () -> seating.join(second.code(), "Someone", TestLabs.visitor()));
    }

    @Test
    void aLabWhoseMoveWasNotSavedOutlivesTheCourse(@Autowired JdbcClient jdbc) {
        Visitor visitor = TestLabs.visitor();
        Lab alone = labs.get(owner, id);
        seating.join(alone.code(), "Pia Unmoved", visitor);
        StudentSession pia = open(alone, visitor);
        jdbc.sql("CREATE UNIQUE INDEX broken ON seat (name) WHERE name = 'Pia Unmoved'")
                .update();
        try {
            refused(Reason.NOT_SAVED, () -> courses().moveIn(owner, courseId, id));
        } finally {
            jdbc.sql("DROP INDEX broken").update();
        }

        labs.delete(owner, courseId);

        assertThat(pia.state().student().name()).isEqualTo("Pia Unmoved");
    }

    @Test
    void aLabExpectsTheCoursesRosterAndHasNoneOfItsOwn() {
        open(first, mias);

        assertThat(teaching.dashboard(owner, first.id()).attendance().absent())
                .extracting(Person::name)
                .containsExactly("Noor", "Oli");
        assertThat(teaching.dashboard(owner, second.id()).attendance().absent()).hasSize(3);
        refused(Reason.IN_COURSE, () -> rosters.importPeople(owner, first.id(), List.of(student("Pia", "s4", ""))));
        refused(
                Reason.IN_COURSE,
                () -> labs.addAssistant(
                        owner, first.id(), people.instructor("helper").username()));
        refused(
                Reason.WRONG_KIND,
                () -> lessons.add(
                        owner, courseId, UUID.randomUUID(), first.items().get(0).activity()));
        assertThat(labs.list(owner)).extracting(Lab.Summary::id).containsExactly(id);
        assertThat(courses().list(owner))
                .extracting(Lab.Summary::id, Lab.Summary::seats, Lab.Summary::enrolled)
                .containsExactly(tuple(courseId, 1, 3));
    }

    @Test
    void theCoursesStaffAreEveryLabsAndTheirOpenPagesHearOfRemoval() {
        Instructor assistant = people.instructor("assistant");
        refused(Reason.NO_SUCH_LAB, () -> courses().get(assistant, courseId));
        refused(Reason.NO_SUCH_LAB, () -> teaching.dashboard(assistant, first.id()));
        labs.addAssistant(owner, courseId, assistant.username());
        restart();
        AtomicInteger calls = new AtomicInteger();
        teaching.onFrame(assistant, first.id(), calls::incrementAndGet);
        teaching.onChange(assistant, first.id(), calls::incrementAndGet);
        assertThat(labs.get(assistant, first.id()).hasOnStaff(assistant)).isTrue();
        refused(Reason.OWNER_ONLY, () -> labs.delete(assistant, first.id()));
        refused(Reason.OWNER_ONLY, () -> labs.delete(assistant, courseId));
        refused(
                Reason.OWNER_ONLY,
                () -> seats.delete(assistant, courseId, member("Mia").seat().seatId()));

        labs.removeAssistant(owner, courseId, assistant.id());
        pass(Duration.ofSeconds(1));

        assertThat(calls).hasValue(2);
        refused(Reason.NO_SUCH_LAB, () -> teaching.dashboard(assistant, first.id()));
    }

    @Test
    void leavingFreeingAndRemovalReachEveryLab() {
        StudentSession inFirst = open(first, mias);
        StudentSession inSecond = open(second, mias);
        TestLabs.answer(inFirst, Belief.CORRECT);
        String lobbySeat = member("Mia").seat().seatId();
        String oldCode = member("Mia").personalCode();

        seats.remove(owner, courseId, lobbySeat);
        refused(Reason.REMOVED, inSecond::state);
        seats.readmit(
                owner,
                first.id(),
                results.sheet(owner, first.id()).students().get(0).student().seatId());
        seats.rename(owner, second.id(), inSecond.state().student(), "Mia R");
        assertThat(inFirst.state().student().name()).isEqualTo("Mia R");

        inFirst.leave();
        refused(Reason.NO_SEAT, inSecond::state);
        seating.resume(first.code(), oldCode, mias);
        String newCode = seats.free(
                owner, first.id(), rosters.list(owner, first.id()).people().get(0), true);
        refused(Reason.NO_SEAT, inSecond::state);
        refused(Reason.WRONG_PERSONAL_CODE, () -> seating.resume(second.code(), oldCode, mias));
        seating.resume(second.code(), newCode, mias);
        assertThat(open(first, mias).state().points()).isEqualTo(10);
    }

    @Test
    void aSectionThatIsRenamedKeepsItsPaceInEveryLab() {
        Visitor noors = comeIn("s2");
        open(first, noors);
        teaching.setClosed(owner, first.id(), "Friday", true);
        teaching.setClosed(owner, second.id(), "Friday", true);
        restart();

        rosters.importPeople(owner, courseId, List.of(student("Noor", "s2", "Fri 14:00")));

        assertThat(home(noors).labs()).allMatch(CourseHome.Entry::closed);
        assertThat(home(noors).graded())
                .as("a lab that is closed until its day does not count")
                .hasSize(1);
        assertThat(home(comeIn("s3")).labs()).allMatch(CourseHome.Entry::closed);
        assertThat(home(mias).labs()).noneMatch(CourseHome.Entry::closed);
    }

    @Test
    void anAttemptProjectedForTheWholeClassReachesASectionAtItsOwnPace() {
        StudentSession mia = open(first, mias);
        TestLabs.answer(mia, Belief.CORRECT);
        teaching.setMode(owner, teaching.dashboard(owner, first.id(), "Tuesday").lab(), Mode.FROZEN);
        Attempt attempt = results.lastAttempt(
                owner, first.id(), seatOf(mia), first.items().get(0).id());

        teaching.project(owner, first.id(), attempt.id());

        assertThat(teaching.projection(owner, first.id(), "Tuesday").attempt()).isEqualTo(attempt);
    }

    @Test
    void closingACourseClosesItsLabs() {
        StudentSession mia = open(first, mias);
        Assignment next = TestLabs.assignment(mia);
        labs.setClosed(owner, courseId, true);

        refused(Reason.CLOSED, () -> mia.submit(next, TestLabs.responseOf(next, Belief.CORRECT)));
        refused(Reason.CLOSED, () -> open(second, mias));
        assertThat(home(mias).labs()).noneMatch(CourseHome.Entry::takesWork);
    }

    @Test
    void anOpenHomePageHearsOfNewRenamedAndReorderedLabs() {
        AtomicInteger calls = new AtomicInteger();
        open(course().lobby(), mias).onChange(calls::incrementAndGet);
        UUID request = UUID.randomUUID();
        List<PortableLesson> third =
                List.of(new PortableLesson("Week 3", BoardNotation.CHESS, ReadyLesson.AI.in(Texts.ENGLISH)));
        Course stale = course();

        for (Runnable change : List.<Runnable>of(
                () -> courses().addLabs(owner, courseId, request, third),
                () -> labs.rename(owner, first, "Warm-up"),
                () -> courses().move(owner, course(), first.id(), 2))) {
            calls.set(0);
            change.run();
            pass(Duration.ofMillis(10));
            assertThat(calls).hasValue(1);
        }
        courses().addLabs(owner, courseId, request, third);

        assertThat(home(mias).labs())
                .extracting(CourseHome.Entry::title)
                .containsExactly("Week 2", "Week 3", "Warm-up");
        refused(Reason.CHANGED, () -> courses().move(owner, stale, second.id(), 0));
        refused(
                Reason.TOO_MANY_LABS,
                () -> courses()
                        .addLabs(
                                owner,
                                courseId,
                                UUID.randomUUID(),
                                Collections.nCopies(Limits.LABS_IN_COURSE - 2, third.get(0))));
        assertThat(course().labs()).hasSize(3);
    }

    @Test
    void aStudentWhoCameInTwiceGetsAllTheirWorkTogether() {
        rosters.clear(owner, courseId, 3);
        Visitor laptop = comeIn("Mia again");
        TestLabs.answer(open(first, mias), Belief.IGNORES_DIAGONALS);
        TestLabs.answer(open(first, laptop), Belief.CORRECT);
        TestLabs.answer(open(second, laptop), Belief.CORRECT);
        rosters.importPeople(owner, courseId, List.of(student("Mia", "s1", "Tuesday")));
        Rosters.Listing roster = rosters.list(owner, courseId);
        seats.match(
                owner,
                courseId,
                List.of(new Match(roster.unmatched().get(0), roster.people().get(0))));

        seats.combine(
                owner,
                courseId,
                new Match(
                        roster.unmatched().get(1),
                        rosters.list(owner, courseId).people().get(0)));

        assertThat(courses().members(owner, courseId)).hasSize(1);
        assertThat(home(laptop)).isEqualTo(home(mias));
        assertThat(home(mias).labs()).extracting(CourseHome.Entry::points).containsExactly(10.0, 10.0);
        assertThat(open(first, mias).state().reviews()).hasSize(2);
        assertThat(open(second, mias).state().student().name()).isEqualTo("Mia");
    }

    @Test
    void deletingAStudentLeavesNothingOfThemInAnyLab() {
        homework()
                .schedule(
                        owner,
                        course(),
                        first.id(),
                        new Schedule(null, at("2026-03-09T17:00"), null, 0, null, null),
                        false);
        homework().extend(owner, course(), first.id(), member("Mia").id(), at("2026-03-11T17:00"));
        StudentSession mia = open(first, mias);
        TestLabs.answer(mia, Belief.CORRECT);
        TestLabs.answer(open(second, mias), Belief.CORRECT);
        TestLabs.answer(open(second, comeIn("s2")), Belief.CORRECT);

        seats.delete(owner, courseId, member("Mia").seat().seatId());

        refused(Reason.NO_SEAT, mia::state);
        assertThat(courses().members(owner, courseId))
                .extracting(each -> each.person().name())
                .containsExactly("Noor", "Oli");
        assertThat(results.sheet(owner, second.id()).students()).hasSize(1);
        assertThat(rowsAbout("seat", "lab_id", first.id())
                        + rowsAbout("extension", "lab_id", first.id())
                        + rowsAbout(
                                "attempt", "activity_id", first.items().get(0).id()))
                .isZero();
        assertThat(rowsAbout("attempt", "activity_id", second.items().get(0).id()))
                .isOne();
    }

    @Test
    void aLabCanBeDeletedAloneAndACourseGoesWithAllItsLabs() {
        StudentSession mia = open(second, mias);
        TestLabs.answer(open(first, mias), Belief.CORRECT);
        TestLabs.answer(mia, Belief.CORRECT);
        labs.delete(owner, first.id());
        assertThat(home(mias).labs()).extracting(CourseHome.Entry::title).containsExactly("Week 2");

        labs.delete(owner, courseId);

        refused(Reason.NO_SEAT, mia::state);
        assertThat(rowsAbout("lab", "id", second.id())
                        + rowsAbout("course", "id", courseId)
                        + rowsAbout("seat", "lab_id", courseId))
                .isZero();
    }

    @Test
    void usingOneLabKeepsTheWholeCourseFromBeingDeletedAsUnused() {
        pass(Duration.ofDays(-2000)); // The labs of other tests, in the same database, are not old by this clock.
        openCourse();
        try (Retention retention = new Retention(rooms, TestSettings.site("queens.delete-labs-after-days", "30"))) {
            pass(Duration.ofDays(29));
            open(second, mias);
            pass(Duration.ofDays(29));
            retention.sweep();
            assertThat(rowsAbout("course_lab", "course_id", courseId)).isEqualTo(2);

            pass(Duration.ofDays(2));
            retention.sweep();
            assertThat(rowsAbout("lab", "id", first.id()) + rowsAbout("lab", "id", courseId))
                    .isZero();
        }
    }

    @Test
    void aCopyKeepsTheTimesOnTheClockAcrossDaylightSavingAndHasNoPeople() {
        labs.addAssistant(owner, courseId, people.instructor("assistant").username());
        homework()
                .schedule(
                        owner,
                        course(),
                        first.id(),
                        new Schedule(null, at("2026-03-09T17:00"), at("2026-03-10T17:00"), 20, null, null),
                        false);
        UUID request = UUID.randomUUID();

        Course copy = courses().copy(owner, request, courseId, "Autumn", 26 * 7);

        assertThat(courses().copy(owner, request, courseId, "Autumn", 26 * 7).id())
                .isEqualTo(copy.id());
        assertThat(copy.labs())
                .extracting(plan -> plan.lab().title(), plan -> plan.lab().schedule())
                .containsExactly(
                        tuple(
                                "Week 1",
                                new Schedule(null, at("2026-09-07T17:00"), at("2026-09-08T17:00"), 20, null, null)),
                        tuple("Week 2", Schedule.NONE));
        assertThat(copy.lobby().assistantIds()).isEmpty();
        assertThat(courses().members(owner, copy.id())).isEmpty();
        assertThat(copy.labs().get(0).lab().code()).isNotEqualTo(first.code());
    }
}
