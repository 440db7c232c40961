package queenslab.ui.internals;

import com.fasterxml.jackson.databind.JsonNode;
import com.vaadin.flow.internal.JacksonUtils;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the requests with which a new browser opens a page, presses Run and Pause if it is the explorer, and closes it. */
public final class ScriptedVisit {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Pattern RUN_BUTTON = Pattern.compile("\"node\":(\\d+)[^{]*\"add\":\\[\"run\"");

    private final HttpClient http;
    private final URI root;
    private final List<String> cookies = new ArrayList<>();
    private String page = "";
    private String token = "";
    private int messages;

    /** The root ends in a slash. */
    public ScriptedVisit(HttpClient http, URI root) {
        this.http = http;
        this.root = root;
    }

    /** The path and the query must need no escaping. */
    public void make(String path, String query) throws IOException, InterruptedException {
        send(request(path + "?" + query));
        JsonNode start = JacksonUtils.readTree(send(request("?v-r=init&query=&location=" + path)))
                .path("appConfig");
        page = "&v-uiId=" + start.path("v-uiId").asInt();
        token = start.at("/uidl/Vaadin-Security-Key").asText();
        String view = tell(event("1", "ui-navigate", """
                "route":"%s","query":"%s","appShellTitle":"","historyState":{},"trigger":\"\"""".formatted(path, query)), "");

        String pushes = "VAADIN/push?v-r=push&X-Atmosphere-Transport=websocket&X-Atmosphere-tracking-id=0" + page
                + "&v-pushId=" + start.at("/uidl/Vaadin-Push-ID").asText();
        WebSocket socket = http.newWebSocketBuilder()
                .connectTimeout(PATIENCE)
                .header("Cookie", String.join("; ", cookies))
                .buildAsync(
                        URI.create(root.toString().replaceFirst("http", "ws") + pushes), new WebSocket.Listener() {})
                .join();
        try {
            if (path.isEmpty()) {
                Matcher run = RUN_BUTTON.matcher(view);
                if (!run.find()) {
                    throw new IOException("the explorer has no Run button");
                }
                tell(event(run.group(1), "click", ""), "");
                tell(event(run.group(1), "click", ""), "");
            }
            tell("", ",\"UNLOAD\":true");
        } finally {
            socket.abort();
        }
    }

    private static String event(String node, String name, String data) {
        return "{\"type\":\"event\",\"node\":%s,\"event\":\"%s\",\"data\":{%s}}".formatted(node, name, data);
    }

    private String tell(String event, String more) throws IOException, InterruptedException {
        String body = "{\"csrfToken\":\"" + token + "\",\"syncId\":0,\"clientId\":" + messages++ + ",\"rpc\":[" + event
                + "]" + more + "}";
        return send(request("?v-r=uidl" + page)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(String address) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(root + address)).timeout(PATIENCE);
        return cookies.isEmpty() ? request : request.header("Cookie", String.join("; ", cookies));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException("status " + response.statusCode() + " from " + response.uri());
        }
        response.headers().allValues("Set-Cookie").forEach(cookie -> cookies.add(cookie.split(";", 2)[0]));
        return response.body();
    }
}
