package queenslab.settings;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.ConstructorBinding;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How the site is reached, and how much it holds. A text or a list that is not set is empty.
 *
 * @param publicUrl has no slash at its end
 * @param trustedProxies IPv4 addresses in which a number may be *, and IPv6 addresses in their long form
 * @param maxVisitors is null if it should follow the heap and the cores
 * @param deleteLabsAfterDays is 0 if labs are kept for ever
 * @param warmUpSeconds is 0 for no warm-up
 */
@ConfigurationProperties("queens")
public record SiteSettings(
        String publicUrl,
        List<String> trustedProxies,
        List<String> frameHosts,
        Secret metricsToken,
        @Nullable Integer maxVisitors,
        int deleteLabsAfterDays,
        int warmUpSeconds) {
    private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])";

    /** Takes text, because Spring's own conversions would let "0x10" pass for a number, and would not say what is allowed. */
    @ConstructorBinding
    SiteSettings(
            @DefaultValue("") String publicUrl,
            @DefaultValue("") String trustedProxies,
            @DefaultValue("") String frameHosts,
            @DefaultValue("") Secret metricsToken,
            @Nullable String maxVisitors,
            @DefaultValue("") String deleteLabsAfterDays,
            @DefaultValue("10") String warmUpSeconds) {
        this(
                url(publicUrl.strip().replaceAll("/+$", "")),
                items(trustedProxies).map(SiteSettings::proxy).toList(),
                items(frameHosts).map(SiteSettings::host).toList(),
                token(metricsToken.value().strip()),
                maxVisitors == null ? null : number("QUEENS_MAX_VISITORS", maxVisitors, 1, 1_000_000),
                deleteLabsAfterDays.isBlank()
                        ? 0
                        : number("QUEENS_DELETE_LABS_AFTER_DAYS", deleteLabsAfterDays, 0, 99_999),
                number("QUEENS_WARM_UP_SECONDS", warmUpSeconds, 0, 600));
    }

    private static String url(String given) {
        if (!given.matches("(?i)|https?://[^\\s/?#]+[^\\s?#]*")) {
            throw new BadSetting("QUEENS_PUBLIC_URL", "must look like https://example.edu/queens, but is " + given);
        }
        return given;
    }

    private static String proxy(String given) {
        if (given.matches(BYTE + "(\\.(" + BYTE + "|\\*)){3}")) {
            return given;
        }
        try {
            // In brackets it is parsed as IPv6, and never looked up as a name.
            return InetAddress.getAllByName("[" + given + "]")[0].getHostAddress();
        } catch (UnknownHostException e) {
            throw new BadSetting(
                    "QUEENS_TRUSTED_PROXIES",
                    "must list addresses such as 127.0.0.1, ::1 or 10.1.2.*, but has " + given,
                    e);
        }
    }

    private static String host(String given) {
        if (!given.matches("(?i)(https?://)?(\\*\\.)?[a-z0-9-]+(\\.[a-z0-9-]+)*(:[0-9]{1,5})?/?")) {
            throw new BadSetting(
                    "QUEENS_FRAME_HOSTS", "must list hosts such as https://moodle.example.edu, but has " + given);
        }
        return given.replaceAll("/$", "");
    }

    private static Secret token(String given) {
        if (!given.matches("|[!-~]{16,}")) {
            throw new BadSetting("QUEENS_METRICS_TOKEN", "needs at least 16 ASCII characters, with no spaces");
        }
        return new Secret(given);
    }

    private static int number(String setting, String given, int least, int most) {
        int number = given.strip().matches("[0-9]{1,7}") ? Integer.parseInt(given.strip()) : -1;
        if (number < least || number > most) {
            throw new BadSetting(
                    setting, "must be a whole number from " + least + " to " + most + ", not \"" + given + "\"");
        }
        return number;
    }

    private static Stream<String> items(String list) {
        return Arrays.stream(list.strip().split("[,\\s]+")).filter(item -> !item.isEmpty());
    }
}
