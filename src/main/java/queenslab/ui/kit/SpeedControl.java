package queenslab.ui.kit;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import queenslab.playback.Paced;
import queenslab.search.Parameters;

/** The speed, by a slider with a roughly logarithmic scale or typed exactly. */
public final class SpeedControl extends Div {
    private static final List<Integer> STOPS =
            List.of(1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000);

    private int shown;

    /** The caption's key names what the speed counts. */
    public SpeedControl(Conductor<?> conductor, ProblemBox problems, String captionKey) {
        Slider slider = new Slider(
                text("controls.speed"),
                stop -> set(conductor, STOPS.get(Math.max(0, Math.min(stop, STOPS.size() - 1)))));
        WholeNumberField field = new WholeNumberField("speed", problems, typed -> set(conductor, read(typed)));
        field.setAriaLabel(text(captionKey));
        conductor.onDraw(() -> {
            int speed = conductor.paced().speed();
            if (speed != shown) {
                shown = speed;
                int stop = (int) STOPS.stream().filter(each -> each < speed).count();
                slider.show(stop, STOPS.size() - 1, text("controls.perSecond", speed));
                field.setValue(Integer.toString(speed));
            }
        });
        addClassName("speed");
        add(Dom.decorative(Dom.span("caption", text(captionKey))), slider, field);
    }

    public static int read(Parameters parameters) {
        return parameters.between("speed", Paced.MIN_SPEED, Paced.MAX_SPEED, Paced.DEFAULT_SPEED);
    }

    private static void set(Conductor<?> conductor, int speed) {
        conductor.command(paced -> paced.setSpeed(speed));
    }
}
