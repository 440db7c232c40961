package queenslab.ui.learn;

import com.vaadin.flow.component.html.Div;

/** The live board of one part of the lesson. It gives nothing away until the reader has made a prediction. */
abstract class Exhibit extends Div {
    Exhibit() {
        addClassNames("stack", "exhibit");
    }

    abstract void reveal();
}
