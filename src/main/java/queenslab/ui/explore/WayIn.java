package queenslab.ui.explore;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import java.util.List;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SharedMarkup;

/** The four things that a newcomer is likeliest to have come for. */
final class WayIn extends Nav {
    /** The action plays a first search on this page. */
    WayIn(Runnable watch) {
        NativeButton play = new NativeButton();
        play.addClickListener(click -> watch.run());
        Anchor teach = new Anchor("teach");
        // A private page is loaded afresh, so that a browser can refuse to show it inside a frame.
        teach.setRouterIgnore(true);

        setAriaLabel(text("explore.wayIn"));
        Dom.testId(Dom.styled(this, "way-in"), "way-in");
        add(
                entry(play, "watch"),
                entry(new Anchor("learn"), "learn"),
                entry(new Anchor("code"), "program"),
                entry(teach, "teach"));
    }

    private static <C extends Component> C entry(C control, String name) {
        SharedMarkup.fill(
                control,
                "way in: " + name,
                () -> List.of(
                        Dom.span("way-name", text("explore.wayIn." + name) + " "),
                        Dom.span("caption", text("explore.wayIn." + name + ".note"))));
        return Dom.testId(control, "way-" + name);
    }
}
