package queenslab.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import queenslab.drawing.BoardSvg;
import queenslab.drawing.Scene;
import queenslab.search.BadInput;
import queenslab.search.Parameters;
import queenslab.search.Search;
import queenslab.search.Solution;
import queenslab.search.Square;
import queenslab.search.Step;
import queenslab.search.Timeline;
import queenslab.search.Timelines;
import queenslab.text.Narrator;
import queenslab.text.Texts;

/** The four routes. Each reads all its parameters before it asks for a timeline, so bad input costs no search. */
@RestController
@RequestMapping("/api")
class SearchRoutes {
    private static final int DEFAULT_LIMIT = 100_000;
    private static final int MAX_LIMIT = 1_000_000;

    private final Timelines timelines;

    SearchRoutes(Timelines timelines) {
        this.timelines = timelines;
    }

    @GetMapping("/solutions.csv")
    void solutions(@RequestParam MultiValueMap<String, String> query, HttpServletResponse response) throws IOException {
        Timeline timeline = timelines.get(Parameters.strict(query).search()).join();
        try (CSVPrinter csv = csv(response, timeline, "solutions", "number", "queens", "family", "step")) {
            for (Solution solution : timeline.solutions().all()) {
                csv.printRecord(solution.number(), solution.board(), solution.family(), solution.step());
            }
        }
    }

    @GetMapping("/trace.csv")
    void trace(@RequestParam MultiValueMap<String, String> query, HttpServletResponse response) throws IOException {
        Parameters parameters = Parameters.strict(query);
        int from = parameters.atLeast("from", 1, 1);
        int limit = parameters.between("limit", 1, MAX_LIMIT, DEFAULT_LIMIT);
        Timeline timeline = timelines.get(parameters.search()).join();
        try (CSVPrinter csv = csv(response, timeline, "trace", "step", "action", "column", "row", "queens")) {
            Iterator<Step> steps = timeline.stepsFrom(from).limit(limit).iterator();
            while (steps.hasNext()) {
                Step step = steps.next();
                csv.printRecord(
                        step.number(),
                        step.action().id(),
                        step.column() == 0 ? "" : Square.letter(step.column()),
                        step.row() == 0 ? "" : step.row(),
                        step.board());
            }
        }
    }

    @GetMapping("/summary")
    ResponseEntity<Summary> summary(@RequestParam MultiValueMap<String, String> query) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .body(Summary.of(
                        timelines.get(Parameters.strict(query).search()).join()));
    }

    @GetMapping("/board.svg")
    ResponseEntity<String> board(@RequestParam MultiValueMap<String, String> query, Locale locale) {
        Parameters parameters = Parameters.strict(query);
        int number = parameters.atLeast("step", 0, 0);
        Search search = parameters.search();
        Timeline timeline = timelines.get(search).join();
        int last = timeline.last().number();
        if (number > last) {
            throw new BadInput("step", "range", parameters.read("step", "", Parameters::quote), 0, last);
        }
        Step step = timeline.step(number);
        Texts texts = Texts.of(locale);
        return ResponseEntity.ok()
                .contentType(new MediaType("image", "svg+xml", StandardCharsets.UTF_8))
                .header(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE)
                .header(HttpHeaders.CONTENT_DISPOSITION, named(search, "step-" + number + ".svg"))
                .body(BoardSvg.picture(
                        Scene.at(search, step),
                        texts.get("board.picture", search.size(), number),
                        new Narrator(texts).narrate(timeline, step)));
    }

    /** Writes to the byte stream: the response's own writer would hide that the client has gone. */
    private static CSVPrinter csv(HttpServletResponse response, Timeline timeline, String name, String... header)
            throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, named(timeline.search(), name + ".csv"));
        return CSVFormat.RFC4180
                .builder()
                .setHeader(header)
                .get()
                .print(new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), StandardCharsets.UTF_8)));
    }

    private static String named(Search search, String ending) {
        return ContentDisposition.inline()
                .filename("queens-" + search.size() + "-" + ending)
                .build()
                .toString();
    }
}
