package queenslab.ui.kit.widgets;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.server.VaadinRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Cookies;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SharedMarkup;

/** A page's keyboard shortcuts and their list. shortcuts.js clicks the button that names the key pressed. */
public final class Shortcuts extends Div {
    private static final String OFF = "off";
    private static final Duration REMEMBERED = Duration.ofDays(365);

    private record Entry(String labelKey, List<String> caps) {}

    private final List<Entry> entries = new ArrayList<>();
    private final UnorderedList list = Dom.styled(new UnorderedList(), "key-list");

    public Shortcuts() {
        Assets.load("kit/shortcuts");
        // WCAG 2.1.4: single keys must be possible to turn off, for people who dictate.
        boolean off =
                Cookies.read(VaadinRequest.getCurrent(), Cookies.SHORTCUTS).anyMatch(OFF::equals);
        Checkbox enabled = new Checkbox(text("controls.useShortcuts"), !off);
        setOff(off);
        enabled.addValueChangeListener(change -> {
            setOff(!change.getValue());
            Cookies.write(Cookies.SHORTCUTS, change.getValue() ? "on" : OFF, REMEMBERED);
        });
        addClassName("shortcuts");
        add(list, enabled);
    }

    /** The keys are named as {@code aria-keyshortcuts} names them. */
    public <C extends Component> C add(C button, String labelKey, String... keys) {
        String[] caps = Arrays.stream(keys).map(Shortcuts::cap).toArray(String[]::new);
        list(labelKey, caps);
        return Dom.with(
                button,
                "aria-keyshortcuts",
                String.join(" ", keys),
                "title",
                text("controls.keyHint", String.join(" / ", caps)));
    }

    /** Only lists keys, for a page whose own script acts on them. */
    public void list(String labelKey, String... caps) {
        entries.add(new Entry(labelKey, List.of(caps)));
        if (isAttached()) {
            showList();
        }
    }

    @Override
    protected void onAttach(AttachEvent event) {
        showList();
    }

    private void showList() {
        SharedMarkup.fill(
                list,
                List.copyOf(entries),
                () -> entries.stream().map(Shortcuts::itemOf).toList());
    }

    private static ListItem itemOf(Entry entry) {
        ListItem item = new ListItem();
        for (String cap : entry.caps()) {
            HtmlContainer key = new HtmlContainer("kbd");
            key.setText(cap);
            item.add(key);
        }
        item.add(new Span(text(entry.labelKey())));
        return item;
    }

    private void setOff(boolean off) {
        getElement().setAttribute("data-shortcuts-off", off);
    }

    private static String cap(String key) {
        return switch (key) {
            case "ArrowRight" -> "→";
            case "ArrowLeft" -> "←";
            case "Space" -> text("controls.space");
            default -> key;
        };
    }
}
