package queenslab.ui.activity.poll;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;
import queenslab.drawing.Highlight;
import queenslab.drawing.Scene;
import queenslab.lab.activity.Content;
import queenslab.lab.activity.poll.Poll;
import queenslab.lab.rules.LabRefusal;
import queenslab.search.Board;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.ui.activity.ContentEditor;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.PlainSelect;

/** Sets up the board of a poll by clicking on it, and says what the right answer would be. */
final class PollEditor implements ContentEditor {
    private static final int SMALLEST = 4;

    private final PlainSelect<Integer> size = Choices.size(SMALLEST, Search.LARGEST_FULL_SIZE);
    private final BoardView board = new BoardView();
    private final Paragraph outcome = Dom.testId(Dom.paragraph("narration", ""), "poll-outcome");
    private final Div fields;
    private Board start;

    PollEditor(Board first) {
        start = first;
        size.setValue(first.size());
        Choices.onChoice(size, this::resize);
        board.onSquare(square -> show(start.has(square) ? start.without(square.column()) : start.with(square)));
        fields = div(
                "stack",
                div("teach-heading", size, Dom.paragraph("note teach-main", text("teach.edit.pollHelp"))),
                div("player-board", board),
                Dom.with(outcome, "role", "status"));
        show(first);
    }

    @Override
    public Component fields() {
        return fields;
    }

    @Override
    public Optional<Content> read(FormEntries entries) {
        try {
            return Optional.of(new Poll(start));
        } catch (LabRefusal refusal) {
            entries.refuse(refusal.describe(Words.texts()));
            return Optional.empty();
        }
    }

    private void resize(int other) {
        Board resized = Board.empty(other);
        for (Square queen : start.queens()) {
            if (queen.isOn(other)) {
                resized = resized.with(queen);
            }
        }
        show(resized);
    }

    private void show(Board edited) {
        start = edited;
        Scene.Builder scene = Scene.of(start).attacksBetweenQueens();
        try {
            Square answer = new Poll(start).answer();
            scene.highlight(answer, Highlight.HINT);
            Dom.with(outcome, "data-action", "place").setText(text("teach.edit.pollAnswer", answer));
        } catch (LabRefusal refusal) {
            Dom.with(outcome, "data-action", "reject").setText(refusal.describe(Words.texts()));
        }
        board.show(scene.build());
    }
}
