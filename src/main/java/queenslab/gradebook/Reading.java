package queenslab.gradebook;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queenslab.gradebook.Remark.Cause;
import queenslab.lab.Person;
import queenslab.search.Parameters;

/** The people in a table, and what is to be said of its other rows. It may be imported only if it is sound. */
public final class Reading {
    /** Someone, and the row that they were read from. */
    public record Line(int row, Person person) {}

    private record Key(Field field, String value) {}

    /** What Canvas puts below its header, over the columns of marks. */
    private static final Pattern POSTING = Pattern.compile("(?i)muted|(?:manual|automatic) posting.*");

    /** Canvas's "Student View" has a made-up login, of 32 or 40 hexadecimal digits. */
    private static final Pattern MADE_UP_LOGIN = Pattern.compile("|[0-9a-f]{32,}");

    /** Nothing, or a line drawn across the table. */
    private static final Pattern RULE = Pattern.compile("[-=_:`]*");

    /** What a spreadsheet's last row is called, whose count would pass for an id. */
    private static final Pattern TOTAL =
            Pattern.compile("(?i)(?:(?:grand )?totals?|count|sum|average|summe|gesamt|[合总共]计|总?人数)[:：]?");

    private final Layout layout;
    private final List<Line> lines = new ArrayList<>();
    private final List<Remark> problems = new ArrayList<>();
    private final List<Remark> leftOut = new ArrayList<>();
    private final Map<Key, Line> owners = new HashMap<>();

    private Reading(Layout layout) {
        this.layout = layout;
    }

    public static Reading of(Table table, Layout layout) {
        Reading reading = new Reading(layout);
        new TreeMap<>(layout.rivals())
                .forEach((field, columns) -> reading.problems.add(Remark.of(
                        Cause.RIVAL_COLUMNS,
                        layout.headerRow() == 0 ? layout.firstRow() : layout.headerRow(),
                        field,
                        columns.stream().map(Table::letter).collect(Collectors.joining(", ")))));
        if (!layout.hasKey()) {
            reading.problems.add(Remark.of(Cause.NO_KEY_COLUMN));
        }
        if (reading.isSound()) {
            reading.readAll(table);
        }
        return reading;
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    public List<Person> people() {
        return lines.stream().map(Line::person).toList();
    }

    public List<Remark> problems() {
        return List.copyOf(problems);
    }

    /** The rows that were passed over, and might have been taken for people. */
    public List<Remark> leftOut() {
        return List.copyOf(leftOut);
    }

    public boolean isSound() {
        return problems.isEmpty();
    }

    static boolean isPointsRow(Row row) {
        return row.cells().stream().anyMatch(cell -> cell.strip().equalsIgnoreCase("Points Possible"));
    }

    private void readAll(Table table) {
        int width = Table.MAX_COLUMNS;
        Row header = new Row(0, List.of());
        for (Row row : table.rows()) {
            if (row.number() == layout.headerRow() && row.number() < layout.firstRow()) {
                header = row;
                width = table.isDelimited() ? row.cells().size() : width;
            } else if (row.number() >= layout.firstRow() && row.number() <= layout.lastRow()) {
                try {
                    read(row, header, width);
                } catch (Unreadable problem) {
                    problems.add(problem.remark());
                }
            } else if (row.number() > layout.headerRow() || looksLikeSomeone(row)) {
                leaveOut(row);
            }
        }
        if (lines.size() > Table.MAX_ROWS) {
            lines.clear();
            problems.add(0, Remark.of(Cause.TOO_MANY_ROWS, Table.MAX_ROWS));
        } else if (lines.isEmpty() && isSound()) {
            problems.add(Remark.of(Cause.NOBODY));
        }
    }

    private void read(Row row, Row header, int width) {
        if (isPointsRow(row) || POSTING.matcher(row.opening()).matches()) {
            return;
        }
        boolean headerAgain = isHeaderAgain(row);
        Unreadable.unless(!headerAgain || agree(header, row), Cause.OTHER_HEADER, row.number(), header.number());
        if (headerAgain || isComment(row) || isTotal(row) || isBlank(row)) {
            leaveOut(row);
            return;
        }
        int filled = lacksDigitInId(row) ? row.cells().size() : row.width();
        Unreadable.unless(filled <= width, Cause.EXTRA_CELLS, row.number(), filled, width);
        Map<Field, String> cells = new EnumMap<>(Field.class);
        for (Field field : Field.values()) {
            Integer column = layout.columns().get(field);
            cells.put(field, column == null ? "" : Cells.read(row, column, field));
        }
        Person person = person(row, cells);
        if (isStudentView(person)) {
            leaveOut(row);
        } else {
            add(new Line(row.number(), person));
        }
    }

    private Person person(Row row, Map<Field, String> cells) {
        Function<Field, String> cell = field -> cells.getOrDefault(field, "");
        Names names = Names.of(cell.apply(Field.NAME), cell.apply(Field.FIRST_NAME), cell.apply(Field.LAST_NAME));
        String username = cell.apply(Field.USERNAME);
        String email = cell.apply(Field.EMAIL);
        String key = Stream.of(cell.apply(Field.STUDENT_ID), username, email)
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse("");
        boolean named = layout.columns().keySet().stream().anyMatch(Field::isName);
        Person person = new Person(
                named ? names.shown() : key,
                names.first(),
                names.last(),
                cell.apply(Field.STUDENT_ID),
                email,
                username,
                cell.apply(Field.CANVAS_ID),
                cell.apply(Field.SECTION));
        Unreadable.unless(
                !key.isEmpty() || isStudentView(person), Cause.NO_KEY, row.number(), Parameters.quote(row.opening()));
        Unreadable.unless(!person.name().isEmpty(), Cause.NO_NAME, row.number(), Parameters.quote(key));
        return person;
    }

    private void add(Line line) {
        List<Key> keys = keys(line.person());
        for (Key key : keys) {
            Line earlier = owners.get(key);
            if (earlier != null) {
                Unreadable.unless(
                        keys(earlier.person()).equals(keys)
                                && earlier.person()
                                        .name()
                                        .equalsIgnoreCase(line.person().name()),
                        Cause.CLASH,
                        line.row(),
                        key.field(),
                        Parameters.quote(key.field().of(line.person())),
                        earlier.row());
                leftOut.add(Remark.of(Cause.REPEATED, line.row(), earlier.row()));
                return;
            }
        }
        keys.forEach(key -> owners.put(key, line));
        lines.add(line);
    }

    private static List<Key> keys(Person person) {
        return Stream.of(Field.values())
                .filter(field -> field.isUnique() && !field.of(person).isEmpty())
                .map(field -> new Key(field, field.of(person).toLowerCase(Locale.ROOT)))
                .toList();
    }

    private void leaveOut(Row row) {
        leftOut.add(Remark.of(Cause.NOT_A_PERSON, row.number(), Parameters.quote(row.opening())));
    }

    /** Above the header, where a title is passed over in silence and a first list must not be. */
    private static boolean looksLikeSomeone(Row row) {
        return row.width() > 1 && Cells.identifiesSomeone(row);
    }

    private boolean isBlank(Row row) {
        return layout.columns().values().stream()
                .allMatch(column -> RULE.matcher(row.cell(column)).matches());
    }

    /** Two lists, joined end to end. */
    private boolean isHeaderAgain(Row row) {
        return layout.columns().values().stream()
                .allMatch(column -> Headings.meaning(row.cell(column)).isPresent());
    }

    private boolean agree(Row header, Row again) {
        return layout.columns().values().stream().allMatch(column -> {
            Optional<Field> first = Headings.meaning(header.cell(column)).map(Headings.Meaning::field);
            return first.isEmpty()
                    || first.equals(Headings.meaning(again.cell(column)).map(Headings.Meaning::field));
        });
    }

    /** Then even an empty cell too many counts: half a name has probably moved into the id's place. */
    private boolean lacksDigitInId(Row row) {
        Integer column = layout.columns().get(Field.STUDENT_ID);
        return column != null && row.cell(column).matches("\\p{L}\\P{Nd}*");
    }

    /** "Sum" is also a name, so the rest of the row has to be numbers. */
    private static boolean isTotal(Row row) {
        return TOTAL.matcher(row.opening()).matches()
                && row.cells().stream()
                                .filter(cell -> !cell.matches("[\\s\\d.,%]{0,5}"))
                                .count()
                        <= 1;
    }

    private static boolean isComment(Row row) {
        return row.cell(0).startsWith("# ");
    }

    private static boolean isStudentView(Person person) {
        return !person.canvasId().isEmpty()
                && person.studentId().isEmpty()
                && (person.name().equals("Test Student")
                        ? MADE_UP_LOGIN.matcher(person.username()).matches()
                        : person.username().matches("[0-9a-f]{40}"));
    }
}
