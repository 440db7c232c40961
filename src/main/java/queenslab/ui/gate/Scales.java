package queenslab.ui.gate;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import java.util.concurrent.atomic.AtomicInteger;
import queenslab.ui.kit.BoardView;

/** Weighs a page by its nodes whenever it gets a new board, so that a large one counts for more than one place. */
final class Scales {
    /** A little over the explorer at size 8, by which the limit is set. */
    private static final int USUAL_NODES = 600;

    private final UI page;
    private final Tab tab;
    private boolean due;

    private Scales(UI page, Tab tab) {
        this.page = page;
        this.tab = tab;
    }

    static void watch(UI page, Tab tab) {
        Scales scales = new Scales(page, tab);
        ComponentUtil.addListener(page, BoardView.Built.class, built -> scales.weighSoon());
        page.addAfterNavigationListener(arrived -> scales.weighSoon());
    }

    private void weighSoon() {
        if (!due) {
            due = true;
            page.beforeClientResponse(page, response -> {
                due = false;
                AtomicInteger nodes = new AtomicInteger();
                page.getElement().getNode().visitNodeTree(node -> nodes.incrementAndGet());
                tab.setExcess(Math.max(0, 100 * nodes.get() / USUAL_NODES - 100));
            });
        }
    }
}
