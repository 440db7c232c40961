package queenslab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.Assertions;

/** Stops a server by SIGTERM in the middle of a student's first attempt, and checks that the attempt is kept. */
final class Shutdown {
    private final Server site;
    private volatile CompletableFuture<Process> exit;

    Shutdown(Server site) {
        this.site = site;
    }

    /** The click is passed on by hand, with the signal between its head and its body, so that it is under way. */
    void whileHandingIn(Page student) throws Exception {
        int before = attempts();
        student.route(url -> url.contains("v-r=uidl"), route -> {
            if (route.request().postData().contains("\"click\"")) {
                route.fulfill(new Route.FulfillOptions().setBody(sendAcrossTheSignal(route.request())));
            } else {
                route.resume();
            }
        });
        BrowserTest.button(student, "Hand in").click();
        assertThat(student.getByTestId("saved")).hasText("Attempt 1 is saved");
        Assertions.assertThat(exit.get(1, TimeUnit.MINUTES).exitValue()).isEqualTo(143);
        Assertions.assertThat(attempts()).isEqualTo(before + 1);
    }

    private String sendAcrossTheSignal(Request click) {
        byte[] body = click.postData().getBytes(UTF_8);
        HttpRequest.BodyPublisher late = BodyPublishers.ofInputStream(() -> {
            exit = site.terminate();
            await().atMost(Duration.ofMinutes(1)).until(() -> site.log().contains("Commencing graceful shutdown"));
            return new ByteArrayInputStream(body);
        });
        HttpRequest request = HttpRequest.newBuilder(URI.create(
                        site.address() + "?" + URI.create(click.url()).getQuery()))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Cookie", click.headerValue("cookie"))
                .header("Content-Type", "application/json; charset=UTF-8")
                .expectContinue(true)
                .POST(late)
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, BodyHandlers.ofString())
                .join()
                .body();
    }

    private int attempts() throws Exception {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + site.folder().resolve("data/queens-lab.db"));
                ResultSet count = database.createStatement().executeQuery("SELECT count(*) FROM attempt")) {
            return count.getInt(1);
        }
    }
}
