package queenslab.exercise.check;

import java.util.Optional;
import java.util.regex.Pattern;

/** Tells what the words of a passage are. Every method takes text in lower case. */
final class Labels {
    private static final String[] HEADINGS = {
        "sol",
        "queen",
        "board",
        "answer",
        "result",
        "found",
        "total",
        "count",
        "ways",
        "enter",
        "size",
        "done",
        "exit code",
        "row col",
        "press ",
        "build success",
        "解",
        "皇后",
        "方案",
        "摆法",
        "共",
        "总",
        "第",
        "输入"
    };
    private static final String[] STATISTICS = {
        "total",
        "solutions",
        "time",
        "elapsed",
        "took",
        "second",
        "nodes",
        "steps",
        "calls",
        "tests",
        "tries",
        "iterations",
        "backtracks",
        "student",
        "seed",
        "共",
        "总",
        "耗时",
        "用时",
        "次数",
        "学号"
    };
    private static final String[] STEPS = {
        "try", "placing", "remov", "backtrack", "undo", "conflict", "checking", "尝试", "回溯", "撤销", "冲突"
    };

    /** "Lösung 12", "#12", "12:" or "n = 8": a heading in any language. */
    private static final Pattern NUMBERED = Pattern.compile(
            "[-=*#\\[( ]{0,40}+(?:[\\p{L}\\uFFFD.°]{1,20}+ ?){0,2}+[#=: ]{0,3}+\\d{1,6}+[\\p{L}\\uFFFD]{0,8}+[-=*#:.,\\]) ]{0,40}+");

    /** "Solution 3: oops": the heading is there, and its board is not. */
    private static final Pattern BROKEN_PROMISE = Pattern.compile("\\d ?: ?[^\\d\\s=*#-]");

    private static final Pattern ADDRESS = Pattern.compile(
            "[\\w;]@[0-9a-f]{5,8}\\b| at 0x[0-9a-f]|\\[(?:array|object|object object)]|system\\.\\w{1,10}\\[|^0x[0-9a-f]{6}");
    private static final Pattern SHORTENED = Pattern.compile("\\d more item|\\d,? (?:\\.\\.\\.|…)[, \\]]|truncated");
    private static final Pattern CRASH = Pattern.compile(
            "exception|error\\b|traceback|segmentation fault|core dumped|^at \\S|^file .{1,300}, line \\d");

    /** "id,c1,c2,c3,c4" at the top of a table, which would otherwise pass for squares. */
    private static final Pattern FIELD_NAMES = Pattern.compile("1[ ,;]{1,3}+([a-z_]{1,10}+)2[ ,;]{1,3}+\\1[3]");

    private static final Pattern SOLUTION_NUMBER = Pattern.compile("(?:solution|第) ?#?\\d");

    /** With more numbers than this, a line is more likely a board in a form that we cannot read. */
    private static final int MOST_NUMBERS = 4;

    private Labels() {}

    /** What is wrong, if the passage shows that the program or its console failed to print the boards. */
    static Optional<LineUse> mishap(String text) {
        if (containsAny(text, "exception", "error", "traceback", "fault", "dumped", "at ", ", line ")
                && CRASH.matcher(text).find()) {
            return Optional.of(LineUse.CRASH);
        }
        if (containsAny(text, "@", "0x", "array]", "object]", "system.")
                && ADDRESS.matcher(text).find()) {
            return Optional.of(LineUse.ADDRESS);
        }
        boolean shortened = containsAny(text, "...", "…", "truncated")
                && SHORTENED.matcher(text).find();
        return shortened ? Optional.of(LineUse.SHORTENED) : Optional.empty();
    }

    static boolean isLabel(String text) {
        int numbers = Noise.countNumbers(text);
        if (numbers > MOST_NUMBERS) {
            return false;
        }
        if (text.endsWith(":")
                || isStatistic(text)
                || (numbers == 1 && NUMBERED.matcher(text).matches())) {
            return true;
        }
        return containsAny(text, HEADINGS) && !BROKEN_PROMISE.matcher(text).find();
    }

    /** Whether a long number here is a count or a time, and so not a board written without spaces. */
    static boolean isStatistic(String text) {
        return (containsAny(text, STATISTICS) || text.endsWith("ms") || text.endsWith(" ns"))
                && !SOLUTION_NUMBER.matcher(text).lookingAt();
    }

    static boolean isTotal(String text) {
        return containsAny(text, "solutions", "solution(s)", "ways", "共")
                || (containsAny(text, "total", "count", "总")
                        && text.chars().filter(Character::isLetter).count() <= 10
                        && !containsAny(text, "time", "nodes", "steps", "calls", "tests", "时", "次"));
    }

    static boolean isTableHead(String text) {
        return (text.indexOf('3') >= 0 && FIELD_NAMES.matcher(text).find()) || GridRows.isLetterRuler(text);
    }

    static boolean isTrace(String text) {
        return containsAny(text, STEPS);
    }

    /** Whether it only frames or separates: brackets, or a rule that cannot be a row of squares. */
    static boolean isFrame(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ("-+=|_~*#/\\<>[](){},; ".indexOf(c) < 0 && !isBoxDrawing(c)) {
                return false;
            }
        }
        return true;
    }

    static boolean isBoxDrawing(char c) {
        return c >= '─' && c <= '╿';
    }

    static boolean containsAny(String text, String... parts) {
        for (String part : parts) {
            if (text.contains(part)) {
                return true;
            }
        }
        return false;
    }
}
