package queenslab.ui.practice;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import queenslab.playback.Paced;
import queenslab.ui.kit.BoardView;
import queenslab.ui.kit.Conductor;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Slider;
import queenslab.ui.kit.Stage;
import queenslab.ui.kit.Transport;

/**
 * Plays slides with the usual controls. The kit's player says of each step whether it is sound, which would give a
 * faulty solver away, and has no step for marking a safe square or working out a mark.
 */
public final class SlidePlayer extends Div {
    private final Conductor<SlideShow> conductor;

    public SlidePlayer(List<Slide> slides, int slidesPerSecond, Stage stage) {
        int last = slides.size() - 1;
        conductor = new Conductor<>(this, stage, (pool, onTick) -> new SlideShow(last, pool, onTick));
        conductor.paced().setSpeed(slidesPerSecond);

        BoardView board = new BoardView();
        Paragraph caption = Dom.testId(Dom.styled(new Paragraph(), "narration"), "narration");
        Slider slider = new Slider(text("controls.timeline"), this::seek);
        conductor.onDraw(() -> {
            int index = conductor.paced().index();
            board.show(slides.get(index).scene());
            Dom.with(caption, "aria-live", conductor.paced().isRunning() ? "off" : "polite");
            Dom.update(caption, slides.get(index).caption());
            slider.show(index, last, text("controls.stepOf", index, last));
        });

        addClassName("player");
        add(div("player-board", board), caption, new Transport(conductor), slider);
        conductor.draw();
        addAttachListener(attach -> conductor.draw());
    }

    void seek(int slide) {
        conductor.command(show -> show.seek(slide));
    }

    void run() {
        conductor.command(Paced::run);
    }
}
