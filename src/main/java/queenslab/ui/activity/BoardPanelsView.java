package queenslab.ui.activity;

import com.vaadin.flow.component.html.Div;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import queenslab.lab.activity.BoardPanels;
import queenslab.playback.Frame;
import queenslab.search.Feature;
import queenslab.ui.kit.panels.Listing.Language;
import queenslab.ui.kit.panels.RecursionPanel;

/** The code, stack and tree that an activity shows beside its board. With none chosen, it builds and draws nothing. */
public final class BoardPanelsView extends Div {
    /** Above this speed nobody can read the panels, so a class is sent only one frame of them in so many. */
    private static final int READABLE_SPEED = 5;

    private static final int FRAMES_A_DRAW = 8;

    private final @Nullable IntConsumer seek;
    private BoardPanels chosen = BoardPanels.NONE;
    private @Nullable RecursionPanel panel;
    private int fastFrames;

    /** A click in the tree asks for a step, if the reader may steer the board. */
    public BoardPanelsView(@Nullable IntConsumer seek) {
        this.seek = seek;
        setVisible(false);
    }

    public void choose(BoardPanels wanted) {
        if (!wanted.equals(chosen)) {
            chosen = wanted;
            panel = null;
            removeAll();
            setVisible(false);
        }
    }

    /** Shows the frame of a shared board, which is pushed many times a second. */
    public void follow(Frame frame) {
        if (panel == null || !frame.running() || frame.speed() <= READABLE_SPEED || ++fastFrames % FRAMES_A_DRAW == 0) {
            show(frame);
        }
    }

    public void show(Frame frame) {
        if (chosen.equals(BoardPanels.NONE)) {
            return;
        }
        setVisible(chosen.code() != BoardPanels.Code.NONE
                || frame.search().strategy().has(Feature.TREE));
        if (panel == null) {
            panel = build();
            addClassNames("card", "board-panels");
            add(panel);
        }
        panel.show(frame);
    }

    private RecursionPanel build() {
        Language language = switch (chosen.code()) {
            case NONE, PSEUDOCODE -> Language.PSEUDOCODE;
            case JAVA -> Language.JAVA;
            case PYTHON -> Language.PYTHON;
            case PASCAL -> Language.PASCAL;
        };
        RecursionPanel made = new RecursionPanel();
        if (chosen.code() != BoardPanels.Code.NONE) {
            made.withCode(language);
        }
        if (chosen.stack()) {
            made.withStack(language);
        }
        return chosen.tree() ? made.withTree(seek) : made;
    }
}
