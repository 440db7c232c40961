package queenslab.ui.explore;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.search.Feature;
import queenslab.search.Search;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SharedMarkup;

/** What the signs on the board mean. It lists only those that the search on show can draw. */
final class Legend extends UnorderedList {
    private @Nullable Search shown;

    Legend() {
        Dom.with(Dom.testId(Dom.styled(this, "legend"), "legend"), "aria-label", text("explore.signs"));
    }

    void show(Search search) {
        if (search.equals(shown)) {
            return;
        }
        shown = search;
        SharedMarkup.fill(this, List.of(search.strategy(), search.hasFixedQueens()), () -> signsOf(search));
    }

    private static List<ListItem> signsOf(Search search) {
        List<ListItem> signs = new ArrayList<>();
        if (search.strategy().has(Feature.TESTS_LATE)) {
            signs.add(sign("queen placed", "placed"));
            signs.add(sign("lifted", "lifted"));
            signs.add(sign("queen attacker", "clashing"));
        } else if (search.strategy().has(Feature.TREE)) {
            signs.add(sign("queen placed", "placed"));
            signs.add(sign("attacked", "attacked"));
            if (search.strategy().has(Feature.SAFE_SQUARES)) {
                signs.add(sign("open", "open"));
            } else {
                signs.add(sign("rejected", "rejected"));
                signs.add(sign("queen attacker", "attacker"));
            }
            if (search.strategy().has(Feature.ARCS)) {
                signs.add(sign("pruned", "pruned"));
            }
            if (search.strategy().has(Feature.BLAME)) {
                signs.add(sign("queen blamed", "blamed"));
            }
            signs.add(sign("lifted", "lifted"));
            signs.add(sign("attacked dead", "dead"));
        } else {
            if (!search.strategy().has(Feature.POPULATION)) {
                signs.add(sign("queen placed", "moved"));
                signs.add(sign("lifted", "left"));
            }
            if (search.strategy().has(Feature.STEEPEST)) {
                signs.add(sign("best", "best"));
            }
            if (search.strategy().has(Feature.TEMPERATURE)) {
                signs.add(sign("rejected", "refused"));
            }
            signs.add(sign("queen attacker", "clashing"));
        }
        if (search.hasFixedQueens()) {
            signs.add(sign("fixed", "fixed"));
        }
        return signs;
    }

    /** The state is a square's look, as board.css draws it. */
    private static ListItem sign(String state, String name) {
        Div sign = div("board sign", Dom.with(new Div(), "data-square", "", "data-state", state));
        return new ListItem(Dom.decorative(sign), new Span(text("explore.sign." + name)));
    }
}
