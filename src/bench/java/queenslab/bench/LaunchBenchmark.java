package queenslab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Waits;
import queenslab.lti.Claims;

/**
 * A class opens its course from a learning platform on loopback, on a server that has just started, then again from new
 * browsers, and then opens another. The arguments are the number of students and the seconds over which they come: 300 and 10.
 */
public final class LaunchBenchmark {
    private final RSAKey key;
    private final String issuer;
    private final ServerProcess server;
    private final Failures failures;

    private LaunchBenchmark(RSAKey key, String issuer, ServerProcess server, Failures failures) {
        this.key = key;
        this.issuer = issuer;
        this.server = server;
        this.failures = failures;
    }

    public static void main(String[] arguments) throws IOException, JOSEException {
        int students = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 300;
        Duration over = Duration.ofSeconds(arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10);
        RSAKey key = new RSAKeyGenerator(2048).keyID("only").generate();
        AtomicInteger fetches = new AtomicInteger();
        HttpServer platform = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        platform.createContext("/keys", exchange -> {
            try (exchange) {
                fetches.incrementAndGet();
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(new JWKSet(key).toString().getBytes(UTF_8));
            }
        });
        platform.start();
        String issuer = "http://127.0.0.1:" + platform.getAddress().getPort();
        Map<String, String> settings = Map.of(
                "QUEENS_LTI_ISSUER",
                issuer,
                "QUEENS_LTI_CLIENT_ID",
                "queens",
                "QUEENS_LTI_DEPLOYMENT_ID",
                "1",
                "QUEENS_LTI_AUTH_URL",
                issuer + "/auth",
                "QUEENS_LTI_TOKEN_URL",
                issuer + "/token",
                "QUEENS_LTI_KEYS_URL",
                issuer + "/keys");
        Failures failures = new Failures();
        try (ServerProcess server = ServerProcess.ofJar(failures, settings)) {
            LaunchBenchmark benchmark = new LaunchBenchmark(key, issuer, server, failures);
            benchmark.wave("first launches, just after the start", "first", students, over);
            benchmark.wave("the same students again", "first", students, over);
            benchmark.wave("first launches in a second course", "second", students, over);
        } finally {
            platform.stop(0);
        }
        System.out.printf("fetches of the platform's keys: %d; failures: %s%n", fetches.get(), failures);
        System.exit(failures.count() == 0 ? 0 : 1);
    }

    /** A student counts as seated once their page shows their own name, with no number for a namesake after it. */
    private void wave(String title, String course, int students, Duration over) {
        launch(new Browser(server, failures), course, "Grace", "Instructor").join();
        Samples launches = new Samples();
        Samples pages = new Samples();
        long begun = System.nanoTime();
        List<Tab> seated = Waits.spread(students, over, failures, index -> {
            String name = "Student " + index;
            Browser browser = new Browser(server, failures);
            long start = System.nanoTime();
            return launch(browser, course, name, "Learner")
                    .thenCompose(path -> {
                        launches.addSince(start);
                        return browser.open(path);
                    })
                    .thenCompose(tab -> tab.until(page -> page.text("seat-name").equals(name)))
                    .thenApply(tab -> {
                        pages.addSince(start);
                        return tab;
                    });
        });
        System.out.printf(
                "%s: %d of %d seated after %.1f s; launch median %.0f ms, 99th percentile %.0f ms; with the page %.0f and %.0f ms%n",
                title,
                seated.size(),
                students,
                (System.nanoTime() - begun) / 1e9,
                launches.percentile(50),
                launches.percentile(99),
                pages.percentile(50),
                pages.percentile(99));
        Waits.inTurn(seated.size(), failures, index -> seated.get(index).close());
    }

    /** Goes through a launch, and gives the path of the page that it leads to. */
    private CompletableFuture<String> launch(Browser browser, String course, String name, String role) {
        return browser.get("lti/login?login_hint=1&iss=" + issuer)
                .thenCompose(login -> {
                    Map<String, List<String>> asked =
                            URLUtils.parseParameters(URI.create(next(login)).getRawQuery());
                    String token = token(
                            course,
                            name,
                            role,
                            asked.getOrDefault("nonce", List.of()).get(0));
                    return browser.postForm(
                            "lti/launch",
                            "id_token=" + token + "&state="
                                    + asked.getOrDefault("state", List.of()).get(0));
                })
                .thenCompose(launched -> browser.get(next(launched).substring(1)))
                .thenApply(entered -> next(entered).substring(1));
    }

    private static String next(HttpResponse<String> response) {
        return response.headers()
                .firstValue("Location")
                .orElseThrow(() -> new IllegalStateException("status " + response.statusCode()));
    }

    private String token(String course, String name, String role, String nonce) {
        long now = Instant.now().getEpochSecond();
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(),
                new JWTClaimsSet.Builder()
                        .issuer(issuer)
                        .audience("queens")
                        .subject(name)
                        .claim("iat", now)
                        .claim("exp", now + 60)
                        .claim("nonce", nonce)
                        .claim("name", name)
                        .claim("email", name.replace(' ', '.') + "@example.edu")
                        .claim(Claims.LTI + "version", "1.3.0")
                        .claim(Claims.LTI + "message_type", "LtiResourceLinkRequest")
                        .claim(Claims.LTI + "deployment_id", "1")
                        .claim(Claims.LTI + "resource_link", Map.of("id", "1"))
                        .claim(Claims.LTI + "context", Map.of("id", course, "title", "Algorithms"))
                        .claim(
                                Claims.LTI + "roles",
                                List.of("http://purl.imsglobal.org/vocab/lis/v2/membership#" + role))
                        .build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }
}
