package queenslab.ui.gate;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import queenslab.limits.Busy;
import queenslab.ui.internals.VaadinPages;
import queenslab.ui.kit.board.BoardAdmission;

/**
 * Weighs a page by its nodes whenever it gets a new board, so that a large one counts for more than one place. A
 * visitor's page may grow only while a new visitor would be let in.
 */
final class PageWeigher {
    /** A page of this size takes one place. It is a little over the explorer at size 8, on which the limit is based. */
    static final int USUAL_NODES = 320;

    /** What a view is taken to have besides its squares, until it has been built and counted. */
    private static final int NODES_BESIDE_A_BOARD = 230;

    private final UI ui;
    private final BrowserSession browser;
    private final OpenPage page;
    private boolean due;
    private boolean inLab;

    /** The number of nodes at the last count, plus the squares that have been admitted since. */
    private int nodes;

    private PageWeigher(UI ui, BrowserSession browser, OpenPage page) {
        this.ui = ui;
        this.browser = browser;
        this.page = page;
    }

    static void watch(UI ui, BrowserSession browser, OpenPage page) {
        PageWeigher weigher = new PageWeigher(ui, browser, page);
        ComponentUtil.addListener(ui, BoardAdmission.Wanted.class, weigher::decide);
        // A view builds its boards before the navigation ends, and so before the OpenPage knows its new path.
        ui.addBeforeEnterListener(
                entering -> weigher.enter(entering.getLocation().getPath()));
        ui.addAfterNavigationListener(arrived -> weigher.weighSoon());
    }

    private void enter(String path) {
        inLab = path.startsWith("join/");
        if (!path.equals(page.path)) {
            nodes = Math.min(nodes, NODES_BESIDE_A_BOARD); // The view that is being left is about to go.
        }
    }

    private void decide(BoardAdmission.Wanted wanted) {
        weighSoon();
        if (wanted.squares() == 0 || inLab || browser.isSignedIn() || page.grow(excessOf(nodes + wanted.squares()))) {
            nodes += wanted.squares();
        } else {
            Busy.count("large-boards");
            wanted.refuse();
        }
    }

    private void weighSoon() {
        if (!due) {
            due = true;
            ui.beforeClientResponse(ui, response -> {
                due = false;
                nodes = VaadinPages.countNodes(ui);
                page.setExcess(excessOf(nodes));
            });
        }
    }

    /** What a page weighs beyond its one place, in hundredths of a place. */
    private static int excessOf(int nodes) {
        return Math.max(0, 100 * nodes / USUAL_NODES - 100);
    }
}
