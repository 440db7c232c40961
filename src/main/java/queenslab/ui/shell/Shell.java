package queenslab.ui.shell;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Layout;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.server.menu.MenuConfiguration;
import com.vaadin.flow.server.menu.MenuEntry;
import java.util.List;
import org.springframework.util.function.SingletonSupplier;
import queenslab.text.Texts;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.PrivatePages;
import queenslab.ui.kit.page.Words;

/** The header above every view. It lists the views marked {@code @Menu}, whose titles are translation keys. */
@Layout
@AnonymousAllowed
public class Shell extends Div implements RouterLayout, AfterNavigationObserver {
    /** Every view in the menu is open to anyone, so it is worked out once. */
    private static final SingletonSupplier<List<MenuEntry>> MENU =
            SingletonSupplier.of(MenuConfiguration::getMenuEntries);

    private final Anchor instructors = new Anchor("teach", text("shell.instructors"));
    private final Main main = new Main();

    public Shell() {
        // The link loads a new document, so that a browser can refuse to show the private page inside a frame.
        instructors.setRouterIgnore(true);
        Nav pages = new Nav();
        pages.setAriaLabel(text("shell.pages"));
        MENU.obtain().forEach(entry -> pages.add(link(entry)));
        pages.add(instructors);

        Button theme = new Button(VaadinIcon.ADJUST.create());
        theme.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        Dom.with(theme, "aria-label", text("shell.theme"), "title", text("shell.theme"), "data-theme-switch", "");

        Div switches = Dom.div("switches");
        Texts.all().stream()
                .filter(texts -> !texts.locale().equals(Words.texts().locale()))
                .forEach(texts -> switches.add(to(texts)));
        switches.add(theme);

        addClassName("shell");
        add(new Header(Dom.span("brand", text("shell.name")), pages, switches), main);
        UI.getCurrent().getReconnectDialogConfiguration().setDialogText(text("shell.offline"));
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        boolean here = PrivatePages.include(event.getLocation().getPath());
        Dom.with(instructors, "aria-current", here ? "page" : "false");
    }

    private static RouterLink link(MenuEntry entry) {
        RouterLink link = new RouterLink(text(entry.title()), entry.menuClass());
        link.setHighlightCondition(
                (self, event) -> event.getLocation().getFirstSegment().equals(self.getHref()));
        link.setHighlightAction((self, here) -> Dom.with(self, "aria-current", here ? "page" : "false"));
        return link;
    }

    /** preferences.js stores the choice and reloads the page, which its address restores. */
    private static Button to(Texts language) {
        Button button = new Button(language.get("shell.language"));
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        String tag = language.locale().toLanguageTag();
        return Dom.with(button, "lang", tag, "data-language", tag);
    }
}
