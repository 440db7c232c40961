package queenslab.exercise.check;

import queenslab.search.Search;

/**
 * Checks the output of a program that is meant to print every solution. Nothing is run: the output is only read, in
 * time proportional to its length.
 *
 * <pre>
 * Checker.check(ProgramOutput.of("2 4 1 3\n3 1 4 2"), Known.NOTHING).isRight() // true
 * </pre>
 */
public final class Checker {
    public static final int SMALLEST = 4;
    public static final int LARGEST = Search.LARGEST_FULL_SIZE;

    private Checker() {}

    /** Throws a {@link Refusal} if the size is left open and the boards are too large. */
    public static Verdict check(ProgramOutput output, Known known) {
        Survey survey = new Survey(Sample.of(output.text()), known);
        Ledger ledger = new Ledger(output.text());
        Marker marker = new Marker(survey.size);
        Assembler assembler = new Assembler(survey, ledger, marker);
        PassageReader.read(output.text(), assembler, () -> false);
        return marker.verdict(assembler.finish(), ledger);
    }
}
