package queenslab.ui.teach;

import static queenslab.ui.kit.Dom.div;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.PermitAll;
import queenslab.lab.Lab;
import queenslab.lab.Labs;
import queenslab.lab.Rosters;
import queenslab.lab.Seats;
import queenslab.ui.account.SignedIn;

/** Who is expected in a lab, and whose seat is whose. */
@Route("teach/:code/roster")
@PermitAll
public final class RosterView extends LabPage {
    private final RosterPanel panel;

    RosterView(SignedIn signedIn, Labs labs, Rosters rosters, Seats seats) {
        super(signedIn, labs, "teach.page.roster");
        panel = new RosterPanel(this, rosters, seats);
    }

    @Override
    protected Component open(Lab lab) {
        // Whatever changes the roster calls panel.refresh(), and every part reports to problems().
        panel.open(lab);
        return div("stack", panel);
    }
}
