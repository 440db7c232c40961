package queenslab.ui.lab;

import com.vaadin.flow.component.html.Div;
import queenslab.lab.StudentState;

/** What a student does in one activity. It lasts as long as the page, so coming back to it finds it as it was left. */
abstract class Pane extends Div {
    /** Called with each new state while the student is on this activity. */
    abstract void show(StudentState state);

    /** Called when the student has left it. It lets go of the components that it can make again, to spare the heap. */
    abstract void rest();
}
