package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.PermitAll;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.lab.Activity;
import queenslab.lab.Content;
import queenslab.lab.Item;
import queenslab.lab.Lab;
import queenslab.lab.Labs;
import queenslab.lab.Lessons;
import queenslab.lab.Limits;
import queenslab.lab.Teaching;
import queenslab.ui.account.SignedIn;
import queenslab.ui.kit.Choices;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Stage;
import queenslab.ui.kit.Words;

/** The editor of a lab's ordered list of activities. */
@Route("teach/:code/activities")
@PermitAll
public final class ActivitiesView extends LabPage {
    private final Labs labs;
    private final Lessons lessons;
    private final Teaching teaching;
    private final Stage stage;
    private final Paragraph totals = Dom.testId(Dom.styled(new Paragraph(), "teach-totals"), "totals");
    private final OrderedList list = Dom.styled(new OrderedList(), "card teach-list activities");
    private final Div adding = div("card stack");
    private final Notice notice = new Notice();

    /** The buttons as last drawn, by name and activity, so that the keyboard keeps its place in a redrawn list. */
    private final Map<String, Button> buttons = new HashMap<>();

    ActivitiesView(SignedIn signedIn, Labs labs, Lessons lessons, Teaching teaching, Stage stage) {
        super(signedIn, labs, "teach.page.activities");
        this.labs = labs;
        this.lessons = lessons;
        this.teaching = teaching;
        this.stage = stage;
    }

    @Override
    protected Component open(Lab lab) {
        notice.setText("");
        draw();
        return div("stack", div("teach-heading", new H2(text("teach.page.activities")), totals), list, adding, notice);
    }

    private void draw() {
        Lab lab = labs.get(who(), labId());
        List<Item> items = lab.items();
        totals.setText(text("teach.edit.totals", items.size(), lab.minutes(), lab.points()));
        buttons.clear();
        list.removeAll();
        for (int place = 0; place < items.size(); place++) {
            list.add(row(items.get(place), place));
        }
        Div kinds = div("row");
        for (ActivityKind kind : ActivityKind.values()) {
            kinds.add(button(
                    "add", kind.name(), new Button(kind.label(), VaadinIcon.PLUS.create()), () -> startAdding(kind)));
        }
        adding.removeAll();
        adding.add(
                new H2(text("teach.edit.add")),
                items.size() < Limits.ACTIVITIES
                        ? kinds
                        : new Paragraph(text("lab.refusal.TOO_MANY_ACTIVITIES", Limits.ACTIVITIES)));
        adding.setEnabled(true);
    }

    private ListItem row(Item item, int place) {
        Activity activity = item.activity();
        boolean hasResults = lessons.hasResults(who(), labId(), item.id());
        Div name = div("teach-name", Dom.testId(new H3(activity.title()), "activity-title"));
        Div main = div("teach-main", name, Dom.span("note", ActivityKind.describe(activity.content())));
        ListItem row = new ListItem(Dom.decorative(Dom.span("activity-number", Words.number(place + 1))), main);
        Button edit =
                button("edit", item.id(), new Button(text("teach.edit.edit")), () -> startEditing(item.id(), row));
        edit.setAriaLabel(text("teach.edit.editOf", activity.title()));
        Div actions = div(
                "teach-actions activity-actions",
                mover("up", VaadinIcon.ARROW_UP, item, -1),
                mover("down", VaadinIcon.ARROW_DOWN, item, 1),
                edit);
        row.add(Dom.span("activity-facts", facts(activity)), div("activity-release", release(item)), actions);
        if (hasResults) {
            actions.add(Dom.span("caption activity-kept", text("teach.edit.kept")));
        } else {
            actions.add(new DeleteButton(
                            text("teach.remove"),
                            () -> text("teach.edit.removeWarning", activity.title()),
                            text("teach.edit.remove"),
                            () -> remove(item, place))
                    .named(text("teach.removeOf", activity.title())));
        }
        return Dom.testId(row, "activity");
    }

    private static String facts(Activity activity) {
        if (!activity.takesAnswers()) {
            return text("teach.edit.facts.watch", activity.minutes());
        }
        return activity.isPoll()
                ? text("teach.edit.facts.poll", activity.minutes(), activity.points())
                : text("teach.edit.facts", activity.minutes(), activity.points(), activity.attempts());
    }

    /** A poll is revealed from the dashboard, and watching and writing have no worked answer. */
    private Component[] release(Item item) {
        Activity activity = item.activity();
        if (!activity.takesAnswers() || activity.isPoll() || activity.content() instanceof Content.Written) {
            return new Component[0];
        }
        Checkbox released = new Checkbox(text("teach.edit.release"), item.released());
        released.setAriaLabel(text("teach.edit.releaseOf", activity.title()));
        Choices.onChoice(released, on -> {
            boolean done = attempt(() -> teaching.setReleased(who(), labId(), item.id(), on));
            notice.setText(done ? text(on ? "teach.edit.released" : "teach.edit.withheld", activity.title()) : "");
            released.setValue(done ? on : !on);
        });
        return new Component[] {released};
    }

    /** It stays enabled at the end of the list, so that the keyboard's focus is not lost on arriving there. */
    private Button mover(String name, VaadinIcon icon, Item item, int by) {
        String title = item.activity().title();
        Button mover = button(
                name,
                item.id(),
                new Button(icon.create()),
                () -> attempt(() -> {
                    Lab lab = labs.get(who(), labId());
                    int count = lab.items().size();
                    int place = Math.max(0, Math.min(count - 1, lab.items().indexOf(lab.item(item.id())) + by));
                    lessons.move(who(), labId(), item.id(), place);
                    redraw(name, item.id(), text("teach.edit.moved", title, place + 1, count));
                }));
        mover.setAriaLabel(text("teach.edit." + name, title));
        return mover;
    }

    private void remove(Item item, int place) {
        attempt(() -> {
            lessons.remove(who(), labId(), item.id());
            List<Item> left = labs.get(who(), labId()).items();
            Item neighbour = left.get(Math.min(place, left.size() - 1));
            redraw(
                    "edit",
                    neighbour.id(),
                    text("teach.edit.removed", item.activity().title()));
        });
    }

    private void startEditing(String itemId, ListItem row) {
        attempt(() -> {
            ActivityForm form = new ActivityForm(
                    labs.get(who(), labId()).item(itemId).activity(),
                    lessons.hasResults(who(), labId(), itemId),
                    stage,
                    activity -> {
                        lessons.edit(who(), labId(), itemId, activity);
                        redraw("edit", itemId, text("teach.edit.saved", activity.title()));
                    },
                    () -> attempt(() -> redraw("edit", itemId, "")));
            suspendList();
            row.add(form);
            form.focusTitle();
        });
    }

    private void startAdding(ActivityKind kind) {
        ActivityForm form = new ActivityForm(
                kind.blank(),
                false,
                stage,
                activity -> redraw(
                        "edit", lessons.add(who(), labId(), activity).id(), text("teach.edit.saved", activity.title())),
                () -> attempt(() -> redraw("add", kind.name(), "")));
        suspendList();
        adding.removeAll();
        adding.add(new H2(text("teach.edit.adding", kind.label())), form);
        adding.setEnabled(true);
        form.focusTitle();
    }

    /** While a form is open, nothing else may redraw the list and take what was typed with it. */
    private void suspendList() {
        problems().clear();
        notice.setText("");
        adding.setEnabled(false);
        list.getChildren()
                .flatMap(Component::getChildren)
                .filter(part -> part.hasClassName("activity-actions"))
                .forEach(actions -> actions.getElement().setEnabled(false));
    }

    private void redraw(String button, String id, String words) {
        draw();
        notice.setText(words);
        Optional.ofNullable(buttons.get(button + id)).ifPresent(Button::focus);
    }

    private Button button(String name, String id, Button button, Runnable action) {
        button.addThemeVariants(ButtonVariant.LUMO_SMALL);
        button.addClickListener(click -> action.run());
        buttons.put(name + id, button);
        return button;
    }
}
