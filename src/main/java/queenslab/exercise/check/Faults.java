package queenslab.exercise.check;

import java.util.List;
import queenslab.search.Square;

/** What the different invalid boards of an output have wrong with them, taken together. */
final class Faults {
    int boards;
    int crowded;
    int unfinished; // and otherwise sound
    int offBoard;
    boolean straight; // an attack along a row or a column
    boolean rising;
    boolean falling;
    boolean nextColumns; // an attack between queens in neighbouring columns
    boolean nextRows;
    int rowsUsed; // a bit for each
    int columnsUsed;

    void add(Placement board) {
        boards++;
        List<Square> queens = board.queens();
        if (queens.size() > board.size()) {
            crowded++;
            return;
        }
        boolean attacked = false;
        for (int i = 0; i < queens.size(); i++) {
            Square queen = queens.get(i);
            if (!queen.isOn(board.size())) {
                offBoard++;
                return;
            }
            rowsUsed |= 1 << queen.row();
            columnsUsed |= 1 << queen.column();
            for (int j = 0; j < i; j++) {
                if (queens.get(j).attacks(queen)) {
                    attacked = true;
                    add(queens.get(j), queen);
                }
            }
        }
        unfinished += attacked ? 0 : 1;
    }

    private void add(Square one, Square other) {
        straight |= one.row() == other.row() || one.column() == other.column();
        rising |= one.difference() == other.difference();
        falling |= one.sum() == other.sum();
        nextColumns |= Math.abs(one.column() - other.column()) == 1;
        nextRows |= Math.abs(one.row() - other.row()) == 1;
    }
}
