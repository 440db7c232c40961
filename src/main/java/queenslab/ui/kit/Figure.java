package queenslab.ui.kit;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** One number under its label. Put several in a {@code figures} row. */
public final class Figure extends Div {
    private final Span value = Dom.styled(new Span(), "figure-value");

    /** The test id goes on the element that holds the number alone. */
    public Figure(String label, String testId) {
        addClassName("figure");
        add(Dom.span("caption", label), Dom.testId(value, testId));
    }

    public Figure show(long number) {
        Dom.update(value, Words.number(number));
        return this;
    }
}
