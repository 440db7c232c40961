package queenslab.lab;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.exercise.Answer;
import queenslab.exercise.BugTask;
import queenslab.exercise.GiveMarksTask;
import queenslab.exercise.Move;
import queenslab.exercise.NameMarkTask;
import queenslab.exercise.PredictTask;
import queenslab.exercise.SafeSquaresTask;
import queenslab.exercise.Task;
import queenslab.exercise.TraceTask;
import queenslab.exercise.Turn;
import queenslab.search.Board;
import queenslab.search.Square;

/** A small picture of a student's board. Queens may share a column, as they can in a puzzle. */
public record Sketch(int size, List<Square> queens) {
    public Sketch {
        queens = List.copyOf(queens);
    }

    public static Sketch of(Board board) {
        return new Sketch(board.size(), board.queens());
    }

    /** The board of a question with the work done on it, or null if it has none. */
    public static @Nullable Sketch of(Question question, @Nullable Response work) {
        if (question instanceof Question.Puzzle puzzle) {
            return of(puzzle.given()).plus(work instanceof Response.Queens queens ? queens.placed() : List.of());
        } else if (question instanceof Question.Poll poll) {
            return of(poll.start()).plus(work instanceof Response.Vote vote ? List.of(vote.square()) : List.of());
        } else if (question instanceof Question.Exercise exercise) {
            return work instanceof Response.Exercise given && given.answer() instanceof Answer.Prediction prediction
                    ? of(prediction.board())
                    : of(boardOf(exercise.task(), Marker.turns(work)));
        }
        return null;
    }

    private static Board boardOf(Task task, List<Turn> turns) {
        if (task instanceof TraceTask trace) {
            List<Move> moves = trace.moves();
            Board board = trace.start();
            for (int move = 0; move < turns.size() && turns.get(move).tries().contains(moves.get(move)); move++) {
                board = moves.get(move).on(board);
            }
            return board;
        } else if (task instanceof PredictTask predict) {
            return predict.start();
        } else if (task instanceof SafeSquaresTask safe) {
            return safe.board();
        } else if (task instanceof NameMarkTask name) {
            return name.board();
        } else if (task instanceof GiveMarksTask give) {
            return Board.empty(give.size()).with(give.queen());
        }
        return ((BugTask) task).start();
    }

    private Sketch plus(List<Square> more) {
        return new Sketch(
                size, Stream.concat(queens.stream(), more.stream()).distinct().toList());
    }
}
