package queenslab.ui.kit.pacing;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.playback.Frame;
import queenslab.playback.Place;
import queenslab.ui.kit.page.Assets;

/**
 * Lets a run stop on the step that a person saw. During a run, a row of buttons carries the place that is on show.
 * When one of them is pressed, pacer.js hands that place back just before the click itself.
 */
public final class SeenPlace implements PacedPart {
    public static final String ATTRIBUTE = "data-place";
    public static final String EVENT = "pause-at";
    public static final String DETAIL = "event.detail";

    private static final Pattern PLACE = Pattern.compile("(\\d{1,9}) (\\d{1,9})");

    private final Component buttons;

    /** Every one of the buttons must be one that ends a run. */
    public SeenPlace(Component buttons, Consumer<Place> pauseAt) {
        Assets.load("kit/pacing");
        this.buttons = buttons;
        buttons.getElement()
                .addEventListener(EVENT, event -> {
                    Matcher seen = PLACE.matcher(event.getEventData().getString(DETAIL));
                    if (seen.matches()) {
                        pauseAt.accept(new Place(Integer.parseInt(seen.group(1)), Integer.parseInt(seen.group(2))));
                    }
                })
                .addEventData(DETAIL);
    }

    public void show(Place place, boolean running) {
        if (running) {
            buttons.getElement().setAttribute(ATTRIBUTE, written(place));
        } else if (buttons.getElement().hasAttribute(ATTRIBUTE)) {
            buttons.getElement().removeAttribute(ATTRIBUTE);
        }
    }

    @Override
    public void show(Frame frame) {
        show(frame.place(), frame.running());
    }

    @Override
    public List<Slots> slots() {
        return List.of(Slots.attribute(ATTRIBUTE, buttons));
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        values.add(written(frame.place()));
    }

    @Override
    public Component component() {
        return buttons;
    }

    private static String written(Place place) {
        return place.step() + " " + place.line();
    }
}
