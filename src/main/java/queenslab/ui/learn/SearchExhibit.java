package queenslab.ui.learn;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.Scene;
import queenslab.playback.Player;
import queenslab.search.Feature;
import queenslab.search.Search;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.panels.Panel;
import queenslab.ui.kit.player.BoardPlayer;
import queenslab.ui.kit.player.Playback;
import queenslab.ui.kit.player.PlayerServices;

/** A real search. It stays at one step until the reader has made a prediction, and then they can play it. */
final class SearchExhibit extends Exhibit {
    private final BoardPlayer player;
    private final Consumer<Player> answer;
    private boolean attacksFirst;
    private @Nullable Function<Playback, Panel> panel;

    /** The answer is the command that shows what the reader was asked to predict. */
    SearchExhibit(Part part, PlayerServices services, Search search, int step, Consumer<Player> answer) {
        super(part);
        this.answer = answer;
        player = new BoardPlayer(services);
        player.buttons().setVisible(false);
        player.timeline().setVisible(false);
        // Before the prediction show only the queens, since the signs of look-ahead would give the answer away.
        player.playback().onDraw(() -> {
            if (!player.buttons().isVisible()
                    && (attacksFirst || search.strategy().has(Feature.SAFE_SQUARES))) {
                player.board()
                        .show(Scene.of(player.playback().frame().step().board())
                                .shaded(attacksFirst)
                                .build());
            }
        });
        player.playback().onFrame(frame -> {
            if (isRevealed() && !frame.running() && !player.playback().loader().isLoading()) {
                save(frame.step().number() + (frame.line() == 0 ? "" : "+" + frame.line()));
            }
        });
        player.playback().load(search, step);
        add(player);
    }

    /** Until the prediction, shows the queens and the squares that they attack, and no sign of the strategy's own. */
    SearchExhibit showingAttacksFirst() {
        attacksFirst = true;
        player.playback().draw();
        return this;
    }

    SearchExhibit withPanel(Function<Playback, Panel> factory) {
        panel = factory;
        return this;
    }

    @Override
    void showAnswer() {
        Playback playback = player.playback();
        player.buttons().setVisible(true);
        player.timeline().setVisible(true);
        playback.command(playing -> {
            if (panel != null) {
                Panel made = panel.apply(playback);
                playback.setPanel(made);
                add(Dom.div("card exhibit-panel", made));
            }
            answer.accept(playing);
        });
    }

    @Override
    void restore(String state) {
        if (isRevealed()) {
            String[] position = state.split("\\+", 2);
            int step = Integer.parseUnsignedInt(position[0]);
            int line = position.length == 1 ? 0 : Integer.parseUnsignedInt(position[1]);
            player.playback().command(playing -> playing.seek(step, line));
        }
    }
}
