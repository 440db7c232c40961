package queenslab.lab;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import queenslab.exercise.Task;
import queenslab.search.Board;

/** What one student is asked in one attempt. It is stored with the attempt, and is enough to mark and replay it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Question.Poll.class, name = "poll"),
    @JsonSubTypes.Type(value = Question.Exercise.class, name = "exercise"),
    @JsonSubTypes.Type(value = Question.Puzzle.class, name = "puzzle"),
    @JsonSubTypes.Type(value = Question.Program.class, name = "program"),
    @JsonSubTypes.Type(value = Question.Written.class, name = "written")
})
public sealed interface Question {
    /** Answered by a {@link Response.Vote}. */
    record Poll(Board start) implements Question {}

    /** Answered by a {@link Response.Exercise}. */
    record Exercise(Task task) implements Question {}

    /** Answered by {@link Response.Queens}. */
    record Puzzle(Board given) implements Question {}

    /** Answered by a {@link Response.Output}. */
    record Program(int size) implements Question {}

    /** Answered by a {@link Response.Text}. */
    record Written(String prompt) implements Question {}
}
