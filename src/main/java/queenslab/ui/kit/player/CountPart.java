package queenslab.ui.kit.player;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.function.ToIntFunction;
import queenslab.playback.Frame;
import queenslab.search.Counts;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.LabelledNumber;

/**
 * Shows one of a search's counts in every frame.
 *
 * @param layout a name for the count, which no other count may have
 */
public record CountPart(LabelledNumber figure, String layout, ToIntFunction<Counts> count) implements PacedPart {
    @Override
    public void show(Frame frame) {
        figure.show(count.applyAsInt(frame.step().counts()));
    }

    @Override
    public List<Slots> slots() {
        return List.of(Slots.text(List.of(figure.value())));
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        values.add(Words.number(count.applyAsInt(frame.step().counts())));
    }

    @Override
    public Component component() {
        return figure;
    }
}
