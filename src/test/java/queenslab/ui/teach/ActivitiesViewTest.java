package queenslab.ui.teach;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.button.Button;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queenslab.exercise.Belief;
import queenslab.exercise.Kind;
import queenslab.exercise.Level;
import queenslab.lab.Activity;
import queenslab.lab.Content;
import queenslab.lab.Item;
import queenslab.lab.TestLabs;
import queenslab.lab.TestLabs.Classroom;
import queenslab.search.Board;
import queenslab.search.Search;

class ActivitiesViewTest extends ManagingTest {
    private static final String SAFE = "“Find the safe squares”";

    private Classroom openEditor(String... students) {
        Classroom room = ownLab(students);
        visit(room, "activities");
        return room;
    }

    private Activity last(Classroom room) {
        List<Item> items = stored(room).items();
        return items.get(items.size() - 1).activity();
    }

    @Test
    void editsAnActivityAndItsTotals() {
        Classroom room = openEditor();
        assertThat(textOf("totals")).isEqualTo("9 activities · 50 minutes · 10 points");
        pressNamed("Edit " + SAFE);
        enter("Title", MARKUP);
        enter("Instructions", MARKUP);
        enter("Minutes", "１５");
        enter("Points", "7");
        enter("Attempts", "1");
        enter("Exercise", Kind.MARKS);
        enter("Level", Level.HARD);
        press("Save");

        assertThat(stored(room).items().get(1).activity())
                .isEqualTo(new Activity(MARKUP, MARKUP, 15, 7, 1, new Content.Exercise(Kind.MARKS, Level.HARD)));
        assertThat(textsOf("activity").get(1)).contains(MARKUP, "15 min · 7 points · 1 attempt");
        assertThat(textOf("totals")).isEqualTo("9 activities · 60 minutes · 15 points");
    }

    @Test
    void everyBadFieldIsNamedAndNothingIsLost() {
        Classroom room = openEditor();
        press("Written answer");
        enter("Title", "Why?");
        enter("Minutes", "soon");
        enter("Attempts", "0");
        press("Save");

        assertThat(textOf("problem"))
                .contains("Question cannot be empty", "Minutes must be a whole number from 0 to 180", "Attempts must");
        assertThat(typedIn("Title")).isEqualTo("Why?");
        assertThat(_find(Button.class, spec -> spec.withText("Edit")))
                .isNotEmpty()
                .noneMatch(Button::isEnabled);
        assertThat(stored(room).items()).hasSize(9);
    }

    @ParameterizedTest
    @EnumSource(ActivityKind.class)
    void addsEachKind(ActivityKind kind) {
        Classroom room = openEditor();
        press(kind.label());
        enter(kind == ActivityKind.WRITTEN ? "Question" : "Instructions", "Think first.");
        press("Save");

        assertThat(stored(room).items()).hasSize(10);
        assertThat(last(room).prompt()).isEqualTo("Think first.");
        assertThat(last(room).content()).isEqualTo(kind.blank().content());
    }

    @Test
    void aPositionToWatchIsChosenByNumberOrByStepping() {
        Classroom room = openEditor();
        press("Watch a search");
        enter("Size", 4);
        enter("Start at step", "9999");
        assertThat(textOf("problem")).contains("past the end");
        enter("Start at step", "3");
        press("Step");
        assertThat(queens()).isEqualTo("1 3 0 0");
        enter("Fixed queens", "a1,b2");
        press("Save");
        assertThat(textOf("problem")).contains("a1 and b2 attack each other");
        enter("Fixed queens", "");
        press("Save");

        assertThat(last(room).content()).isEqualTo(new Content.Watch(Search.of(4), 4));
    }

    @Test
    void aPollIsSetUpOnTheBoard() {
        Classroom room = openEditor();
        press("Prediction poll");
        enter("Size", 4);
        press("Save");
        assertThat(textOf("problem")).startsWith("A poll needs safe queens");
        clickSquare("d2");
        assertThat(textOf("poll-outcome")).isEqualTo("The right answer is b4.");
        press("Save");

        assertThat(last(room).content()).isEqualTo(new Content.Poll(Board.of(1, 3, 0, 0)));
    }

    @Test
    void reordersAndRemoves() {
        Classroom room = openEditor();
        pressNamed("Move " + SAFE + " up");
        pressNamed("Move " + SAFE + " up");
        assertThat(textsOf("activity-title")).startsWith("Find the safe squares", "Four queens, step by step");
        pressNamed("Move " + SAFE + " down");
        assertThat(textOf("notice")).isEqualTo(SAFE + " is number 2 of 9.");

        pressNamed("Remove " + SAFE);
        assertThat(stored(room).items()).hasSize(9);
        press("Remove the activity");
        assertThat(textsOf("activity-title")).hasSize(8).doesNotContain("Find the safe squares");
    }

    @Test
    void releasesWorkedAnswers() {
        Classroom room = openEditor();
        enter("Release worked answers for " + SAFE, true);

        assertThat(stored(room).items())
                .filteredOn(Item::released)
                .containsExactly(stored(room).items().get(1));
    }

    @Test
    void resultsKeepTheTaskButNotItsPoints() {
        Classroom room = openEditor("Ada");
        pressNamed("Edit " + SAFE);
        enter("Level", Level.HARD);
        goTo(room, Content.Exercise.class);
        TestLabs.answer(room.desks().get(0), Belief.CORRECT);
        press("Save");
        assertThat(textOf("problem")).startsWith("Students have results in this activity");

        press("Cancel");
        assertThat(textsOf("activity").get(1)).contains("Has results").doesNotContain("Remove");
        pressNamed("Edit " + SAFE);
        assertThat(textsOf("activity").get(1)).contains("the task cannot change");
        enter("Points", "5");
        press("Save");
        assertThat(results.sheet(room.owner(), room.id()).students().get(0).points())
                .isEqualTo(5);
    }
}
