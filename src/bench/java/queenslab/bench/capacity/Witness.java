package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import queenslab.bench.capacity.Crowd.Spell;
import queenslab.bench.client.Boards;
import queenslab.bench.client.Chromium;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;

/** A real browser that runs the explorer beside the crowd, as a check on what the load client reports. */
final class Witness {
    /** Reads the squares in each animation frame, so a board that is replaced before it is painted is not counted. */
    private static final String RECORD = """
            () => {
              const painted = (window.painted = []);
              const look = (time) => {
                const step = Number(document.querySelector("[data-testid=step]").textContent.replaceAll(",", ""));
                if (step !== painted.at(-1)?.step) {
                  const rows = Array(8).fill(0);
                  for (const { dataset } of document.querySelectorAll("[data-testid=board] [data-state^=queen]")) {
                    rows[dataset.square.charCodeAt(0) - 97] = dataset.square[1];
                  }
                  painted.push({ time, step, board: rows.join(" ") });
                }
                requestAnimationFrame(look);
              };
              requestAnimationFrame(look);
            }""";

    private static final String PRESS_RUN = "() => document.querySelector('.transport .run').click()";

    private Witness() {}

    /** The browser takes a good part of a core, so it has a spell of its own, and the crowd's figures are given again. */
    static void watch(Table table, ServerProcess server, Crowd crowd, Failures failures) {
        try (Chromium browser = new Chromium(server.address())) {
            crowd.watch(1, true);
            browser.call(PRESS_RUN);
            crowd.watch(1, true);
            browser.call(RECORD);
            Spell spell = crowd.watch(2, true);
            JsonNode painted = browser.call("() => [...painted, { time: performance.now() }]");
            table.row("the explorers beside a real browser", spell.describe());
            report(table, painted, failures);
        } catch (IOException failure) {
            table.row("a real browser", "not measured: " + failure.getMessage(), "9 a second", false);
        }
    }

    /** The last entry holds only the time at which the recording ended. */
    private static void report(Table table, JsonNode painted, Failures failures) {
        Boards right = new Boards(8);
        Samples gaps = new Samples();
        int last = painted.size() - 2;
        for (int i = 0; i <= last; i++) {
            JsonNode frame = painted.get(i);
            if (!frame.get("board").asText().equals(right.at(frame.get("step").intValue()))) {
                failures.add("the real browser painted a wrong board");
            }
            gaps.add(painted.get(i + 1).get("time").asDouble()
                    - frame.get("time").asDouble());
        }
        int steps = painted.get(last).get("step").intValue()
                - painted.get(0).get("step").intValue();
        double rate = 1000.0
                * last
                / (painted.get(last + 1).get("time").asDouble()
                        - painted.get(0).get("time").asDouble());
        table.row(
                "what that browser painted",
                format(
                        "%.1f boards a second; %d of %d steps; between boards p50 %.0f ms, p95 %.0f ms, longest %.0f ms",
                        rate, last, steps, gaps.percentile(50), gaps.percentile(95), gaps.percentile(100)),
                "9 a second",
                rate >= 9);
    }
}
