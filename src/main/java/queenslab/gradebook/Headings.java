package queenslab.gradebook;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the titles of columns mean. The spellings are in {@code gradebook/headings.properties}. */
final class Headings {
    /** @param vague whether it gives way to a plainer title, as "ID" does to "Student ID" */
    record Meaning(Field field, boolean vague) {}

    private static final int LONGEST = 80;
    private static final Pattern NOT_SPELLING = Pattern.compile("[^\\p{L}\\p{N}]");

    /** Splits a title that has a note or a translation: "Email (school)", "学号 Student ID". */
    private static final Pattern PARTS =
            Pattern.compile("[/(（\\[]|(?<=\\p{IsHan}) ?(?=[A-Za-z])|(?<=[A-Za-z]) ?(?=\\p{IsHan})");

    private static final Map<String, Meaning> MEANINGS = load();

    private Headings() {}

    /** The row that names most fields. */
    static Optional<Row> find(List<Row> head) {
        return head.stream()
                .filter(row -> count(row) > 1 || meanings(row).anyMatch(only -> isEnough(only, row)))
                .max(Comparator.comparingInt(Headings::count));
    }

    static int count(Row row) {
        return (int) meanings(row).map(Meaning::field).distinct().count();
    }

    static Optional<Meaning> meaning(String title) {
        if (title.length() > LONGEST) {
            return Optional.empty();
        }
        Meaning whole = MEANINGS.get(spelling(title));
        if (whole != null) {
            return Optional.of(whole);
        }
        // A person's own cell can start with a title too, as in "学生s001".
        return title.chars().anyMatch(each -> Character.isDigit(each) || each == '@')
                ? Optional.empty()
                : PARTS.splitAsStream(title)
                        .findFirst()
                        .map(first -> MEANINGS.get(spelling(first)))
                        .map(meaning -> new Meaning(meaning.field(), true));
    }

    /** Without case, accents, spaces or punctuation. "Student #" is a number, though, and not a student. */
    static String spelling(String title) {
        return NOT_SPELLING
                .matcher(Normalizer.normalize(title.replace("º", "").replaceFirst("#$", "no"), Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static Stream<Meaning> meanings(Row row) {
        return IntStream.range(0, row.cells().size())
                .mapToObj(column -> meaning(row.cell(column)))
                .flatMap(Optional::stream);
    }

    /** One word need not make a header: "Student" may be somebody's role, and "Names" the list's title. */
    private static boolean isEnough(Meaning only, Row row) {
        return only.field().isKey()
                ? !only.vague() || !Cells.identifiesSomeone(row)
                : !only.vague() && row.width() > 1 && !Cells.identifiesSomeone(row);
    }

    private static Map<String, Meaning> load() {
        Properties lists = new Properties();
        try (Reader in = new InputStreamReader(
                Objects.requireNonNull(Headings.class.getResourceAsStream("/gradebook/headings.properties")),
                StandardCharsets.UTF_8)) {
            lists.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, Meaning> meanings = new HashMap<>();
        for (String key : lists.stringPropertyNames()) {
            Meaning meaning = new Meaning(Field.valueOf(key.replace(".vague", "")), key.endsWith(".vague"));
            for (String title : lists.getProperty(key).split(",", -1)) {
                meanings.put(spelling(title), meaning);
            }
        }
        return Map.copyOf(meanings);
    }
}
