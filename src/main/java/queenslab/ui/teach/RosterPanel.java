package queenslab.ui.teach;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import queenslab.lab.Lab;
import queenslab.lab.Rosters;

/** The roster as it is stored. */
final class RosterPanel extends Div {
    private final LabPage page;
    private final Rosters rosters;
    private final H2 heading = new H2();

    RosterPanel(LabPage page, Rosters rosters) {
        this.page = page;
        this.rosters = rosters;
        addClassNames("card", "stack");
        add(heading);
    }

    void open(Lab lab) {
        show(rosters.list(page.who(), lab.id()));
    }

    /** Reads the roster again. */
    void refresh() {
        show(rosters.list(page.who(), page.labId()));
    }

    private void show(Rosters.Listing listing) {
        heading.setText(text("enrolment.heading", listing.people().size()));
    }
}
