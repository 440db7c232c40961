package queenslab.lab;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import queenslab.exercise.Kind;
import queenslab.exercise.Level;
import queenslab.exercise.check.Checker;
import queenslab.exercise.puzzle.Puzzles;
import queenslab.lab.LabRefusal.Reason;
import queenslab.search.Board;
import queenslab.search.Search;
import queenslab.search.Timeline;

/** What students do in an activity. The names of the kinds and components are stored, so they must not change. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Content.Watch.class, name = "watch"),
    @JsonSubTypes.Type(value = Content.Poll.class, name = "poll"),
    @JsonSubTypes.Type(value = Content.Exercise.class, name = "exercise"),
    @JsonSubTypes.Type(value = Content.Puzzle.class, name = "puzzle"),
    @JsonSubTypes.Type(value = Content.Program.class, name = "program"),
    @JsonSubTypes.Type(value = Content.Written.class, name = "written")
})
public sealed interface Content {
    /** Watch a search from a step. There is nothing to hand in. */
    record Watch(Search search, int step) implements Content {
        public Watch {
            Limits.range(step, 0, Timeline.MAX_STEPS);
        }
    }

    /** Vote for the square of the next placement, given a board that plain backtracking has just placed a queen on. */
    record Poll(Board start) implements Content {
        public Poll {
            int queens = start.queens().size();
            LabRefusal.unless(
                    queens > 0
                            && queens < start.size()
                            && start.queens().get(queens - 1).column() == queens
                            && start.attackingPairs() == 0
                            && Marker.nextPlacement(start).isPresent(),
                    Reason.BAD_POLL);
        }
    }

    /** An exercise, with a variant for each student and attempt. */
    record Exercise(Kind kind, Level level) implements Content {}

    /** Complete a board, with given queens drawn for each student and attempt. */
    record Puzzle(int size) implements Content {
        public Puzzle {
            Limits.range(size, Puzzles.SMALLEST, Puzzles.LARGEST);
        }
    }

    /** Hand in the output of a program that prints every solution. */
    record Program(int size) implements Content {
        public static final int SMALLEST = Checker.SMALLEST;

        /** The largest whose solutions, drawn as grids, fit in {@link Limits#PROGRAM_OUTPUT}. */
        public static final int LARGEST = 10;

        public Program {
            Limits.range(size, SMALLEST, LARGEST);
        }
    }

    /** Answer the activity's prompt in words, for the staff to mark. */
    record Written() implements Content {}
}
