package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import java.util.Optional;
import java.util.function.Consumer;
import queenslab.lab.Activity;
import queenslab.lab.Content;
import queenslab.lab.Limits;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.ProblemBox;
import queenslab.ui.kit.Stage;

/** Edits one activity. It stays open, with all that was entered, until the activity has been saved. */
final class ActivityForm extends Div {
    private final Activity before;
    private final ProblemBox problems = new ProblemBox();
    private final TextField title = Entries.limited(new TextField(text("teach.title")), Limits.TITLE);
    private final TextArea prompt = Entries.limited(new TextArea(), Limits.PROMPT);
    private final TextField minutes;
    private final TextField points;
    private final TextField attempts;
    private final ContentEditor task;

    /** The saver may throw {@link LabRefusal}. An activity that has results keeps its task. */
    ActivityForm(Activity before, boolean hasResults, Stage stage, Consumer<Activity> saver, Runnable cancel) {
        this.before = before;
        title.setValue(before.title());
        prompt.setLabel(text(isWritten() ? "teach.edit.question" : "teach.edit.prompt"));
        prompt.setValue(before.prompt());
        prompt.setMinRows(3);
        minutes = Entries.number(
                text("teach.edit.minutes"), text("teach.range", 0, Limits.MINUTES), Integer.toString(before.minutes()));
        points = Entries.number(
                text("teach.edit.points"), text("teach.range", 0, Limits.POINTS), Integer.toString(before.points()));
        attempts = Entries.number(
                text("teach.edit.attempts"),
                text("teach.range", 1, Limits.ATTEMPTS),
                Integer.toString(before.attempts()));
        points.setVisible(before.takesAnswers());
        attempts.setVisible(before.takesAnswers() && !before.isPoll());
        task = hasResults
                ? new ContentEditor.Plain(
                        div(
                                "stack",
                                new Paragraph(ActivityKind.describe(before.content())),
                                Dom.styled(new Paragraph(text("teach.edit.taskFixed")), "replay-answer")),
                        before::content)
                : ContentEditor.of(before.content(), stage);
        Button save = new Button(text("teach.edit.save"), click -> save(saver));
        save.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        Div words = div("stack", title, prompt, div("row teach-fields", minutes, points, attempts));
        if (before.takesAnswers()) {
            words.add(Dom.styled(
                    new Paragraph(text(before.isPoll() ? "teach.edit.pollScoring" : "teach.edit.scoring")), "note"));
        }
        addClassName("activity-form");
        add(
                words,
                div("activity-task", task.fields()),
                div("stack", problems, div("row", save, new Button(text("teach.cancel"), click -> cancel.run()))));
    }

    void focusTitle() {
        title.focus();
    }

    private boolean isWritten() {
        return before.content() instanceof Content.Written;
    }

    private void save(Consumer<Activity> saver) {
        Entries entries = new Entries(problems);
        String name = entries.required(title, Limits.TITLE);
        String words = isWritten() ? entries.required(prompt, Limits.PROMPT) : entries.optional(prompt, Limits.PROMPT);
        int length = entries.whole(minutes, 0, Limits.MINUTES);
        int worth = entries.whole(points, 0, Limits.POINTS);
        int tries = entries.whole(attempts, 1, Limits.ATTEMPTS);
        Optional<Content> content = task.read(entries);
        if (entries.isSound()) {
            LabPage.attempt(
                    problems,
                    () -> saver.accept(new Activity(name, words, length, worth, tries, content.orElseThrow())));
        }
    }
}
