package queenslab.ui.lab;

import com.vaadin.flow.component.html.Div;
import org.jspecify.annotations.Nullable;
import queenslab.lab.StudentState;

/** What a student does in one activity. Coming back to it finds their work as it was left. */
abstract class Pane extends Div {
    /** Called with each new state while the student is on this activity. */
    abstract void show(StudentState state);

    /** What to keep once the student has left. Boards fill the heap, so it is the least that loses no work. */
    abstract @Nullable Pane shelved();
}
