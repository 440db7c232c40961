package queenslab.ui.explore;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;
import queenslab.search.Search;
import queenslab.search.Solution;
import queenslab.search.Strategy;
import queenslab.search.Timeline;
import queenslab.settings.TeachingSettings;
import queenslab.ui.kit.ViewTest;
import queenslab.ui.kit.panels.Listing;
import queenslab.ui.kit.panels.MarksPanel;
import queenslab.ui.kit.panels.Panel;
import queenslab.ui.kit.panels.RemainingPanel;
import queenslab.ui.kit.panels.SymmetryPanel;
import queenslab.ui.kit.panels.TreePanel;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.widgets.BarChart;

class PanelsTest extends ViewTest {
    private static List<String> labels(List<? extends Component> components) {
        return components.stream()
                .map(each -> each.getElement().getAttribute("aria-label"))
                .toList();
    }

    private static List<NativeButton> nodes() {
        return _find(_get(Div.class, spec -> spec.withClasses("tree-close-up")), NativeButton.class);
    }

    /** The labels of the marks in one state. */
    private static List<String> marksThatAre(String state) {
        List<String> found = new ArrayList<>();
        for (Component cells : _find(Component.class, spec -> spec.withClasses("mark-cells"))) {
            String[] looks = cells.getElement().getAttribute("data-looks").split("\\|", -1);
            String[] labels = cells.getElement().getAttribute("data-labels").split("\\|", -1);
            IntStream.range(0, looks.length)
                    .filter(i -> looks[i].startsWith(state + "="))
                    .forEach(i -> found.add(labels[i]));
        }
        return found;
    }

    private static String textIn(Class<? extends Component> type) {
        return _get(type).getElement().getTextRecursively();
    }

    @Test
    void aRejectionLightsEveryMarkThatCausedIt() {
        visit("?n=4&step=7");
        assertThat(marksThatAre("set cause")).containsExactly("row 3: taken by b3", "difference 0: taken by a1");
        assertThat(textIn(MarksPanel.class)).contains("3 + 3 = 6: free", "3 − 3 = 0: taken by a1");
    }

    @Test
    void liftingAQueenClearsItsMarks() {
        visit("?n=4&step=9");
        assertThat(marksThatAre("free consulted")).containsExactly("row 3: free", "sum 5: free", "difference −1: free");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "n=4&step=0 | solve(column) | solve(a)starting",
                "n=4&step=4 | place a queen | solve(a)row = 1;solve(b)row = 3",
                "n=4&step=6 | reject the square | solve(a)row = 1;solve(b)row = 3;solve(c)row = 2",
                "n=4&step=9 | lift the queen | solve(a)row = 1;solve(b)row = 3",
                "n=1&step=2 | report a solution | solve(a)row = 1;solve(none)base case",
                "n=2&strategy=mrv&step=2 | dead end | solve(a)row = 1;solve(b)dead end"
            })
    void theCodeAndTheCallsFollowTheStep(String position, String line, String calls) {
        visit("?panel=code&" + position);
        assertThat(having("aria-current", "true").get(0).getElement().getText()).contains(line);
        assertThat(_find(byTestId("calls"), ListItem.class))
                .map(call -> call.getElement().getTextRecursively())
                .containsExactly(calls.split(";"));
    }

    @Test
    void aProgramIsShownForTheSizeOnTheBoard() {
        visit("?panel=code&n=6&step=1");
        enter("Language", Listing.Language.PYTHON);
        assertThat(textIn(Pre.class)).startsWith("N = 6\n");
        assertThat(having("aria-current", "true").get(0).getElement().getText()).contains("mark(col, row, True)");
    }

    @Test
    void aSettingLeavesOnlyThePseudocode(@Autowired PlayerServices services) {
        visit("?panel=code");
        assertThat(_find(Div.class, spec -> spec.withClasses("code-tools"))).hasSize(1);
        UI.getCurrent().getCurrentView().removeFromParent();
        UI.getCurrent().add(new ExplorerView(services, new TeachingSettings(true)));
        _get(PanelTabs.class).open(PanelTabs.Kind.CODE);
        assertThat(_find(Div.class, spec -> spec.withClasses("code-tools"))).isEmpty();
        // A tab may remember a language from before the setting was made.
        handBack("code-language", "PYTHON");
        assertThat(textIn(Pre.class)).contains("solve").doesNotContain("def ");
    }

    @Test
    void theTreeOfSizeFourShowsWhole() {
        visit("?panel=tree&n=4&step=9999");
        assertThat(nodes()).hasSize(17);
        assertThat(labels(nodes()))
                .filteredOn(label -> label.endsWith("a solution"))
                .hasSize(2);
        assertThat(labels(nodes()))
                .filteredOn(label -> label.endsWith("a dead end"))
                .hasSize(4);
    }

    @Test
    void finishedSubtreesFoldToACountAndAClickJumps() {
        visit("?panel=tree&step=17868");
        assertThat(labels(nodes())).hasSize(9).contains("a1: 227 nodes searched, 4 solutions");

        clickInside(
                having("role", "group").stream()
                        .filter(each -> each.hasClassName("tree-canvas"))
                        .findFirst()
                        .orElseThrow(),
                "data-step",
                nodes().get(2).getElement().getAttribute("data-step"));
        assertThat(queens()).isEqualTo("2 0 0 0 0 0 0 0");
    }

    @Test
    void theCloseUpOfAHugeTreeStaysSmall() {
        visit("?panel=tree&n=12&step=5000000");
        assertThat(nodes()).hasSizeBetween(12, 12 * 13 / 2 + 1);
    }

    @Test
    void theTreeIsCountedByDepth() {
        visit("?panel=tree");
        RadioButtonGroup<?> views = _get(_get(TreePanel.class), RadioButtonGroup.class);
        enter("View of the tree", views.getListDataView().getItem(2));
        assertThat(textIn(BarChart.class)).contains("depth 5568", "depth 892");
        assertThat(textOf("nodes")).isEqualTo("1 of 2,057 nodes reached");
    }

    @Test
    void lookAheadShowsWhatRemains() {
        visit("?n=4&strategy=forward-checking&panel=remaining&step=2");
        assertThat(textIn(RemainingPanel.class)).contains("cnone left", "d21 left");
        assertThat(stateOf("d2")).isEqualTo("empty open");
    }

    @Test
    void minConflictsEndsWithNoConflicts() {
        visit("?strategy=min-conflicts");
        assertThat(textOf("conflicts")).contains("pairs of queens attack");
        press("Next solution");
        assertThat(textOf("conflicts")).isEqualTo("No two queens attack each other.");
        assertThat(numberIn("moves")).isEqualTo(numberIn("step") - 1);
    }

    @Test
    void symmetryExplainsTheNinetyTwoAndLeadsToTheTable() {
        visit("?panel=symmetry");
        assertThat(textOf("census")).isEqualTo("92 = 11 × 8 + 1 × 4");

        enter("Only the 12 fundamental", true);
        _click(_find(_get(SymmetryPanel.class), NativeButton.class).get(5));
        assertThat(queens()).isEqualTo("8 4 1 3 6 2 7 5");
        assertThat(SolutionsTableTest.table().getSelectedItems())
                .map(Solution::number)
                .containsExactly(92);

        press("Show a family of 4");
        assertThat(queens()).isEqualTo("3 5 2 8 1 7 4 6");
        assertThat(textOf("family")).contains("only 4 different boards");
    }

    @ParameterizedTest
    @EnumSource(Strategy.class)
    void everyPanelDrawsEveryKindOfSearchFromStartToEnd(Strategy strategy) {
        Timeline sample = Timeline.of(Search.of(4, strategy));
        List<PanelTabs.Kind> offered = Stream.of(PanelTabs.Kind.values())
                .filter(kind -> kind.suits(sample))
                .toList();
        // The view stays the same from one address to the next, and finding a part costs more than drawing it.
        visit("");
        PanelTabs tabs = _get(PanelTabs.class);
        List<Button> buttons = Stream.of("Step", "Next dead end", "Next solution", "Back", "Reset")
                .map(label -> _get(Button.class, spec -> spec.withText(label)))
                .toList();
        for (String search : List.of("n=1", "n=2", "n=4&fixed=a2,b4,c1,d3", "n=6&fixed=c3", "n=13")) {
            for (PanelTabs.Kind panel : offered) {
                visit("?" + search + "&strategy=" + strategy.id() + "&panel=" + panel.id());
                for (Button button : buttons) {
                    _click(button);
                    assertThat(tabs.getChildren()
                                    .filter(part -> part.hasClassName("panel-body"))
                                    .flatMap(Component::getChildren))
                            .filteredOn(Component::isVisible)
                            .singleElement()
                            .isInstanceOf(Panel.class);
                }
                assertThat(shows("problem")).isFalse();
            }
        }
    }
}
