package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.lab.Attempt;
import queenslab.ui.kit.Choices;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.ProblemBox;

/** Marks one written answer with one click or key, and saves it at once. */
final class MarkPicker extends Div {
    private static final List<Integer> MARKS = List.of(0, 25, 50, 75, 100);

    private final Span state = Dom.with(Dom.span("note", ""), "role", "status");
    private @Nullable Integer saved;

    /** The saver may throw {@link LabRefusal}. */
    MarkPicker(String label, Attempt attempt, Consumer<Integer> saver) {
        saved = attempt.marking().percent();
        List<Integer> marks = Stream.concat(MARKS.stream(), Stream.ofNullable(saved))
                .distinct()
                .sorted()
                .toList();
        RadioButtonGroup<Integer> mark = Choices.segments(label, marks, each -> text("practice.percent", each));
        mark.setValue(saved);
        ProblemBox problems = new ProblemBox();
        Choices.onChoice(mark, percent -> {
            if (LabPage.attempt(problems, () -> saver.accept(percent))) {
                saved = percent;
                state.setText(text("teach.mark.saved"));
            } else {
                mark.setValue(saved);
                state.setText("");
            }
        });
        addClassName("mark-picker");
        add(div("row", mark, state), problems);
    }
}
