package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.grid.dataview.GridListDataView;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldVariant;
import com.vaadin.flow.data.renderer.LitRenderer;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import queenslab.lab.Activity;
import queenslab.lab.Item;
import queenslab.lab.Lab;
import queenslab.lab.Results;
import queenslab.ui.kit.Choices;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Words;

/** A row of scores for each student. The browser is sent only the rows in view. */
final class StudentTable extends Div {
    StudentTable(Results.Sheet sheet, String address) {
        Lab lab = sheet.lab();
        List<Results.ByStudent> admitted = sheet.students().stream()
                .filter(row -> !row.student().removed())
                .toList();
        Comparator<Results.ByStudent> byName = Comparator.<Results.ByStudent, String>comparing(
                        row -> row.student().name(),
                        Collator.getInstance(Words.texts().locale()))
                .thenComparingInt(row -> row.student().namesake());
        Grid<Results.ByStudent> grid = Dom.styled(new Grid<>(), "results-grid");
        grid.setAriaLabel(text("teach.results.view.students"));
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT, GridVariant.LUMO_ROW_STRIPES);
        grid.setEmptyStateText(text("teach.results.noMatch"));
        grid.addColumn(LitRenderer.<Results.ByStudent>of("<a href=${item.href} title=${item.name}>${item.name}</a>")
                        .withProperty(
                                "href",
                                row -> address + "?seat=" + row.student().seatId())
                        .withProperty("name", row -> ScoreWords.name(row.student())))
                .setKey("name")
                .setHeader(text("teach.results.student"))
                .setFooter(text("teach.results.mean"))
                .setComparator(byName)
                .setWidth("190px")
                .setFlexGrow(3)
                .setFrozen(true);
        grid.addColumn(row -> ScoreWords.points(row.points()))
                .setKey("total")
                .setHeader(heading(text("teach.results.total"), text("teach.results.of", lab.points())))
                .setFooter(mean(admitted.stream().map(Results.ByStudent::points)))
                .setComparator(Comparator.comparingDouble(Results.ByStudent::points))
                .setWidth("90px")
                .setTextAlign(ColumnTextAlign.END);
        for (int place = 0; place < lab.items().size(); place++) {
            if (lab.items().get(place).activity().takesAnswers()) {
                addScores(grid, lab, place, admitted);
            }
        }
        GridListDataView<Results.ByStudent> rows =
                grid.setItems(sheet.students().stream().sorted(byName).toList());
        TextField find = new TextField(text("teach.results.find"));
        find.addThemeVariants(TextFieldVariant.LUMO_SMALL);
        find.setClearButtonVisible(true);
        find.setValueChangeMode(ValueChangeMode.LAZY);
        Choices.onChoice(find, typed -> {
            String wanted = Names.plain(typed);
            rows.setFilter(row -> Names.plain(row.student().label()).contains(wanted));
        });
        Span count = Dom.testId(Dom.span("note", text("teach.results.count", admitted.size())), "student-count");
        addClassName("stack");
        add(div("row", find, count), grid, Dom.styled(new Paragraph(text("teach.results.legend")), "note"));
    }

    private static void addScores(Grid<Results.ByStudent> grid, Lab lab, int place, List<Results.ByStudent> admitted) {
        Item item = lab.items().get(place);
        Activity activity = item.activity();
        String worth =
                activity.points() == 0 ? text("teach.results.noPoints") : text("teach.results.of", activity.points());
        grid.addColumn(row -> ScoreWords.brief(activity, row.scores().get(place)))
                .setKey(item.id())
                .setHeader(heading(ScoreWords.heading(lab, item), worth))
                .setFooter(
                        activity.points() == 0
                                ? "–"
                                : mean(admitted.stream()
                                        .map(row -> row.scores().get(place))
                                        .flatMap(score -> Stream.ofNullable(score.points()))))
                .setComparator(Comparator.<Results.ByStudent>comparingDouble(row ->
                        Objects.requireNonNullElse(row.scores().get(place).points(), -1.0)))
                .setWidth("128px")
                .setTextAlign(ColumnTextAlign.END);
    }

    private static Div heading(String title, String worth) {
        return div("results-heading", Dom.with(new Span(title), "title", title), Dom.span("caption", worth));
    }

    private static String mean(Stream<Double> points) {
        var all = points.mapToDouble(Double::doubleValue).summaryStatistics();
        return all.getCount() == 0 ? "–" : ScoreWords.points(all.getAverage());
    }
}
