package queenslab.ui.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.pkce.CodeChallenge;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An OpenID Connect provider on loopback. It vouches at once for whoever the test says is at the keyboard. */
public final class TestProvider implements AutoCloseable {
    public static final String NAME = "Campus login";
    public static final String CLIENT_ID = "queens";
    public static final String CLIENT_SECRET = "a-secret-of-the-client";

    private static final RSAKey KEY = newKey();

    /** Laid over the claims of the next ID tokens; null removes one. */
    final Map<String, Object> tampered = new HashMap<>();

    volatile RSAKey signingKey = KEY;
    volatile boolean down;

    private final HttpServer server;
    private final Map<String, Map<String, List<String>>> requestsByCode = new ConcurrentHashMap<>();
    private volatile Map<String, Object> person = Map.of();

    public TestProvider() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange);
            } catch (JOSEException | ParseException e) {
                throw new IOException(e);
            }
        });
        server.start();
    }

    static RSAKey newKey() {
        try {
            return new RSAKeyGenerator(2048).keyID("only").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Also ends any misbehaviour. */
    public void vouchFor(String subject, String email) {
        tampered.clear();
        signingKey = KEY;
        down = false;
        person = Map.of("sub", subject, "email", email, "email_verified", true);
    }

    private void answer(HttpExchange exchange) throws IOException, JOSEException, ParseException {
        switch (down ? "" : exchange.getRequestURI().getPath()) {
            case "/.well-known/openid-configuration" ->
                send(
                        exchange,
                        200,
                        Map.of(
                                "issuer", issuer(),
                                "authorization_endpoint", issuer() + "/authorize",
                                "token_endpoint", issuer() + "/token",
                                "userinfo_endpoint", issuer() + "/person",
                                "jwks_uri", issuer() + "/keys",
                                "subject_types_supported", List.of("public")));
            case "/keys" -> send(exchange, 200, new JWKSet(KEY).toJSONObject());
            case "/person" -> send(exchange, 200, person);
            case "/authorize" -> authorize(exchange);
            case "/token" -> redeem(exchange);
            default -> send(exchange, 503, Map.of());
        }
    }

    private void authorize(HttpExchange exchange) throws IOException {
        Map<String, List<String>> request =
                URLUtils.parseParameters(exchange.getRequestURI().getRawQuery());
        String code = UUID.randomUUID().toString();
        requestsByCode.put(code, request);
        String back = URLUtils.serializeParameters(Map.of("code", List.of(code), "state", request.get("state")));
        exchange.getResponseHeaders()
                .set("Location", request.get("redirect_uri").get(0) + "?" + back);
        exchange.sendResponseHeaders(302, -1);
    }

    private void redeem(HttpExchange exchange) throws IOException, JOSEException, ParseException {
        Map<String, List<String>> form =
                URLUtils.parseParameters(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        Map<String, List<String>> request =
                requestsByCode.remove(form.get("code").get(0));
        ClientSecretBasic client =
                ClientSecretBasic.parse(exchange.getRequestHeaders().getFirst("Authorization"));
        CodeChallenge proof = CodeChallenge.compute(
                CodeChallengeMethod.S256,
                new CodeVerifier(form.get("code_verifier").get(0)));
        if (request == null
                || !client.getClientSecret().getValue().equals(CLIENT_SECRET)
                || !request.get("code_challenge").contains(proof.getValue())
                || !request.get("redirect_uri").equals(form.get("redirect_uri"))) {
            send(exchange, 400, Map.of("error", "invalid_grant"));
            return;
        }
        long now = Instant.now().getEpochSecond();
        JWTClaimsSet.Builder claims = new JWTClaimsSet.Builder()
                .issuer(issuer())
                .audience(CLIENT_ID)
                .claim("iat", now - 600)
                .claim("exp", now + 600)
                .claim("nonce", request.get("nonce").get(0));
        person.forEach(claims::claim);
        tampered.forEach(claims::claim);
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(KEY.getKeyID()).build(), claims.build());
        token.sign(new RSASSASigner(signingKey));
        send(exchange, 200, Map.of("access_token", "opaque", "token_type", "Bearer", "id_token", token.serialize()));
    }

    private static void send(HttpExchange exchange, int status, Map<String, Object> json) throws IOException {
        byte[] body = JSONObjectUtils.toJSONString(json).getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
