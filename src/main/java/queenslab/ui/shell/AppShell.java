package queenslab.ui.shell;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.DigestUtils;
import queenslab.drawing.Queen;

/**
 * The head of every page. It links each style sheet and script of {@code frontend/}, in order of name, with
 * {@code teach.css} before {@code teach-editor.css}.
 */
@Push
public class AppShell implements AppShellConfigurator {
    private static final String HEAD = assets()
            + "<link rel=\"icon\" href=\"" + dataUrl(Queen.icon()) + "\">"
            + "<style>html{--queen:url(" + dataUrl(Queen.svg()) + ")}</style>";

    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setViewport("width=device-width, initial-scale=1");
        settings.addInlineWithContents(HEAD, Inline.Wrapping.NONE);
    }

    private static String assets() {
        try {
            return Arrays.stream(new PathMatchingResourcePatternResolver()
                            .getResources("classpath:META-INF/resources/assets/*.*"))
                    .sorted(Comparator.comparing(asset -> name(asset).replace('.', ' ')))
                    .map(AppShell::tag)
                    .collect(Collectors.joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Browsers cache assets, so the address carries a digest that changes with the file. */
    private static String tag(Resource asset) {
        try {
            String digest = DigestUtils.md5DigestAsHex(asset.getContentAsByteArray());
            String address = "assets/" + name(asset) + "?v=" + digest.substring(0, 8);
            return name(asset).endsWith(".css")
                    ? "<link rel=\"stylesheet\" href=\"" + address + "\">"
                    : "<script type=\"module\" src=\"" + address + "\"></script>";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String name(Resource asset) {
        return Objects.requireNonNull(asset.getFilename());
    }

    private static String dataUrl(String svg) {
        return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8));
    }
}
