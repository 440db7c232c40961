package queenslab.text;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import queenslab.search.BadInput;
import queenslab.search.Board;
import queenslab.search.BoardNotation;
import queenslab.search.Square;

/**
 * The translation files of one language, in one notation. A key's first word names its file, so {@code explore.title} is
 * in {@code i18n/explore.properties}. Every text is a {@link MessageFormat} pattern, written for the chessboard. For the
 * textbook notation the {@link Glossary} rewords it, unless {@code textbook.properties} has a text in its place.
 */
public final class Texts {
    public static final Texts ENGLISH = new Texts(Locale.ENGLISH, null);
    public static final Texts CHINESE = new Texts(Locale.SIMPLIFIED_CHINESE, null);

    /** Texts whose rows and columns are those of a spreadsheet, or of a student's own lists or output. */
    private static final Pattern NEVER_REWORDED = Pattern.compile(
            "(account|check|enrolment|gradebook)\\..*|dashboard\\.cause\\..*|lab\\.refusal\\.ROW.*|program\\.slip\\.SHARED_ROWS");

    private static final Pattern LINES = Pattern.compile("(?i)\\blines?\\b");
    private static final Pattern ROWS = Pattern.compile("(?i)\\b(row|column|diagonal)s?\\b");

    private final Locale locale;
    private final @Nullable Glossary glossary; // null in the chess notation
    private final Texts twin; // the same language in the other notation

    @SuppressWarnings("ThreadLocalUsage") // there is one instance for each language and notation
    private final ThreadLocal<NumberFormat> integers;

    private final Map<String, Text> loaded = new ConcurrentHashMap<>();

    /** A pattern, the notation in which its blanks are filled, and one copy of the text for all who give no facts. */
    private record Text(MessageFormat format, Texts facts, String withoutFacts) {}

    private Texts(Locale locale, @Nullable Texts chess) {
        this.locale = locale;
        integers = ThreadLocal.withInitial(() -> NumberFormat.getIntegerInstance(locale));
        glossary = chess == null ? null : new Glossary(locale);
        twin = chess == null ? new Texts(locale, this) : chess;
    }

    /** The languages on offer, the fallback first. */
    public static List<Texts> all() {
        return List.of(ENGLISH, CHINESE);
    }

    public static Texts of(Locale wanted) {
        return firstOf(List.of(wanted));
    }

    /** The first of these languages that is on offer, or English. */
    public static Texts firstOf(List<Locale> wanted) {
        for (Locale locale : wanted) {
            for (Texts texts : all()) {
                if (texts.locale.getLanguage().equals(locale.getLanguage())) {
                    return texts;
                }
            }
        }
        return ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    public BoardNotation notation() {
        return glossary == null ? BoardNotation.CHESS : BoardNotation.TEXTBOOK;
    }

    /** This language in a notation. */
    public Texts in(BoardNotation wanted) {
        return wanted == notation() ? this : twin;
    }

    /** A fact that is a square, a board or a collection is written as {@link #spell} writes it. */
    public String get(String key, Object... facts) {
        Text text = loaded.computeIfAbsent(key, this::load);
        if (facts.length == 0) {
            return text.withoutFacts();
        }
        Object[] spelt = facts.clone();
        for (int i = 0; i < spelt.length; i++) {
            if (spelt[i] instanceof Square || spelt[i] instanceof Board || spelt[i] instanceof Collection) {
                spelt[i] = text.facts().spell(spelt[i]);
            }
        }
        synchronized (text) {
            return text.format().format(spelt);
        }
    }

    /** Writes a square or a board in this notation, and a collection as a list of its items. */
    public String spell(Object fact) {
        if (fact instanceof Square square) {
            return notation().name(square);
        } else if (fact instanceof Board board) {
            return notation().name(board);
        } else if (fact instanceof Collection<?> items) {
            return items.stream().map(this::spell).collect(Collectors.joining(get("board.comma")));
        }
        return fact.toString();
    }

    /** The name of a column of the search in this notation. */
    public String column(int column) {
        return notation().column(column);
    }

    /** The name of a row of the search in this notation. */
    public String row(int row) {
        return notation().row(row);
    }

    /** The text under {@code prefix.CONSTANT}. */
    public String name(String prefix, Enum<?> constant, Object... facts) {
        return get(prefix + "." + constant.name(), facts);
    }

    /** The keys that start with a prefix, whose first word names their file. */
    public List<String> keys(String prefix) {
        return fileOf(prefix).keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .sorted()
                .toList();
    }

    public String describe(BadInput problem) {
        List<Object> facts = new ArrayList<>(List.of(problem.parameter()));
        facts.addAll(problem.facts());
        return get(problem.key(), facts.toArray());
    }

    public String number(Number value) {
        return integers.get().format(value);
    }

    static boolean isReworded(String key) {
        return !NEVER_REWORDED.matcher(key).matches();
    }

    /** Chinese has one word for a row and for a line of text, so only the English can tell which a text means. */
    static boolean isAboutLines(String key) {
        String english = ENGLISH.fileOf(key).getString(key);
        return LINES.matcher(english).find() && !ROWS.matcher(english).find();
    }

    private Text load(String key) {
        String pattern = fileOf(key).getString(key);
        Texts facts = isReworded(key) ? this : in(BoardNotation.CHESS);
        if (facts.glossary != null) {
            String own = "textbook." + key;
            pattern = fileOf(own).containsKey(own)
                    ? fileOf(own).getString(own)
                    : isAboutLines(key) ? pattern : facts.glossary.reword(pattern);
        }
        MessageFormat format = PlainFormat.applyTo(new MessageFormat(pattern, locale));
        return new Text(format, facts, format.format(new Object[0]));
    }

    private ResourceBundle fileOf(String key) {
        // Without this control, a missing language would fall back to the server's own, not to English.
        return ResourceBundle.getBundle(
                "i18n." + key.substring(0, key.indexOf('.')),
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
