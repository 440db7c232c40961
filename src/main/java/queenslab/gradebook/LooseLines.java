package queenslab.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Lines as people type them, in no columns: {@code s001 Zoë Müller}, or {@code Müller, Zoë <zoe@example.edu>}. */
final class LooseLines {
    private static final Pattern BULLET = Pattern.compile("^\\s*(?:\\d{1,4}[.)]\\s|\\d{1,4}、|[-*•]\\s)");

    /** Chinese is typed without spaces, so a number may touch a name. */
    private static final Pattern GAP =
            Pattern.compile("[\\s\\p{Z}<>()（）;；，、|\"]+|(?<=,)|(?<=\\d)(?=\\p{IsHan})|(?<=\\p{IsHan})(?=\\d)");

    private static final Pattern LOOSE_ENDS = Pattern.compile("^[,:–-]+|(?<![,:–-])[,:–-]+$");

    private LooseLines() {}

    /** Sorts each line's words into a name, emails and ids, so that a column can be chosen as for any table. */
    static Table read(String text) {
        AtomicInteger number = new AtomicInteger();
        return Table.of(text.lines().map(line -> row(number.incrementAndGet(), line)), false);
    }

    private static Row row(int number, String line) {
        List<String> name = new ArrayList<>();
        List<String> emails = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        for (String word : GAP.split(BULLET.matcher(line).replaceFirst(""), Table.MAX_COLUMNS)) {
            String bare = trimmed(word);
            if (bare.contains("@")) {
                emails.add(bare);
            } else if (Cells.looksLikeId(bare)) {
                ids.add(bare);
            } else if (!bare.isEmpty()) {
                name.add(word);
            }
        }
        List<String> cells = new ArrayList<>(List.of(trimmed(String.join(" ", name)), String.join(" ", emails)));
        cells.addAll(ids);
        return new Row(number, cells);
    }

    private static String trimmed(String words) {
        return LOOSE_ENDS.matcher(words).replaceAll("");
    }
}
