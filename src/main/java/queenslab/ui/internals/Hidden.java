package queenslab.ui.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Opens a private member of a library. If an upgrade has taken it away, the failure names it. */
final class Hidden {
    private Hidden() {}

    static Field field(Class<?> owner, String name) {
        Field field = found(ReflectionUtils.findField(owner, name), owner, name);
        ReflectionUtils.makeAccessible(field);
        return field;
    }

    static Method method(Class<?> owner, String name, Class<?>... parameters) {
        Method method = found(ReflectionUtils.findMethod(owner, name, parameters), owner, name);
        ReflectionUtils.makeAccessible(method);
        return method;
    }

    private static <T> T found(@Nullable T member, Class<?> owner, String name) {
        if (member == null) {
            throw new IllegalStateException("this release of " + owner.getName() + " has no " + name);
        }
        return member;
    }
}
