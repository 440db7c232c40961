package queenslab.ui.activity.coding;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queenslab.lab.activity.Content;
import queenslab.lab.activity.coding.Coding;
import queenslab.lab.activity.coding.Coding.Language;
import queenslab.lab.activity.coding.Coding.Setting;
import queenslab.lab.activity.coding.Starters;
import queenslab.lab.rules.LabRefusal;
import queenslab.lab.rules.Limits;
import queenslab.program.cases.CaseMaker;
import queenslab.program.cases.Goal;
import queenslab.search.Search;
import queenslab.ui.activity.ContentEditor;
import queenslab.ui.activity.SeatParts;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.widgets.Buttons;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.FormEntries;
import queenslab.ui.kit.widgets.PlainSelect;

/** The fields that set a Coding activity. */
final class CodingEditor extends Div implements ContentEditor {
    private static final int USUAL_TO_SOLVE = 80;

    private record CaseRow(PlainSelect<Integer> size, TextField points) {}

    private final Select<Language> language = Choices.select(
            text("coding.edit.language"), List.of(Language.values()), each -> Words.name("coding.language", each));
    private final Select<Goal> goal =
            Choices.select(text("coding.edit.goal"), List.of(Goal.values()), each -> Words.name("coding.goal", each));
    private final TextField function;
    private final TextField toSolve;
    private final TextArea starter =
            FormEntries.limited(new TextArea(text("coding.edit.starter")), Coding.LONGEST_STARTER);
    private final List<CaseRow> rows = new ArrayList<>();
    private final Div cases = div("stack");
    private final Button add =
            Buttons.small(text("coding.edit.addCase"), () -> addCase(new Setting(Search.DEFAULT_SIZE, 1)));
    private final Paragraph mismatch = Dom.with(Dom.note(""), "role", "status");

    /** The bare starter for the choices as they last were. A starter that is still this one follows the choices. */
    private String bare;

    CodingEditor(Coding task) {
        Assets.load("pages/coding");
        language.setValue(task.language());
        goal.setValue(task.goal());
        function = FormEntries.number(text("coding.edit.function"), text("coding.edit.functionHelp"), task.function());
        function.setClassName("coding-function");
        toSolve = FormEntries.number(
                text("coding.edit.toSolve"),
                text("teach.range", Coding.LEAST_TO_SOLVE, 100),
                Integer.toString(task.goal() == Goal.LOCAL ? task.percentToSolve() : USUAL_TO_SOLVE));
        toSolve.setVisible(task.goal() == Goal.LOCAL);
        starter.setValue(task.starter());
        Dom.with(Dom.styled(starter, "coding-starter"), "spellcheck", "false");
        bare = Starters.bare(task.language(), task.goal(), task.function());
        language.addValueChangeListener(change -> followChoices());
        goal.addValueChangeListener(change -> followChoices());
        function.addValueChangeListener(change -> followChoices());

        task.cases().forEach(this::addCase);
        addClassName("stack");
        add(
                div("row teach-fields", language, goal, toSolve),
                function,
                starter,
                mismatch,
                cases,
                div("row", add),
                Dom.note(text("coding.edit.casesHelp")));
    }

    @Override
    public Component fields() {
        return this;
    }

    @Override
    public Optional<Content> read(FormEntries entries) {
        String name = function.getValue().strip();
        function.setInvalid(false);
        if (!Coding.FUNCTION.matcher(name).matches()) {
            entries.refuse(function, text("lab.refusal.BAD_FUNCTION"));
        }
        entries.optional(starter, Coding.LONGEST_STARTER);
        int percent = toSolve.isVisible() ? entries.whole(toSolve, Coding.LEAST_TO_SOLVE, 100) : 100;
        List<Setting> settings = rows.stream()
                .map(row -> new Setting(row.size().getValue(), entries.whole(row.points(), 1, Limits.POINTS)))
                .toList();
        try {
            return entries.isSound()
                    ? Optional.of(new Coding(
                            language.getValue(), goal.getValue(), name, starter.getValue(), settings, percent))
                    : Optional.empty();
        } catch (LabRefusal refusal) {
            entries.refuse(refusal.describe(Words.texts()));
            return Optional.empty();
        }
    }

    private void followChoices() {
        toSolve.setVisible(goal.getValue() == Goal.LOCAL);
        String name = function.getValue().strip();
        if (Coding.FUNCTION.matcher(name).matches()) {
            boolean follows = starter.getValue().isBlank() || starter.getValue().equals(bare);
            bare = Starters.bare(language.getValue(), goal.getValue(), name);
            if (follows) {
                starter.setValue(bare);
            }
            mismatch.setText(follows ? "" : text("coding.edit.starterKept"));
        }
    }

    private void addCase(Setting setting) {
        CaseRow row = new CaseRow(
                Choices.size(CaseMaker.SMALLEST, CaseMaker.LARGEST),
                FormEntries.number(text("coding.edit.points"), "", Integer.toString(setting.points())));
        row.size().setValue(setting.size());
        Div line = div("row coding-case", row.size(), row.points());
        line.add(Buttons.small(
                text("coding.edit.removeCase"),
                () -> {
                    rows.remove(row);
                    cases.remove(line);
                    offerButtons();
                    add.focus();
                },
                ButtonVariant.LUMO_TERTIARY));
        rows.add(row);
        cases.add(line);
        offerButtons();
    }

    private void offerButtons() {
        add.setEnabled(rows.size() < Coding.MOST_CASES);
        SeatParts.within(cases, Button.class).forEach(remove -> remove.setVisible(rows.size() > 1));
    }
}
