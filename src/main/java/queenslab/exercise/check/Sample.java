package queenslab.exercise.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import queenslab.search.Square;

/** The pieces at the start of an output: enough for a {@link Survey}, and few enough to keep. */
final class Sample implements Pieces {
    private static final int ENOUGH = 20_000;

    final List<int[]> lists = new ArrayList<>();
    final List<String> rows = new ArrayList<>();
    final Map<Notation, List<Square>> queens = new EnumMap<>(Notation.class);

    /** Stretches of lines with one number each. */
    final List<int[]> stacks = new ArrayList<>();

    int emptyLists;

    /** How many lists came before the first gap. */
    int firstBlock;

    private final Ints stack = new Ints();
    private int pieces;

    static Sample of(String text) {
        Sample sample = new Sample();
        PassageReader.read(text, sample, () -> sample.pieces >= ENOUGH);
        sample.boundary();
        return sample;
    }

    private Sample() {}

    @Override
    public void passage(int firstLine, int lastLine, String text) {}

    @Override
    public void numbers(int[] values, boolean packed) {
        endStack();
        if (values.length == 0) {
            emptyLists++;
        } else if (pieces++ < ENOUGH) {
            lists.add(values);
        }
    }

    @Override
    public void lone(int value) {
        pieces++;
        stack.add(value);
    }

    @Override
    public void cells(String row) {
        endStack();
        if (pieces++ < ENOUGH) {
            rows.add(row);
        }
    }

    @Override
    public void queen(Notation notation, int column, int row) {
        endStack();
        if (pieces++ < ENOUGH) {
            queens.computeIfAbsent(notation, unused -> new ArrayList<>()).add(new Square(column, row));
        }
    }

    @Override
    public void gap() {
        if (stack.size() > 1) {
            endStack();
        }
        firstBlock = firstBlock == 0 ? lists.size() : firstBlock;
    }

    @Override
    public void boundary() {
        gap();
        endStack();
    }

    private void endStack() {
        if (stack.size() >= Checker.SMALLEST) {
            stacks.add(stack.slice(0, stack.size()));
        }
        stack.clear();
    }

    @Override
    public void other(LineUse use) {}

    @Override
    public void total() {}
}
