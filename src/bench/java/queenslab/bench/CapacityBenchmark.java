package queenslab.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import queenslab.bench.capacity.Classroom;
import queenslab.bench.capacity.Explorers;
import queenslab.bench.capacity.Restarts;
import queenslab.bench.capacity.Table;
import queenslab.bench.capacity.Turnover;
import queenslab.bench.client.Failures;
import queenslab.bench.client.ServerProcess;

/** How many people one server holds. With no argument, it runs the first three parts. */
public final class CapacityBenchmark {
    private static final List<String> PARTS =
            List.of("explorers", "lab", "turnover", "full", "limit", "mixed", "proxy");

    private CapacityBenchmark() {}

    public static void main(String[] args) throws IOException, GeneralSecurityException {
        String part = args.length == 0 ? "" : args[0];
        if (!part.isEmpty() && !PARTS.contains(part)) {
            System.err.println("There is no part \"" + part + "\". Choose from " + PARTS + ", or name none.");
            System.exit(2);
        }
        Table table = new Table();
        Failures failures = new Failures();
        String lastLine = "";
        switch (part) {
            case "limit" -> Explorers.findLimit(table, failures);
            case "explorers" -> lastLine = Explorers.compare(table, failures, server -> {});
            case "mixed" -> Explorers.mixed(table, failures);
            case "proxy" -> Explorers.throughAProxy(table, failures);
            case "lab" -> Restarts.run(table, failures);
            case "full" -> {
                Map<String, String> limit = Map.of("QUEENS_MAX_VISITORS", Integer.toString(Explorers.PUBLIC_PLACES));
                try (ServerProcess server = ServerProcess.asInstalled(failures, limit)) {
                    Explorers.besideALab(table, server, failures);
                }
            }
            default -> lastLine = aroundTurnover(table, failures, part.isEmpty());
        }
        table.row("errors, dropped connections and wrong boards", failures.toString(), "0", failures.count() == 0);
        System.out.println(lastLine);
        System.exit(failures.count() == 0 ? 0 : 1);
    }

    private static String aroundTurnover(Table table, Failures failures, boolean withTheRest) {
        try (ServerProcess server = ServerProcess.ofJar(failures, Map.of())) {
            Turnover turnover = new Turnover(server, failures);
            // This server only waits for sessions to lapse, which leaves the cores to the next.
            String lastLine =
                    withTheRest ? Explorers.compare(table, failures, warm -> Classroom.run(table, warm, failures)) : "";
            if (withTheRest) {
                Restarts.run(table, failures);
            }
            turnover.report(table);
            return lastLine;
        }
    }
}
