package queenslab.exercise.check;

import java.util.OptionalInt;

/**
 * What the student or the lab has said about the output. What is left open is worked out from the output itself.
 *
 * @param countsFrom the number of the first row: 0 or 1
 */
public record Known(OptionalInt size, OptionalInt countsFrom) {
    public static final Known NOTHING = new Known(OptionalInt.empty(), OptionalInt.empty());

    public Known {
        if (size.orElse(Checker.SMALLEST) < Checker.SMALLEST || size.orElse(Checker.LARGEST) > Checker.LARGEST) {
            throw new IllegalArgumentException(
                    "size must be from " + Checker.SMALLEST + " to " + Checker.LARGEST + ", not " + size.getAsInt());
        }
        if (countsFrom.orElse(0) != 0 && countsFrom.getAsInt() != 1) {
            throw new IllegalArgumentException("counting starts from 0 or 1, not " + countsFrom.getAsInt());
        }
    }

    public Known withSize(int chosen) {
        return new Known(OptionalInt.of(chosen), countsFrom);
    }

    public Known countingFrom(int first) {
        return new Known(size, OptionalInt.of(first));
    }
}
