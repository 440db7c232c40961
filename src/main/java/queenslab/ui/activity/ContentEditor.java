package queenslab.ui.activity;

import com.vaadin.flow.component.Component;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import queenslab.lab.activity.Content;
import queenslab.lab.activity.Participation;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.PlainSelect;

/** The fields that set one kind of activity's task. */
public interface ContentEditor {
    Component fields();

    /** The task, or nothing if the fields make none, in which case the entries have been told why. */
    Optional<Content> read(FormEntries entries);

    /** Tells the listener when the fields change how the class takes part. In most kinds they cannot. */
    default void onParticipation(Consumer<Participation> listener) {}

    /** An editor of a task that has nothing but the size of its board. */
    static ContentEditor ofSize(int size, int smallest, int largest, Function<Integer, Content> task) {
        PlainSelect<Integer> choice = Choices.size(smallest, largest);
        choice.setValue(size);
        return new Plain(choice, () -> task.apply(choice.getValue()));
    }

    /** Fields that cannot hold a bad value. */
    record Plain(Component fields, Supplier<Content> content) implements ContentEditor {
        @Override
        public Optional<Content> read(FormEntries entries) {
            return Optional.of(content.get());
        }
    }
}
