package queenslab.ui.explore;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.component.tabs.TabsVariant;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Frame;
import queenslab.search.Feature;
import queenslab.search.Solution;
import queenslab.search.Strategy;
import queenslab.search.Timeline;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.panels.AnnealingPanel;
import queenslab.ui.kit.panels.ArcsPanel;
import queenslab.ui.kit.panels.BlamePanel;
import queenslab.ui.kit.panels.ClashPanel;
import queenslab.ui.kit.panels.ClimbPanel;
import queenslab.ui.kit.panels.CodePanel;
import queenslab.ui.kit.panels.ConflictsPanel;
import queenslab.ui.kit.panels.MarksPanel;
import queenslab.ui.kit.panels.Panel;
import queenslab.ui.kit.panels.PopulationPanel;
import queenslab.ui.kit.panels.RemainingPanel;
import queenslab.ui.kit.panels.SymmetryPanel;
import queenslab.ui.kit.panels.TreePanel;
import queenslab.ui.kit.player.Playback;

/** The tabs beside the board. A panel is made when it is first opened, and only the open one is drawn. */
final class PanelTabs extends Div {
    enum Kind {
        MARKS,
        CLASHES,
        BLAME,
        ARCS,
        REMAINING,
        CLIMB,
        TEMPERATURE,
        POPULATION,
        CONFLICTS,
        CODE,
        TREE,
        SYMMETRY;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean suits(Timeline timeline) {
            Strategy strategy = timeline.search().strategy();
            return switch (this) {
                case MARKS -> strategy.has(Feature.MARKS);
                case CLASHES -> strategy.has(Feature.TESTS_LATE);
                case BLAME -> strategy.has(Feature.BLAME);
                case ARCS -> strategy.has(Feature.ARCS);
                case REMAINING -> strategy.has(Feature.SAFE_SQUARES);
                case CLIMB -> strategy.has(Feature.STEEPEST);
                case TEMPERATURE -> strategy.has(Feature.TEMPERATURE);
                case POPULATION -> strategy.has(Feature.POPULATION);
                // The first two of these hold its chart already.
                case CONFLICTS ->
                    strategy.has(Feature.CONFLICTS) && !CLIMB.suits(timeline) && !TEMPERATURE.suits(timeline);
                case TREE -> timeline.hasTree();
                case CODE, SYMMETRY -> true;
            };
        }
    }

    /** All that decides which tabs there are, and which panel is open. */
    private record Arrangement(Timeline timeline, Kind wanted, boolean treeBesideCode, boolean ready) {}

    private final Playback playback;
    private final Consumer<Solution> reveal;
    private final boolean offersPrograms;
    private final Tabs bar = new Tabs();
    private final Div body = Dom.with(Dom.div("panel-body"), "role", "tabpanel", "tabindex", "0");
    private final Map<Kind, Tab> tabs = new EnumMap<>(Kind.class);
    private final Map<Kind, Panel> made = new EnumMap<>(Kind.class);
    private Kind wanted = Kind.MARKS;
    private boolean treeBesideCode;
    private @Nullable Arrangement arranged;

    /** {@code reveal} scrolls the table to the row of a solution. */
    PanelTabs(Playback playback, Consumer<Solution> reveal, boolean offersPrograms) {
        this.playback = playback;
        this.reveal = reveal;
        this.offersPrograms = offersPrograms;
        bar.setAutoselect(false);
        bar.addThemeVariants(TabsVariant.LUMO_SMALL, TabsVariant.LUMO_HIDE_SCROLL_BUTTONS);
        bar.addSelectedChangeListener(change -> tabs.keySet().stream()
                .filter(kind -> change.isFromClient() && Objects.equals(tabs.get(kind), change.getSelectedTab()))
                .findFirst()
                .ifPresent(this::open));
        playback.onFrame(this::arrange);
        addClassNames("card", "panels");
        add(bar, body);
    }

    void open(Kind kind) {
        wanted = kind;
        playback.draw();
    }

    /** Whether the code's panel has the tree in it too, which takes the room of a whole screen. */
    void setTreeBesideCode(boolean beside) {
        if (beside != treeBesideCode) {
            treeBesideCode = beside;
            made.remove(Kind.CODE);
        }
    }

    /** The panel last asked for, which comes back when the strategy suits it again. */
    Kind opened() {
        return wanted;
    }

    private void arrange(Frame frame) {
        Timeline timeline = frame.timeline();
        boolean ready = !playback.loader().isLoading();
        Arrangement now = new Arrangement(timeline, wanted, treeBesideCode, ready);
        if (now.equals(arranged)) {
            return;
        }
        arranged = now;
        Kind kind = Stream.concat(Stream.of(wanted), Stream.of(Kind.values()))
                .filter(each -> each.suits(timeline))
                .findFirst()
                .orElseThrow();
        offer(Stream.of(Kind.values()).filter(each -> each.suits(timeline)).toList());
        bar.setSelectedTab(tabs.get(kind));
        body.setVisible(ready);
        playback.setPanel(null);
        if (ready) {
            Panel panel = made.computeIfAbsent(kind, this::make);
            if (panel.getParent().isEmpty()) {
                body.removeAll();
                Dom.with(body, "aria-label", Words.name("explore.panel", kind)).add(panel);
            }
            playback.setPanel(panel);
        }
    }

    private void offer(List<Kind> kinds) {
        if (!kinds.equals(List.copyOf(tabs.keySet()))) {
            tabs.clear();
            bar.removeAll();
            kinds.forEach(kind -> tabs.put(kind, new Tab(Words.name("explore.panel", kind))));
            tabs.values().forEach(bar::add);
        }
    }

    private Panel make(Kind kind) {
        return switch (kind) {
            case MARKS -> new MarksPanel();
            case CLASHES -> new ClashPanel();
            case BLAME -> new BlamePanel(playback);
            case ARCS -> new ArcsPanel();
            case REMAINING -> new RemainingPanel();
            case CLIMB -> new ClimbPanel();
            case TEMPERATURE -> new AnnealingPanel();
            case POPULATION -> new PopulationPanel();
            case CONFLICTS -> new ConflictsPanel();
            case CODE -> new CodePanel(playback, offersPrograms, treeBesideCode);
            case TREE -> new TreePanel(playback);
            case SYMMETRY -> new SymmetryPanel(playback, reveal);
        };
    }
}
