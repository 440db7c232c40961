package queenslab.bench.capacity;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** The benchmark's table, printed a row at a time in Markdown. */
public final class Table {
    public Table() {
        System.out.println("| what | measured | target | met |");
        System.out.println("|---|---|---|---|");
    }

    public void row(String what, String measured, String target, boolean met) {
        System.out.println("| " + String.join(" | ", what, measured, target, met ? "yes" : "NO") + " |");
    }

    /** A figure that has no target. */
    public void row(String what, String measured) {
        System.out.println("| " + what + " | " + measured + " | | |");
    }

    @FormatMethod
    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
