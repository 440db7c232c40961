package queenslab.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.ConfigurableEnvironment;

/** Reads a setting by its variable's name. Spring's own look-up would alter a secret that holds "${", or quote it. */
public final class Verbatim {
    private final Binder binder;

    public Verbatim(ConfigurableEnvironment environment) {
        binder = new Binder(ConfigurationPropertySources.from(environment.getPropertySources()));
    }

    /** Empty if unset. {@code QUEENS_FRAME_HOSTS} may also be given as the property {@code queens.frame-hosts}. */
    public String text(String variable) {
        String property =
                variable.toLowerCase(Locale.ROOT).replaceFirst("_", ".").replace('_', '-');
        return binder.bind(property, String.class).orElse("").strip();
    }

    /** The items between commas or spaces. */
    public List<String> list(String variable) {
        return Arrays.stream(text(variable).split("[,\\s]+"))
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
