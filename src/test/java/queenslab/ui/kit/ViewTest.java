package queenslab.ui.kit;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.github.mvysny.kaributesting.v10.Routes;
import com.github.mvysny.kaributesting.v10.TestingLifecycleHookKt;
import com.github.mvysny.kaributesting.v10.spring.MockSpringServlet;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.internal.PendingJavaScriptInvocation;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.internal.nodefeature.ElementListenerMap;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.server.VaadinSession;
import elemental.json.Json;
import elemental.json.JsonObject;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kotlin.Unit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import queenslab.playback.ManualPool;
import queenslab.search.Timelines;
import queenslab.trials.TrialService;
import queenslab.ui.kit.pacing.SeenPlace;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SeenVersion;
import queenslab.ui.kit.page.TabMemory;
import queenslab.ui.kit.player.FrameDelivery;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.player.RunButton;

/** Runs views without a browser, on one thread and with a clock that the test moves. */
@SpringBootTest
@Import(ViewTest.ManualServices.class)
public abstract class ViewTest {
    private static final Routes ROUTES = new Routes().autoDiscoverViews("queenslab.ui");

    private static final Set<String> RECEIPTS = Set.of(FrameDelivery.RECEIPT, SeenVersion.RECEIPT);

    private static FakePacer pacer;

    @TestConfiguration
    static class ManualServices {
        @Bean
        ManualBuilders manualBuilders() {
            return new ManualBuilders();
        }

        @Bean
        @Primary
        ManualPool manualPool() {
            return new ManualPool();
        }

        @Bean
        @Primary
        TrialService manualTrials(ManualBuilders builders) {
            return new TrialService(builders, builders, TrialService.MOST_WORK);
        }

        @Bean
        @Primary
        PlayerServices manualServices(ManualBuilders builders, ManualPool pool) {
            return new PlayerServices(new Timelines(64L << 20, builders), pool, Runnable::run);
        }
    }

    @Autowired
    protected ManualBuilders builders;

    @Autowired
    private PlayerServices services;

    @Autowired
    private ApplicationContext context;

    private final Map<String, String> tabStorage = new HashMap<>();

    @BeforeEach
    final void openBrowser() {
        pacer = new FakePacer(() -> Duration.ofNanos(pool().nanoTime()).toMillis());
        // A look-up takes the scripts that are waiting to be sent.
        TestingLifecycleHookKt.setPendingJavascriptInvocationHandlers(List.of(call -> {
            pacer.receive(call);
            return Unit.INSTANCE;
        }));
        MockVaadin.setup(UI::new, new MockSpringServlet(ROUTES, context, UI::new));
    }

    @AfterEach
    final void closeBrowser() {
        builders.release();
        try {
            if (UI.getCurrent() != null) {
                AssetCheck.assertNothingIsMissing(UI.getCurrent());
            }
        } finally {
            MockVaadin.tearDown();
        }
    }

    /** Goes to an address such as {@code ?n=4} or {@code learn?part=2}. */
    protected static void visit(String address) {
        Location location = new Location(address);
        UI page = UI.getCurrent();
        // A new view must ask for its own assets, as it would if it were the first page of a visit.
        Set<String> loaded = Assets.loadedBy(page);
        Set<String> earlier = Set.copyOf(loaded);
        List<HasElement> views = List.copyOf(page.getInternals().getActiveRouterTargetsChain());
        loaded.clear();
        page.navigate(location.getPath(), location.getQueryParameters());
        if (views.equals(page.getInternals().getActiveRouterTargetsChain())) {
            loaded.addAll(earlier);
        }
    }

    protected ManualPool pool() {
        return (ManualPool) services.solvers();
    }

    /** The browser's half of a fast run. */
    protected static FakePacer pacer() {
        return pacer;
    }

    /** Lets time pass for a browser that keeps up: it draws each frame and returns each receipt. */
    protected void pass(Duration time) {
        returnReceipts();
        pool().pass(time, () -> {
            UI.getCurrent()
                    .getSession()
                    .getService()
                    .runPendingAccessTasks(UI.getCurrent().getSession());
            returnReceipts();
        });
    }

    /** The server goes on sending, and the browser answers nothing. */
    protected final void passInSilence(Duration time) {
        VaadinSession session = VaadinSession.getCurrent();
        pool().pass(time, () -> session.getService().runPendingAccessTasks(session));
    }

    protected static void returnReceipts() {
        takeScripts().stream()
                .filter(call -> RECEIPTS.contains(call.getInvocation().getExpression()))
                .forEach(call -> call.complete(Json.create(false)));
    }

    /** The scripts that are waiting to be sent. Frames among them reach the {@link #pacer}. */
    protected static List<PendingJavaScriptInvocation> takeScripts() {
        UI ui = UI.getCurrent();
        ui.getInternals().getStateTree().runExecutionsBeforeClientResponse();
        List<PendingJavaScriptInvocation> scripts = ui.getInternals().dumpPendingJavaScriptInvocations();
        scripts.forEach(pacer::receive);
        return scripts;
    }

    /** During a run, a player's button first hands back the place on show, as it does in a browser. */
    protected static void press(String label) {
        Button button = _get(Button.class, spec -> spec.withText(label));
        Element row = button.getElement().getParent();
        String place = pacer.attribute(row, SeenPlace.ATTRIBUTE);
        if (place != null) {
            pauseAt(row, place);
        }
        // Karibu's click does not say that the label was Pause, so it would start the run again.
        if (place == null || !(button instanceof RunButton)) {
            _click(button);
        }
    }

    protected static void pauseAt(Element row, String place) {
        JsonObject data = Json.createObject();
        data.put(SeenPlace.DETAIL, place);
        row.getNode().getFeature(ElementListenerMap.class).fireEvent(new DomEvent(row, SeenPlace.EVENT, data));
    }

    /** Enters a value, as a person, into the field with this label or aria-label. */
    @SuppressWarnings("unchecked")
    protected static <V> void enter(String label, V value) {
        Component field = _get(
                Component.class,
                spec -> spec.withPredicate(each -> each instanceof HasValue && isNamed(each.getElement(), label)));
        _setValue((HasValue<?, V>) field, value, true);
    }

    private static boolean isNamed(Element element, String label) {
        return label.equals(element.getProperty("label"))
                || label.equals(element.getProperty("accessibleName"))
                || label.equals(element.getAttribute("aria-label"));
    }

    /** The visible components on which an attribute has this value, in page order. */
    protected static List<Component> having(String attribute, String value) {
        return _find(
                Component.class,
                spec -> spec.withPredicate(
                        each -> value.equals(each.getElement().getAttribute(attribute))));
    }

    protected static Component byTestId(String id) {
        return _get(
                Component.class,
                spec -> spec.withPredicate(each -> id.equals(each.getElement().getAttribute("data-testid"))));
    }

    protected static boolean shows(String testId) {
        return !having("data-testid", testId).isEmpty();
    }

    protected static String textOf(String testId) {
        return pacer.text(byTestId(testId).getElement());
    }

    protected static long numberIn(String testId) {
        return Long.parseLong(textOf(testId).replace(",", ""));
    }

    /** The queens of the page's one board. */
    protected static String queens() {
        return pacer.attribute(byTestId("board").getElement(), "data-queens");
    }

    /** The words that give a square of the page's first board its look. */
    protected static String stateOf(String square) {
        return pacer.attribute(having("data-square", square).get(0).getElement(), "data-state");
    }

    /** The query that the view has asked the browser to show. */
    protected static String query() {
        return UI.getCurrent().getCurrentView().getElement().getAttribute("data-query");
    }

    protected static void clickSquare(String square) {
        clickInside(byTestId("board"), "data-square", square);
    }

    /** Clicks a descendant of a component that listens through {@link Dom#onClickOf}. */
    protected static void clickInside(Component parent, String attribute, String value) {
        JsonObject data = Json.createObject();
        data.put(Dom.clickedValue(attribute), value);
        data.put(Dom.clickFilter(attribute), true);
        Element element = parent.getElement();
        element.getNode().getFeature(ElementListenerMap.class).fireEvent(new DomEvent(element, "click", data));
    }

    /** Loads the page again from its address, in a tab that hands back what each {@link TabMemory} has saved. */
    protected final void reloadTab() {
        memories().stream()
                .filter(each -> each.hasAttribute(TabMemory.STATE))
                .forEach(each -> tabStorage.put(each.getAttribute(TabMemory.NAME), each.getAttribute(TabMemory.STATE)));
        String path = UI.getCurrent().getInternals().getActiveViewLocation().getPath();
        String address = path + (query() == null ? "" : "?" + query());
        visit(path.equals("check") ? "puzzle" : "check");
        visit(address);
        tabStorage.forEach(ViewTest::handBack);
    }

    /** Sends the page a text as if the tab had kept it under this name. */
    protected static void handBack(String name, String state) {
        JsonObject data = Json.createObject();
        data.put(TabMemory.DETAIL, state);
        memories().stream()
                .filter(each -> name.equals(each.getAttribute(TabMemory.NAME)))
                .forEach(each -> each.getNode()
                        .getFeature(ElementListenerMap.class)
                        .fireEvent(new DomEvent(each, TabMemory.EVENT, data)));
    }

    private static List<Element> memories() {
        return _find(Component.class).stream()
                .map(Component::getElement)
                .filter(each -> each.hasAttribute(TabMemory.NAME))
                .toList();
    }
}
