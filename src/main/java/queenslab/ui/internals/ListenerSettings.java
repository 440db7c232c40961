package queenslab.ui.internals;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.vaadin.flow.internal.ConstantPoolKey;
import java.lang.reflect.Field;
import org.springframework.util.ReflectionUtils;

/**
 * Vaadin keeps the settings of every listener as JSON of its own, although they never change and every button has the
 * same. Sharing them saves a twentieth of an explorer's heap.
 */
final class ListenerSettings {
    private static final Field JSON = Hidden.field(ConstantPoolKey.class, "json");
    private static final Field ID = Hidden.field(ConstantPoolKey.class, "id");
    private static final Cache<String, ConstantPoolKey> FIRST_SEEN =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(1000).build();

    private ListenerSettings() {}

    /** The id is a digest of the JSON, so settings with one id are equal. */
    static ConstantPoolKey share(ConstantPoolKey settings) {
        ConstantPoolKey first = FIRST_SEEN.get(settings.getId(), id -> settings);
        ReflectionUtils.setField(JSON, settings, ReflectionUtils.getField(JSON, first));
        ReflectionUtils.setField(ID, settings, first.getId());
        return settings;
    }
}
