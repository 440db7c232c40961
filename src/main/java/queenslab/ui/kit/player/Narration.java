package queenslab.ui.kit.player;

import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.function.BooleanSupplier;
import queenslab.playback.Frame;
import queenslab.search.Moment;
import queenslab.text.MomentNarrator;
import queenslab.text.Narrator;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;

/** The current step in words. A screen reader hears it when stepping, and nothing during a run. */
public final class Narration extends Paragraph implements PacedPart {
    private BooleanSupplier loading = () -> false;

    public Narration() {
        Assets.load("kit/player");
        Dom.with(Dom.testId(Dom.styled(this, "narration"), "narration"), "aria-atomic", "true");
    }

    public Narration(Playback playback) {
        this();
        loading = playback.loader()::isLoading;
        playback.add(this);
    }

    @Override
    public void show(Frame frame) {
        Dom.with(this, "data-action", action(frame))
                .say(loading.getAsBoolean() ? Words.text("controls.notReady") : sentence(frame), frame.running());
    }

    @Override
    public List<Slots> slots() {
        return List.of(Slots.attribute("data-action", this), Slots.text(List.of(this)));
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        values.add(action(frame));
        values.add(sentence(frame));
    }

    /** Shows any sentence. While a run is under way, a screen reader is not told of it. */
    public void say(String sentence, boolean running) {
        Dom.update(Dom.with(this, "aria-live", running ? "off" : "polite"), sentence);
    }

    private static String action(Frame frame) {
        return frame.moment() == null ? frame.step().action().id() : "line";
    }

    private static String sentence(Frame frame) {
        Moment moment = frame.moment();
        return moment == null
                ? new Narrator(Words.texts()).narrate(frame.timeline(), frame.step())
                : MomentNarrator.narrate(moment, Words.texts());
    }
}
