package queenslab.exercise.check;

import java.util.Arrays;

/** A growing list of ints. Ten megabytes can hold millions of numbers, too many to box. */
final class Ints {
    private int[] values = new int[16];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    int get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    int[] slice(int from, int to) {
        return Arrays.copyOfRange(values, from, to);
    }

    void clear() {
        size = 0;
    }
}
