package queenslab.exercise;

import java.util.List;
import queenslab.search.Action;
import queenslab.search.Board;
import queenslab.search.Recording;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.search.Timeline;

/** One step of a search, by a program or by hand: a {@code PLACE}, a {@code REJECT} or a {@code REMOVE}. */
public record Move(Action action, Square square) {
    public Move {
        if (action != Action.PLACE && action != Action.REJECT && action != Action.REMOVE) {
            throw new IllegalArgumentException("a move must be PLACE, REJECT or REMOVE, not " + action);
        }
    }

    public static Move place(Square square) {
        return new Move(Action.PLACE, square);
    }

    public static Move lift(Square square) {
        return new Move(Action.REMOVE, square);
    }

    /** The board after this move. */
    public Board on(Board board) {
        return switch (action) {
            case PLACE -> board.with(square);
            case REMOVE -> board.without(square.column());
            default -> board;
        };
    }

    /** How many moves two runs make alike before they part, or before one ends. */
    public static int inCommon(List<Move> one, List<Move> other) {
        int alike = 0;
        while (alike < one.size() && alike < other.size() && one.get(alike).equals(other.get(alike))) {
            alike++;
        }
        return alike;
    }

    /** The moves as a timeline, for a player. */
    public static Timeline replay(Board start, List<Move> moves) {
        Recording recording = new Recording(Search.of(start.size()), start);
        for (Move move : moves) {
            switch (move.action) {
                case PLACE -> recording.place(move.square);
                case REMOVE -> recording.remove(move.square.column());
                default -> recording.reject(move.square);
            }
        }
        return recording.timeline();
    }
}
