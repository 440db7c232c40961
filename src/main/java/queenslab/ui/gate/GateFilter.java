package queenslab.ui.gate;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.security.SecurityProperties;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import queenslab.limits.ClickLimit;
import queenslab.ui.internals.LastResponse;
import queenslab.ui.internals.SocketBuffers;
import queenslab.ui.internals.VaadinRequests;
import queenslab.ui.internals.VaadinRequests.Kind;
import queenslab.ui.kit.page.PrivatePages;

/** Applies the limits to every request, before anything can make a session for it. A click costs two look-ups here. */
@Component
@Order(SecurityProperties.DEFAULT_FILTER_ORDER - 10)
final class GateFilter extends HttpFilter {
    private static final long serialVersionUID = 1L;

    /** These open no page, and make a session only to sign someone in. The page that follows a launch passes the gate. */
    private static final Pattern LTI = Pattern.compile("lti/(login|launch|enter|link|jwks|register/[\\w-]+)");

    private final transient PageLoads loads;
    private final transient LargeBodies largeBodies;
    private final transient Clock clock;
    private final transient FirstDrawQueue firstDraws =
            new FirstDrawQueue(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    GateFilter(PageLoads loads, LargeBodies largeBodies, Clock clock) {
        this.loads = loads;
        this.largeBodies = largeBodies;
        this.clock = clock;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = pathOf(request);
        String transferringPage = VaadinRequests.pageIdOfTransfer(path);
        if (transferringPage != null) {
            fromPage(request, response, chain, transferringPage, Kind.OTHER);
        } else if (VaadinRequests.isUnderServlet(path)) {
            // A page served here would escape the rules that go by a page's path.
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        } else if (LargeBodies.isUpload(request)) {
            // Reading any parameter would first store the whole body.
            response.setStatus(HttpServletResponse.SC_UNSUPPORTED_MEDIA_TYPE);
        } else if (path.startsWith("api/")
                || path.startsWith("actuator/")
                || LTI.matcher(path).matches()) {
            chain.doFilter(request, response);
        } else {
            Kind kind = VaadinRequests.kindOf(request);
            switch (kind) {
                case NEW_PAGE -> loads.page(request, response, chain, BrowserSession.of(request));
                case MESSAGE, HEARTBEAT, PUSH ->
                    fromPage(request, response, chain, VaadinRequests.pageIdOf(request), kind);
                case OTHER -> {
                    if (VaadinRequests.isVaadinFile(path) || path.startsWith("assets/")) {
                        withNoNewSession(request, response, chain);
                    } else {
                        loads.html(request, response, chain, BrowserSession.of(request), path);
                    }
                }
            }
        }
    }

    private void fromPage(
            HttpServletRequest request, HttpServletResponse response, FilterChain chain, @Nullable String id, Kind kind)
            throws IOException, ServletException {
        boolean push = kind == Kind.PUSH;
        BrowserSession browser = BrowserSession.of(request);
        OpenPage page = browser == null || id == null ? null : browser.pages.get(id);
        if (browser == null || page == null) {
            if (LargeBodies.isLarge(request)) {
                // Vaadin would read the whole body before it found that the page is gone. This status makes a page
                // reload.
                response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
            } else {
                withNoNewSession(LargeBodies.bounded(request), response, chain);
            }
            return;
        }
        if (!page.takePlace(false)) {
            GateRefusal.FULL.send(response);
            return;
        }
        page.lastHeard = clock.millis();
        if (push) {
            browser.connected(page);
        }
        if (!browser.requests.tryAcquire()) {
            GateRefusal.HASTE.send(response);
            return;
        }
        LastResponse lastResponse = Objects.requireNonNull(page.lastResponse);
        lastResponse.requestBegins();
        try {
            if (largeBodies.appliesTo(request, page)) {
                largeBodies.pass(request, response, chain, browser, page);
            } else if (!push && page.isFirstRequest()) {
                firstDraws.inTurn(page.forLab, () -> chain.doFilter(LargeBodies.bounded(request), response));
            } else if (kind == Kind.MESSAGE && !browser.isSignedIn()) {
                withinClickLimit(browser.clicks, LargeBodies.bounded(request), response, chain);
            } else if (push) {
                // A lab is pushed whole activities, perhaps over a poor link. A visitor is pushed only small frames.
                chain.doFilter(page.forLab ? request : SocketBuffers.uncompressed(request), response);
            } else {
                chain.doFilter(LargeBodies.bounded(request), response);
            }
        } finally {
            lastResponse.requestEnds(!page.path.startsWith("join/") && !PrivatePages.include(page.path));
            page.lastHeard = clock.millis();
            browser.requests.release();
        }
    }

    /** Nothing is lost: a page gathers its clicks while it waits for a response, and sends refused ones again. */
    private static void withinClickLimit(
            ClickLimit limit, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!limit.awaitTurn()) {
            GateRefusal.CLICKS.send(response);
            return;
        }
        ClickLimit.Charge charge = limit.charge();
        try (charge) {
            chain.doFilter(request, response);
        }
    }

    /** Vaadin makes a session even to say that a file is missing, so such a session is ended at once. */
    private static void withNoNewSession(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        boolean hadOne = request.getSession(false) != null;
        chain.doFilter(request, response);
        BrowserSession made = hadOne || request.isAsyncStarted() ? null : BrowserSession.of(request);
        if (made != null) {
            made.end();
        }
    }

    /** The path as the container has decoded and normalised it, without the context path or a leading slash. */
    private static String pathOf(HttpServletRequest request) {
        String path = request.getServletPath() + Objects.requireNonNullElse(request.getPathInfo(), "");
        return path.isEmpty() ? path : path.substring(1);
    }
}
