package queenslab.ui.practice;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.util.stream.Stream;
import queenslab.exercise.BestScores;

/** Keeps the best scores in the browser, so that they need no sign-in and the server keeps nothing. */
final class ScoreCookie {
    static final String NAME = "queens-practice";

    /** The longest that browsers allow. */
    private static final Duration LIFE = Duration.ofDays(400);

    private ScoreCookie() {}

    /** The scores that came with the current request, which include any earned since in another tab. */
    static BestScores read() {
        VaadinRequest request = VaadinRequest.getCurrent();
        Cookie[] cookies = request == null ? null : request.getCookies();
        return Stream.of(cookies == null ? new Cookie[0] : cookies)
                .filter(cookie -> cookie.getName().equals(NAME))
                .map(cookie -> BestScores.parse(cookie.getValue()))
                .reduce(BestScores.NONE, BestScores::max);
    }

    /** Clicks arrive as plain HTTP requests even with push on, so there is a response to carry the cookie. */
    static void write(BestScores scores) {
        VaadinRequest request = VaadinRequest.getCurrent();
        Cookie cookie = new Cookie(NAME, scores.toString());
        cookie.setPath(request.getContextPath() + "/");
        cookie.setMaxAge((int) LIFE.toSeconds());
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        VaadinResponse.getCurrent().addCookie(cookie);
    }
}
