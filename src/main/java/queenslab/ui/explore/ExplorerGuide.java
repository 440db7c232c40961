package queenslab.ui.explore;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.util.List;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SharedMarkup;
import queenslab.ui.kit.widgets.Shortcuts;

/** The keyboard shortcuts, and how to read the tree and the table. */
final class ExplorerGuide extends Div {
    ExplorerGuide(Shortcuts shortcuts) {
        addClassName("guide");
        add(
                div("stack", new H2(text("explore.keys")), shortcuts),
                SharedMarkup.fill(
                        div("stack"),
                        "signs in the tree",
                        () -> List.of(
                                new H2(text("explore.treeSigns")),
                                Dom.span("note", text("explore.treeLegend")),
                                new H2(text("table.families")),
                                Dom.span("note", text("table.familyNote")))));
    }
}
