package queenslab.ui.kit.pacing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Frame;
import queenslab.playback.Place;
import queenslab.search.Timeline;
import queenslab.text.Texts;
import queenslab.ui.internals.AsciiJson;
import queenslab.ui.kit.page.Words;

/**
 * Writes each frame of one run as its differences from the frame before. For each slot that differs it gives four
 * items of a JSON array: the slot's number, how many characters stay at the start and at the end, and the text between.
 * So "Step 19 of 40" follows "Step 18 of 40" as {@code 7,6,6,"9"}.
 *
 * <p>A class tends to watch one search, so the differences are worked out once and shared between pages.
 */
final class FrameEncoder {
    /** Pages with the same key see the same differences. A timeline is only numbered here, so that it can be freed. */
    private record Key(long timeline, Texts texts, String layout, Place from, Place to) {}

    /** This holds every step of the default search in one language, with room to spare. */
    private static final long SHARED_BYTES =
            Math.min(24L << 20, Runtime.getRuntime().maxMemory() / 32);

    private static final int BYTES_AN_ENTRY = 220;
    private static final AtomicLong TIMELINES_SEEN = new AtomicLong();
    private static final Cache<Timeline, Long> NUMBERS =
            Caffeine.newBuilder().weakKeys().build();
    private static final Cache<Key, String> SHARED = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(SHARED_BYTES)
            .<Key, String>weigher((key, differences) -> BYTES_AN_ENTRY + differences.length())
            .build();

    private final long timeline;
    private final Texts texts = Words.texts();
    private final List<PacedPart> parts;
    private final String layout;
    private @Nullable Frame last;

    FrameEncoder(Timeline timeline, List<PacedPart> parts) {
        this.timeline = NUMBERS.get(timeline, unseen -> TIMELINES_SEEN.incrementAndGet());
        this.parts = parts;
        layout =
                String.join(",", parts.stream().map(PacedPart::layout).toList()).intern();
    }

    /** The differences of each frame. The first frame of a run differs from empty values. */
    List<String> encode(List<Frame> frames) {
        List<String> encoded = new ArrayList<>(frames.size());
        List<String> lastValues = null;
        for (Frame frame : frames) {
            // A run's first frame is long, and seldom another page's first, so it is not kept.
            Key key = last == null ? null : new Key(timeline, texts, layout, last.place(), frame.place());
            String differences = key == null ? null : SHARED.getIfPresent(key);
            List<String> values = null;
            if (differences == null) {
                values = valuesOf(frame);
                if (lastValues == null) {
                    lastValues = last == null ? Collections.nCopies(values.size(), "") : valuesOf(last);
                }
                differences = differences(lastValues, values);
                if (key != null) {
                    SHARED.put(key, differences);
                }
            }
            encoded.add(differences);
            last = frame;
            lastValues = values;
        }
        return encoded;
    }

    private List<String> valuesOf(Frame frame) {
        List<String> values = new ArrayList<>();
        parts.forEach(part -> part.addValues(frame, values));
        return values;
    }

    /** Each item has a comma before it, since it follows the frame's time. */
    private static String differences(List<String> before, List<String> after) {
        StringBuilder json = new StringBuilder();
        for (int slot = 0; slot < after.size(); slot++) {
            String old = before.get(slot);
            String value = after.get(slot);
            if (value.equals(old)) {
                continue;
            }
            int most = Math.min(old.length(), value.length());
            int head = 0;
            while (head < most && old.charAt(head) == value.charAt(head)) {
                head++;
            }
            int tail = 0;
            while (head + tail < most
                    && old.charAt(old.length() - 1 - tail) == value.charAt(value.length() - 1 - tail)) {
                tail++;
            }
            json.append(',')
                    .append(slot)
                    .append(',')
                    .append(head)
                    .append(',')
                    .append(tail)
                    .append(',');
            AsciiJson.quote(value.substring(head, value.length() - tail), json);
        }
        return json.toString();
    }
}
