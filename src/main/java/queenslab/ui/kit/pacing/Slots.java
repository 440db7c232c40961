package queenslab.ui.kit.pacing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.dom.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attribute, property, class or text of each of some components. */
public record Slots(Kind kind, String name, List<? extends Component> components) {
    /** The value of a class is its name if the element has it, and otherwise empty. */
    public enum Kind {
        ATTRIBUTE,
        PROPERTY,
        CLASS,
        TEXT
    }

    public static Slots attribute(String name, List<? extends Component> components) {
        return new Slots(Kind.ATTRIBUTE, name, components);
    }

    public static Slots attribute(String name, Component component) {
        return attribute(name, List.of(component));
    }

    public static Slots property(String name, Component component) {
        return new Slots(Kind.PROPERTY, name, List.of(component));
    }

    public static Slots className(String name, List<? extends Component> components) {
        return new Slots(Kind.CLASS, name, components);
    }

    public static Slots text(List<? extends Component> components) {
        return new Slots(Kind.TEXT, "", components);
    }

    /** What the server's own copy of one of the components holds. */
    @Nullable
    String valueOn(Component component) {
        Element element = component.getElement();
        return switch (kind) {
            case ATTRIBUTE -> element.getAttribute(name);
            case PROPERTY -> element.getProperty(name, "");
            case CLASS -> element.getClassList().contains(name) ? name : "";
            case TEXT -> element.getChildCount() == 0 ? "" : element.getChild(0).getText();
        };
    }
}
