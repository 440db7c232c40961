package queenslab.ui.kit.widgets;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/** One number under its label. Put several in a {@code figures} row. */
public final class LabelledNumber extends Div {
    private final Span value = Dom.styled(new Span(), "figure-value");

    /** The test id goes on the element that holds the number alone. */
    public LabelledNumber(String label, String testId) {
        Assets.load("kit/widgets");
        addClassName("figure");
        add(Dom.span("caption", label), Dom.testId(value, testId));
    }

    /** The element that holds the number alone. */
    public Span value() {
        return value;
    }

    public LabelledNumber show(long number) {
        return show(Words.number(number));
    }

    /** Shows a figure that is already written, such as a percentage. */
    public LabelledNumber show(String figure) {
        Dom.update(value, figure);
        return this;
    }
}
