package queenslab.bench.baseline;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Route;
import org.jspecify.annotations.Nullable;
import queenslab.bench.client.Boards;

/** A bare board, a step counter and one button. Its steps are looked up, so searching costs it nothing. */
@Route("")
public class BaselineView extends Div implements BeforeEnterObserver {
    private static final int SIZE = 8;
    private static final long STEP_MILLIS = 100;
    private static final Boards BOARDS = new Boards(SIZE);

    private final Div board = new Div();
    private final Div[][] squares = new Div[SIZE][SIZE];
    private final Span counter = new Span();
    private final Button run = new Button("Run");
    private @Nullable Thread solver;
    private int step;

    public BaselineView() {
        for (int row = SIZE - 1; row >= 0; row--) {
            for (int column = 0; column < SIZE; column++) {
                Div square = new Div();
                square.getElement().setAttribute("data-square", "" + (char) ('a' + column) + (row + 1));
                squares[column][row] = square;
                board.add(square);
            }
        }
        board.getElement().setAttribute("data-testid", "board");
        counter.getElement().setAttribute("data-testid", "step");
        run.addClickListener(click -> setRunning(solver == null));
        addDetachListener(detach -> setRunning(false));
        add(board, counter, run);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        step = Integer.parseInt(event.getLocation()
                .getQueryParameters()
                .getSingleParameter("step")
                .orElse("0"));
        draw();
    }

    private void setRunning(boolean running) {
        if (solver != null) {
            solver.interrupt();
            solver = null;
        }
        if (running) {
            UI ui = UI.getCurrent();
            solver = new Thread(() -> solve(ui));
            solver.start();
        }
        run.setText(running ? "Pause" : "Run");
    }

    @SuppressWarnings("FutureReturnValueIgnored") // as in Vaadin's own examples
    private void solve(UI ui) {
        try {
            while (true) {
                Thread.sleep(STEP_MILLIS);
                ui.access(() -> {
                    step++;
                    draw();
                });
            }
        } catch (InterruptedException | UIDetachedException stopped) {
            // Paused or closed.
        }
    }

    private void draw() {
        String queens = BOARDS.at(step);
        for (int column = 0; column < SIZE; column++) {
            for (int row = 0; row < SIZE; row++) {
                boolean queen = queens.charAt(2 * column) == '1' + row;
                squares[column][row].getElement().setAttribute("data-state", queen ? "queen" : "empty");
            }
        }
        board.getElement().setAttribute("data-queens", queens);
        counter.setText(Integer.toString(step));
    }
}
