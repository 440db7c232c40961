package queenslab.ui.internals;

import java.util.HexFormat;

/**
 * Quotes texts for the messages that are put together by hand. Anything but ASCII is escaped, because one such
 * character would double the memory of the whole message, and half of a surrogate pair cannot be sent as UTF-8.
 */
public final class AsciiJson {
    private AsciiJson() {}

    public static StringBuilder quote(String text, StringBuilder json) {
        json.append('"');
        int plainFrom = 0;
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            if (each < ' ' || each > '~' || each == '"' || each == '\\') {
                json.append(text, plainFrom, i).append('\\');
                if (each == '"' || each == '\\') {
                    json.append(each);
                } else {
                    json.append('u').append(HexFormat.of().toHexDigits(each));
                }
                plainFrom = i + 1;
            }
        }
        return (plainFrom == 0 ? json.append(text) : json.append(text, plainFrom, text.length())).append('"');
    }
}
