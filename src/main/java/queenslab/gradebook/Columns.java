package queenslab.gradebook;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the columns that could hold each field. Where there are several, it leaves the choice to a person. */
final class Columns {
    private static final Pattern WORDS = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Pd} .,'’·・]*");
    private static final Pattern MARK_OR_DATE = Pattern.compile("\\d{1,3}\\.\\d+|\\d{1,4}[-./]\\d\\d?[-./]\\d{1,4}");
    private static final Pattern LOGIN = Pattern.compile("[a-z][a-z._-]*");
    private static final Pattern WHOLE_NAME = Pattern.compile(".* .*|\\p{IsHan}{2,}");

    private final List<Row> body;
    private final Map<Field, List<Integer>> found = new EnumMap<>(Field.class);

    private Columns(List<Row> body) {
        this.body = body;
    }

    static Map<Field, List<Integer>> byTitle(Row header, List<Row> body) {
        Columns columns = new Columns(body);
        List<String> titles = IntStream.range(0, header.cells().size())
                .mapToObj(column -> Headings.spelling(header.cell(column)))
                .toList();
        boolean canvas = titles.contains("id")
                && (titles.contains("sisuserid")
                        || titles.contains("sisloginid")
                        || body.stream().anyMatch(Reading::isPointsRow));
        if (canvas) {
            columns.offer(Field.CANVAS_ID, List.of(titles.indexOf("id")));
            columns.offer(Field.SECTION, titles.contains("section") ? List.of(titles.indexOf("section")) : List.of());
        }
        for (boolean vague : List.of(false, true)) {
            for (Field field : Field.values()) {
                if (vague && field == Field.NAME && columns.hasBothNames()) {
                    // Beside them, "Student" is likelier to hold an id.
                    continue;
                }
                Headings.Meaning wanted = new Headings.Meaning(field, vague);
                columns.offer(
                        field,
                        columns.free(
                                titles.size(),
                                column -> Headings.meaning(header.cell(column))
                                        .filter(wanted::equals)
                                        .isPresent()));
            }
        }
        columns.pairNames(Field.FIRST_NAME, Field.LAST_NAME);
        columns.pairNames(Field.LAST_NAME, Field.FIRST_NAME);
        if (!canvas) {
            // Under a title that is not known, a short number is likelier a mark than an id.
            columns.guessWhatIsMissing(4);
        }
        return columns.found;
    }

    static Map<Field, List<Integer>> byContent(List<Row> body) {
        Columns columns = new Columns(body);
        columns.guessWhatIsMissing(1);
        return columns.found;
    }

    private boolean hasBothNames() {
        return found.containsKey(Field.FIRST_NAME) && found.containsKey(Field.LAST_NAME);
    }

    /** Beside "Vorname", "Name" is the last name. Beside "Apellidos", "Nombre" is the first. */
    private void pairNames(Field present, Field absent) {
        List<Integer> name = found.getOrDefault(Field.NAME, List.of());
        List<Integer> part = found.getOrDefault(present, List.of());
        if (name.size() == 1 && part.size() == 1 && !found.containsKey(absent)) {
            long whole = body.stream()
                    .filter(row -> row.cell(name.get(0)).contains(row.cell(part.get(0))))
                    .count();
            if (whole * 2 <= body.size()) {
                found.put(absent, name);
                found.remove(Field.NAME);
            }
        }
    }

    private void guessWhatIsMissing(int shortestId) {
        boolean keyed = found.keySet().stream().anyMatch(Field::isKey);
        offer(Field.EMAIL, holding(Cells::looksLikeEmail));
        if (!keyed) {
            List<Integer> ids = holding(cell -> cell.length() >= shortestId
                    && Cells.looksLikeId(cell)
                    && !MARK_OR_DATE.matcher(cell).matches());
            List<Integer> real = ids.stream().filter(id -> !countsRows(id)).toList();
            offer(Field.STUDENT_ID, real.isEmpty() && !found.containsKey(Field.EMAIL) ? ids : real);
        }
        if (found.keySet().stream().noneMatch(Field::isName)) {
            guessNames();
        }
        if (found.keySet().stream().noneMatch(Field::isKey)) {
            offer(Field.USERNAME, holding(LOGIN.asMatchPredicate()));
        }
    }

    private void guessNames() {
        List<Integer> words = holding(WORDS.asMatchPredicate());
        if (words.isEmpty()) {
            return;
        }
        int first = words.get(0);
        if (words.contains(first + 1)
                && !mostly(first, WHOLE_NAME.asMatchPredicate())
                && !mostly(first + 1, LOGIN.asMatchPredicate())) {
            boolean chinese = mostly(first, Names::isEastAsian);
            offer(chinese ? Field.LAST_NAME : Field.FIRST_NAME, List.of(first));
            offer(chinese ? Field.FIRST_NAME : Field.LAST_NAME, List.of(first + 1));
        } else {
            offer(Field.NAME, List.of(first));
        }
    }

    /** The first offer for a field stands. An empty column, or a copy of another, is no rival. */
    private void offer(Field field, List<Integer> candidates) {
        if (!candidates.isEmpty()) {
            Set<List<String>> seen = new HashSet<>(Set.of(List.of()));
            List<Integer> different = new ArrayList<>();
            for (int column : candidates) {
                if (seen.add(cells(column))) {
                    different.add(column);
                }
            }
            found.putIfAbsent(field, different.isEmpty() ? candidates.subList(0, 1) : different);
        }
    }

    private List<Integer> holding(Predicate<String> kind) {
        int width = body.stream().mapToInt(Row::width).max().orElse(0);
        return free(width, column -> mostly(column, kind));
    }

    private List<Integer> free(int width, Predicate<Integer> fits) {
        return IntStream.range(0, width)
                .boxed()
                .filter(column -> found.values().stream().noneMatch(taken -> taken.contains(column)))
                .filter(fits)
                .toList();
    }

    private boolean mostly(int column, Predicate<String> kind) {
        List<String> cells = cells(column);
        return cells.stream().filter(kind).count() * 2 > cells.size();
    }

    private boolean countsRows(int column) {
        return cells(column)
                .equals(IntStream.rangeClosed(1, body.size())
                        .mapToObj(String::valueOf)
                        .toList());
    }

    private List<String> cells(int column) {
        return body.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
