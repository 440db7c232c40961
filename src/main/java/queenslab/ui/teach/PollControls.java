package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import org.jspecify.annotations.Nullable;
import queenslab.lab.Item;
import queenslab.lab.PollResult;
import queenslab.lab.Teaching;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Words;
import queenslab.ui.lab.PollView;

/** The current poll, and the buttons that take it from voting to the answer. */
final class PollControls extends Div {
    private final PollView view = new PollView();
    private final Paragraph seenBy = Dom.styled(new Paragraph(), "note");
    private final Button spread = new Button(text("dashboard.poll.spread"));
    private final Button again = new Button(text("dashboard.poll.again"));
    private final Button reveal = new Button(text("dashboard.poll.reveal"));
    private String itemId = "";

    PollControls(Helm helm, Teaching teaching) {
        wire(spread, again, () -> helm.run((who, lab) -> teaching.showSpread(who, lab, itemId)));
        wire(again, spread, () -> helm.run((who, lab) -> teaching.voteAgain(who, lab, itemId)));
        wire(reveal, again, () -> helm.run((who, lab) -> teaching.reveal(who, lab, itemId)));
        addClassName("player");
        add(div("transport", spread, again, reveal), seenBy, view);
    }

    void show(Item item, @Nullable PollResult poll) {
        setVisible(poll != null);
        if (poll != null) {
            itemId = item.id();
            view.show(poll);
            Dom.update(seenBy, Words.name("dashboard.poll", poll.phase()));
            Helm.enable(spread, poll.phase() == Item.Phase.COLLECTING);
            Helm.enable(again, poll.phase() != Item.Phase.COLLECTING);
            Helm.enable(reveal, poll.phase() != Item.Phase.REVEALED);
        }
    }

    /** Each button disables itself, so it hands the keyboard's focus on. */
    private static void wire(Button button, Button following, Runnable command) {
        button.addClickListener(click -> {
            command.run();
            following.focus();
        });
    }
}
