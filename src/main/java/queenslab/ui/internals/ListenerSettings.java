package queenslab.ui.internals;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.vaadin.flow.internal.ConstantPoolKey;
import com.vaadin.flow.internal.nodefeature.ElementListenerMap;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Vaadin keeps the settings of every listener as JSON of its own, although they never change and every button has the
 * same. Sharing them saves a tenth of an explorer's heap.
 */
final class ListenerSettings {
    private static final Field JSON = Hidden.field(ConstantPoolKey.class, "json");
    private static final Field ID = Hidden.field(ConstantPoolKey.class, "id");
    private static final Cache<String, ConstantPoolKey> FIRST_SEEN =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(1000).build();

    private static final Method LISTENERS = Hidden.method(ElementListenerMap.class, "getWrappers", String.class);
    private static final Field EXPRESSIONS = Hidden.field(
            ClassUtils.resolveClassName(
                    ElementListenerMap.class.getName() + "$DomEventListenerWrapper",
                    ElementListenerMap.class.getClassLoader()),
            "eventDataExpressions");
    private static final Cache<Set<?>, Set<?>> EXPRESSIONS_SEEN =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(1000).build();

    private ListenerSettings() {}

    /** Once a listener has been sent, it can be given no more event data: a shared set refuses to change. */
    static void shareExpressions(ElementListenerMap listeners, String event) {
        for (Object listener :
                (Collection<?>) Objects.requireNonNull(ReflectionUtils.invokeMethod(LISTENERS, listeners, event))) {
            if (ReflectionUtils.getField(EXPRESSIONS, listener) instanceof Set<?> own) {
                ReflectionUtils.setField(EXPRESSIONS, listener, EXPRESSIONS_SEEN.get(own, Set::copyOf));
            }
        }
    }

    /** The id is a digest of the JSON, so settings with one id are equal. */
    static ConstantPoolKey share(ConstantPoolKey settings) {
        ConstantPoolKey first = FIRST_SEEN.get(settings.getId(), id -> settings);
        ReflectionUtils.setField(JSON, settings, ReflectionUtils.getField(JSON, first));
        ReflectionUtils.setField(ID, settings, first.getId());
        return settings;
    }
}
