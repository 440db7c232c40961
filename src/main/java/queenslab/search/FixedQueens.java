package queenslab.search;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the queens that a person pins, and refuses by name any that cannot stand. */
public final class FixedQueens {
    /** The two given queens of the puzzle that Franz Nauck set in 1850. */
    public static final Board NAUCK = parse("b4,d5", 8);

    private FixedQueens() {}

    /** Reads a list such as {@code b4,d5} or {@code B4, D5}, or throws {@link BadInput}. */
    public static Board parse(String text, int size) {
        Board board = Board.empty(size);
        // NFKC turns the full-width letters and commas of a Chinese keyboard into plain ones.
        Matcher words = Pattern.compile("[^\\s,;、]+").matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        while (words.find()) {
            String word = words.group().toLowerCase(Locale.ROOT);
            if (!word.matches("[a-z][0-9]{1,3}")) {
                throw new BadInput("fixed", "notSquare", Parameters.quote(words.group()));
            }
            board = add(board, new Square(word.charAt(0) - 'a' + 1, Integer.parseInt(word.substring(1))));
        }
        return board;
    }

    /** The board with one more fixed queen, or throws {@link BadInput}. */
    public static Board add(Board fixed, Square pin) {
        if (!pin.isOn(fixed.size())) {
            throw new BadInput("fixed", "offBoard", pin, new Square(fixed.size(), fixed.size()));
        }
        if (fixed.has(pin)) {
            throw new BadInput("fixed", "twice", pin);
        }
        for (Square queen : fixed.queens()) {
            queen.lineTo(pin).ifPresent(line -> {
                String key = switch (line.kind()) {
                    case COLUMN -> "sameColumn";
                    case ROW -> "sameRow";
                    case SUM, DIFFERENCE -> "sameDiagonal";
                };
                throw new BadInput("fixed", key, queen, pin);
            });
        }
        return fixed.with(pin);
    }
}
