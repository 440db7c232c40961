package queenslab.lab;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.exercise.Answer;
import queenslab.exercise.check.Checker;
import queenslab.exercise.check.Known;
import queenslab.exercise.check.ProgramOutput;
import queenslab.exercise.check.Refusal;
import queenslab.search.Square;

/** What a student hands in, or has done so far. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Response.Vote.class, name = "vote"),
    @JsonSubTypes.Type(value = Response.Exercise.class, name = "exercise"),
    @JsonSubTypes.Type(value = Response.Queens.class, name = "queens"),
    @JsonSubTypes.Type(value = Response.Output.class, name = "output"),
    @JsonSubTypes.Type(value = Response.Text.class, name = "text")
})
public sealed interface Response {
    record Vote(Square square) implements Response {}

    record Exercise(Answer answer) implements Response {}

    /** The student's own queens, oldest first, without the given ones. */
    record Queens(List<Square> placed) implements Response {
        public Queens {
            placed = List.copyOf(placed);
        }
    }

    /** What a program printed, and the number of its first row if the student has said: 0 or 1. */
    record Output(String text, @Nullable Integer countsFrom) implements Response {
        public Output(String text) {
            this(text, null);
        }

        /** The checker's whole report. Throws its {@link Refusal} for an output that cannot be read. */
        public queenslab.exercise.check.Verdict check(int size) {
            Known known = Known.NOTHING.withSize(size);
            return Checker.check(ProgramOutput.of(text), countsFrom == null ? known : known.countingFrom(countsFrom));
        }
    }

    record Text(String text) implements Response {}
}
