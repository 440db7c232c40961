package queenslab.ui.kit;

import com.vaadin.flow.component.html.RangeInput;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.function.IntConsumer;

/** A slider over the whole numbers from 0, which reports while it is being dragged. */
public final class Slider extends RangeInput {
    private static final int REPORT_MILLIS = 70;

    public Slider(String label, IntConsumer moved) {
        super(ValueChangeMode.TIMEOUT);
        setValueChangeTimeout(REPORT_MILLIS);
        setAriaLabel(label);
        // A first value of 0 is no change, so it is never sent, and the browser would start halfway.
        getElement().setAttribute("value", "0");
        addValueChangeListener(change -> {
            if (change.isFromClient()) {
                moved.accept(change.getValue().intValue());
            }
        });
    }

    public void show(int value, int max, String inWords) {
        boolean rescaled = max != getMax();
        setMax(max);
        setValue((double) value);
        Dom.with(this, "aria-valuetext", inWords);
        if (rescaled) {
            // The browser may get the value before the new max, and cut it to the old one.
            getElement().executeJs("this.value = $0", value);
        }
    }
}
