package queenslab.ui.kit;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEvent;
import queenslab.search.BadInput;
import queenslab.search.Parameters;

/** Says what is wrong with a person's input. Hidden while nothing is. */
public final class ProblemBox extends Div {
    public ProblemBox() {
        Dom.with(Dom.testId(Dom.styled(this, "problem"), "problem"), "role", "alert");
        setVisible(false);
    }

    /** Clears the box, and returns the link's parameters, which list here each value that gives way to its default. */
    public Parameters parametersOf(BeforeEvent navigation) {
        clear();
        return new Parameters(
                navigation.getLocation().getQueryParameters().getParameters(),
                problem ->
                        append(Words.text("problem.defaultUsed", Words.texts().describe(problem))));
    }

    public void show(BadInput problem) {
        show(Words.texts().describe(problem));
    }

    public void show(String message) {
        clear();
        append(message);
    }

    public void append(String message) {
        add(new Paragraph(message));
        setVisible(true);
    }

    public void clear() {
        if (isVisible()) {
            removeAll();
            setVisible(false);
        }
    }
}
