package queenslab.ui.teach;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import java.util.List;
import queenslab.gradebook.Field;
import queenslab.gradebook.Reading;
import queenslab.ui.kit.Words;

/** The people who were read, as they would be stored. The browser is sent only the rows in view. */
final class ImportPreview extends Grid<Reading.Line> {
    private static final int ROWS_WITHOUT_SCROLLING = 8;
    private static final List<Field> SHOWN =
            List.of(Field.NAME, Field.STUDENT_ID, Field.EMAIL, Field.USERNAME, Field.CANVAS_ID, Field.SECTION);

    ImportPreview(List<Reading.Line> lines) {
        addClassName("import-preview");
        setAriaLabel(text("gradebook.import.preview"));
        setSelectionMode(SelectionMode.NONE);
        addThemeVariants(GridVariant.LUMO_COMPACT, GridVariant.LUMO_ROW_STRIPES);
        setAllRowsVisible(lines.size() <= ROWS_WITHOUT_SCROLLING);
        addColumn(line -> Words.number(line.row()))
                .setHeader(text("gradebook.import.row"))
                .setWidth("72px")
                .setFlexGrow(0)
                .setTextAlign(ColumnTextAlign.END);
        for (Field field : SHOWN) {
            if (lines.stream().anyMatch(line -> !field.of(line.person()).isEmpty())) {
                addColumn(line -> field.of(line.person()))
                        .setKey(field.name())
                        .setHeader(Words.name("gradebook.field", field))
                        .setAutoWidth(true);
            }
        }
        setItems(lines);
    }
}
