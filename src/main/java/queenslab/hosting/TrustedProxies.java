package queenslab.hosting;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.catalina.valves.RemoteIpValve;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.stereotype.Component;
import queenslab.settings.BadSetting;
import queenslab.settings.Verbatim;

/**
 * Believes the {@code X-Forwarded-} headers of {@code QUEENS_TRUSTED_PROXIES}, and nobody else's. Tomcat's own default
 * is every private address, which on an intranet is every student.
 */
@Component
final class TrustedProxies implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final String SETTING = "QUEENS_TRUSTED_PROXIES";
    private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])";
    private static final Pattern IPV4 = Pattern.compile(BYTE + "(\\.(" + BYTE + "|\\*)){3}");

    /** A regular expression, as Tomcat wants. */
    private final String proxies;

    TrustedProxies(ConfigurableEnvironment environment) {
        proxies = new Verbatim(environment)
                .list(SETTING).stream().map(TrustedProxies::pattern).collect(Collectors.joining("|"));
    }

    private static String pattern(String given) {
        if (IPV4.matcher(given).matches()) {
            return given.replace(".", "\\.").replace("*", "[0-9]+");
        }
        try {
            // In brackets it is parsed as IPv6, and never looked up as a name. Tomcat compares the long form.
            return Pattern.quote(InetAddress.getAllByName("[" + given + "]")[0].getHostAddress());
        } catch (UnknownHostException e) {
            throw new BadSetting(
                    SETTING, "must list addresses such as 127.0.0.1, ::1 or 10.1.2.*, but has " + given, e);
        }
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        if (!proxies.isEmpty()) {
            RemoteIpValve valve = new RemoteIpValve();
            valve.setInternalProxies(proxies);
            valve.setProtocolHeader("X-Forwarded-Proto");
            valve.setHostHeader("X-Forwarded-Host");
            valve.setPortHeader("X-Forwarded-Port");
            tomcat.addEngineValves(valve);
        }
    }
}
