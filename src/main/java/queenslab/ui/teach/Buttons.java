package queenslab.ui.teach;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;

/** Buttons for parts of a page that change under the pointer. */
final class Buttons {
    private Buttons() {}

    /** It ignores the second half of a double click, which may land on a button that the first has brought up. */
    static Button small(String label, Runnable action) {
        Button button = new Button(label, click -> {
            if (click.getClickCount() < 2) {
                action.run();
            }
        });
        button.addThemeVariants(ButtonVariant.LUMO_SMALL);
        return button;
    }
}
