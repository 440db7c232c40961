package queenslab.ui.activity.question;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.Scene;
import queenslab.lab.activity.Content;
import queenslab.lab.activity.Participation;
import queenslab.lab.activity.ShortQuestion;
import queenslab.lab.rules.LabRefusal;
import queenslab.search.Board;
import queenslab.ui.activity.ContentEditor;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.PlainSelect;

/** The fields that every {@link ShortQuestion} has: whether it is a poll, and its board. A kind adds those of its answer. */
public abstract class QuestionEditor implements ContentEditor {
    private static final int USUAL_SIZE = 8;

    /** Where a kind puts its own fields. */
    protected final Div answerFields = div("stack");

    private final RadioButtonGroup<Boolean> poll = Choices.segments(
            text("question.use"),
            List.of(false, true),
            voting -> text(voting ? "question.use.poll" : "question.use.alone"));
    private final Checkbox withBoard = new Checkbox(text("question.board"));
    private final PlainSelect<Integer> size = Choices.size(1, Board.MAX_SIZE);
    private final BoardView view = new BoardView();
    private final Div boardFields =
            div("stack", div("row", size, Dom.note(text("question.board.help"))), div("question-board", view));
    private final Div fields = div("stack question-editor", poll, answerFields, withBoard, boardFields);
    private Board board;

    protected QuestionEditor(ShortQuestion task) {
        Assets.load("pages/question");
        board = Objects.requireNonNullElse(task.board(), Board.empty(USUAL_SIZE));
        poll.setValue(task.poll());
        size.setValue(board.size());
        withBoard.setValue(task.board() != null);
        withBoard.addValueChangeListener(change -> show(board));
        Choices.onChoice(
                size,
                other -> show(Board.empty(other)
                        .withAll(board.queens().stream()
                                .filter(queen -> queen.isOn(other))
                                .toList())));
        view.onSquare(square -> show(board.has(square) ? board.without(square.column()) : board.with(square)));
        show(board);
    }

    /** The task, or nothing once the entries have been told of a bad field. It may throw {@link LabRefusal}. */
    protected abstract Optional<Content> read(FormEntries entries, boolean asPoll, @Nullable Board shown);

    @Override
    public final Component fields() {
        return fields;
    }

    @Override
    public final Optional<Content> read(FormEntries entries) {
        try {
            return read(entries, poll.getValue(), withBoard.getValue() ? board : null);
        } catch (LabRefusal refusal) {
            entries.refuse(refusal.describe(Words.texts()));
            return Optional.empty();
        }
    }

    @Override
    public final void onParticipation(Consumer<Participation> listener) {
        Choices.onChoice(poll, voting -> listener.accept(voting ? Participation.VOTING : Participation.MARKED_AT_ONCE));
    }

    private void show(Board edited) {
        board = edited;
        boardFields.setVisible(withBoard.getValue());
        if (withBoard.getValue()) {
            view.show(Scene.of(board).build());
        }
    }
}
