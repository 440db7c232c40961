package queenslab.ui.lab;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.lab.Activity;
import queenslab.lab.Assignment;
import queenslab.lab.Desk;
import queenslab.lab.Item;
import queenslab.lab.LabRefusal;
import queenslab.lab.Question;
import queenslab.lab.Response;
import queenslab.lab.Review;
import queenslab.lab.StudentState;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.ProblemBox;
import queenslab.ui.kit.Stage;
import queenslab.ui.kit.Words;

/** An activity that takes answers: the form for one attempt, or else what became of the attempts so far. */
final class AnswerPane extends Pane implements Forms.Sink {
    private final Desk desk;
    private final Stage stage;
    private final Runnable redraw;
    private final Span count = Dom.testId(new Span(), "attempt");
    private final Span saved = Dom.with(Dom.testId(Dom.span("seat-draft", ""), "draft"), "role", "status");
    private final Button earlier = new Button(text("seat.earlier"), click -> turnTo(false));
    private final Div status = div("seat-status", count, earlier, saved);
    private final ProblemBox problems = new ProblemBox();
    private final Slot slot = new Slot();
    private final ResultsPanel results;
    private @Nullable StudentState state;
    private @Nullable Component form;

    /** The attempt that the form stands for. It moves on only when the student does, so a second click is no retry. */
    private @Nullable Assignment assignment;

    private boolean answering;
    private BooleanSupplier touched = () -> false;

    /** Whether the last answer was reported as not saved. It may still turn out to have been. */
    private boolean unconfirmed;

    AnswerPane(Desk desk, Stage stage, Runnable redraw) {
        this.desk = desk;
        this.stage = stage;
        this.redraw = redraw;
        results = new ResultsPanel(desk, stage, () -> turnTo(true));
        earlier.addThemeVariants(ButtonVariant.LUMO_SMALL, ButtonVariant.LUMO_TERTIARY_INLINE);
        addClassName("seat-answer");
        add(status, problems, slot);
    }

    @Override
    void show(StudentState now) {
        StudentState before = state;
        state = now;
        Assignment next = now.assignment();
        if (before != null && (before.mode() != now.mode() || before.closed() != now.closed())) {
            problems.clear();
        }
        if (unconfirmed && isAnswered() && answering) {
            problems.clear();
        }
        if (now.item().activity().isPoll()) {
            answering = next != null;
        } else if (answering && isAnswered() && unconfirmed) {
            answering = false; // sending it again, as the student was told to, would use a second attempt
        } else if (answering && isAnswered() && !Forms.isTyped(now.item().activity())) {
            answering = false; // handed in from another tab
        } else if (next != null && (now.reviews().isEmpty() || (before == null && next.draft() != null))) {
            answering = true;
        }
        // With no attempt on offer, a form that is open stays open: what is in it is the student's.
        if (answering && next != null && !next.isSameAs(assignment)) {
            begin(now, next);
        }
        draw(now);
    }

    @Override
    @Nullable
    Pane shelved() {
        return form != null && state != null && holdsWork(form, state) ? this : null;
    }

    @Override
    public void handIn(Response response) {
        if (!answering || assignment == null) {
            return;
        }
        try {
            desk.submit(assignment, response);
        } catch (LabRefusal refusal) {
            if (refusal.reason() == LabRefusal.Reason.NOT_SAVED) {
                unconfirmed = true;
                Dom.update(saved, ""); // "Draft saved" would read as if the answer were
            }
            refused(refusal);
            return;
        }
        answering = false;
        problems.clear();
        redraw.run();
        turnTo(false);
    }

    @Override
    public boolean keep(Response response) {
        Dom.update(saved, "");
        if (!answering || assignment == null || isAnswered()) {
            return false;
        }
        try {
            desk.saveDraft(assignment, response);
        } catch (LabRefusal refusal) {
            refused(refusal);
            return false;
        }
        problems.clear();
        saved.setText(text("seat.draftSaved"));
        return true;
    }

    @Override
    public void refuse(String reason) {
        problems.show(reason);
        Parts.reveal(problems);
    }

    private void refused(LabRefusal refusal) {
        // A search by hand that has gone further in another tab can only be carried on from there.
        if (refusal.reason() == LabRefusal.Reason.STALE
                && assignment != null
                && assignment.question() instanceof Question.Exercise) {
            redraw.run();
            StudentState now = state;
            Assignment next = now == null ? null : now.assignment();
            if (now != null && next != null && answering) {
                begin(now, next);
                draw(now);
            }
        }
        refuse(refusal.describe(Words.texts()));
    }

    private void turnTo(boolean theForm) {
        StudentState now = state;
        if (now == null) {
            return;
        }
        Assignment next = theForm ? now.assignment() : null;
        answering = next != null;
        if (next != null && !next.isSameAs(assignment)) {
            begin(now, next);
        }
        show(now);
        if (answering) {
            Dom.with(count, "tabindex", "-1").getElement().executeJs("this.focus()");
        } else if (form instanceof PollForm ballot && ballot.isAttached()) {
            ballot.focusReceipt();
        } else {
            results.focus();
        }
    }

    /** Typed work carries over to the next attempt, and across a reworded prompt. Anything else is a new variant. */
    private void begin(StudentState now, Assignment next) {
        assignment = next;
        unconfirmed = false;
        problems.clear();
        Dom.update(saved, next.draft() == null ? "" : text("seat.draftRestored"));
        if (form == null || !Forms.isTyped(now.item().activity())) {
            slot.discard(form);
            form = Forms.of(now, next, this, stage);
            Parts.reportBoards(form, desk);
            touched = Parts.watchForEntries(form);
        }
    }

    private void draw(StudentState now) {
        Activity activity = now.item().activity();
        status.setVisible(answering);
        if (answering && assignment != null) {
            int number = assignment.number();
            Dom.update(
                    count,
                    activity.isPoll()
                            ? text("seat.round", number)
                            : text("seat.attemptOf", number, activity.attempts()));
            earlier.setVisible(!activity.isPoll() && !now.reviews().isEmpty());
            results.clear();
            slot.show(form);
        } else if (form instanceof PollForm ballot && awaitedVote(now) instanceof Response.Vote vote) {
            ballot.showSaved(vote.square());
            slot.show(ballot);
        } else {
            results.show(now);
            slot.show(results);
        }
    }

    /** The stored answer to the open form, while the poll is still collecting that round. */
    private @Nullable Response awaitedVote(StudentState now) {
        Assignment mine = assignment;
        if (mine == null
                || now.item().phase() != Item.Phase.COLLECTING
                || now.item().round() != mine.number()) {
            return null;
        }
        return now.reviews().stream()
                .filter(review -> review.number() == mine.number())
                .map(Review::response)
                .findAny()
                .orElse(null);
    }

    /** Anything that is not handed in, or a retry that has been asked for. */
    private boolean holdsWork(Component open, StudentState now) {
        Activity activity = now.item().activity();
        if (!answering && isAnswered()) {
            return Forms.isTyped(activity);
        }
        return touched.getAsBoolean()
                || Parts.hasTextField(open)
                || (!activity.isPoll() && !now.reviews().isEmpty());
    }

    private boolean isAnswered() {
        Assignment mine = assignment;
        return state != null
                && mine != null
                && state.reviews().stream().anyMatch(review -> review.number() == mine.number());
    }
}
