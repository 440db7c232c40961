package queenslab.text;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import queenslab.search.BadInput;

/**
 * The translation files of one language. A key's first word names its file, so {@code explore.title} is in
 * {@code i18n/explore.properties}. Every text is a {@link MessageFormat} pattern.
 */
public final class Texts {
    public static final Texts ENGLISH = new Texts(Locale.ENGLISH);
    public static final Texts CHINESE = new Texts(Locale.SIMPLIFIED_CHINESE);

    private final Locale locale;

    @SuppressWarnings("ThreadLocalUsage") // there is one instance for each language
    private final ThreadLocal<NumberFormat> integers;

    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

    private Texts(Locale locale) {
        this.locale = locale;
        integers = ThreadLocal.withInitial(() -> NumberFormat.getIntegerInstance(locale));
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

    public String get(String key, Object... facts) {
        MessageFormat format = formats.computeIfAbsent(key, this::load);
        synchronized (format) {
            return format.format(facts);
        }
    }

    /** The text under {@code prefix.CONSTANT}. */
    public String name(String prefix, Enum<?> constant, Object... facts) {
        return get(prefix + "." + constant.name(), facts);
    }

    public String describe(BadInput problem) {
        List<Object> facts = new ArrayList<>(List.of(problem.parameter()));
        facts.addAll(problem.facts());
        return get(problem.key(), facts.toArray());
    }

    public String number(Number value) {
        return integers.get().format(value);
    }

    private MessageFormat load(String key) {
        // Without this control, a missing language would fall back to the server's own, not to English.
        ResourceBundle file = ResourceBundle.getBundle(
                "i18n." + key.substring(0, key.indexOf('.')),
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        return PlainFormat.applyTo(new MessageFormat(file.getString(key), locale));
    }
}
