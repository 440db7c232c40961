package queenslab.ui.lab;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.util.stream.Stream;
import queenslab.lab.Visitor;

/** Keeps the secret by which a browser holds its seats. One serves for every lab. */
final class SeatCookie {
    static final String NAME = "queens-seat";

    /** Longer than a term, and counted from the latest visit. */
    private static final Duration LIFE = Duration.ofDays(200);

    private String secret = Visitor.newSecret();

    /**
     * The browser that made the current request, which is sent its cookie afresh. A page calls this as it opens, so that
     * a seat is never made for a secret that a lost response could take with it. The request's cookie comes first, since
     * another tab may have set it since.
     */
    Visitor renew() {
        VaadinRequest request = VaadinRequest.getCurrent();
        Cookie[] cookies = request.getCookies();
        secret = Stream.of(cookies == null ? new Cookie[0] : cookies)
                .filter(cookie -> cookie.getName().equals(NAME))
                .map(Cookie::getValue)
                .filter(Visitor::isSecret)
                .findFirst()
                .orElse(secret);
        Cookie cookie = new Cookie(NAME, secret);
        cookie.setPath(request.getContextPath() + "/");
        cookie.setMaxAge((int) LIFE.toSeconds());
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        VaadinResponse.getCurrent().addCookie(cookie);
        return new Visitor(secret, request.getRemoteAddr());
    }
}
