package queenslab.ui.lab;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import queenslab.lab.Limits;
import queenslab.lab.Response;
import queenslab.ui.kit.Dom;

/** An answer in words, saved as it is typed. seat.js holds what the server has not yet confirmed. */
final class WrittenForm extends Div {
    private static final int PAUSE_MILLIS = 800;

    private final TextArea box = new TextArea(text("seat.written"));

    WrittenForm(String start, String storageName, Forms.Sink sink) {
        // No maximum length on the box: it would cut a long paste short without a word.
        box.setValue(start);
        box.setValueChangeMode(ValueChangeMode.LAZY);
        box.setValueChangeTimeout(PAUSE_MILLIS);
        box.addValueChangeListener(change -> {
            showLength();
            if (sink.keep(new Response.Text(box.getValue()))) {
                confirm();
            }
        });
        box.addAttachListener(
                attach -> box.getElement().executeJs("this.dispatchEvent(new Event('restore-text', {bubbles: true}))"));
        showLength();
        addClassNames("seat-written", "card", "stack");
        add(
                Dom.with(box, "data-keep-text", storageName),
                div("row", Parts.primary(text("seat.handIn"), () -> sink.handIn(new Response.Text(box.getValue())))));
    }

    private void confirm() {
        box.getElement()
                .executeJs(
                        "this.dispatchEvent(new CustomEvent('text-saved', {bubbles: true, detail: $0}))",
                        box.getValue());
    }

    private void showLength() {
        String typed = box.getValue();
        box.setHelperText(text("seat.written.length", typed.codePointCount(0, typed.length()), Limits.WRITTEN_ANSWER));
    }
}
