package queenslab.ui.internals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Composite;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.internal.DependencyList;
import com.vaadin.flow.component.internal.PendingJavaScriptInvocation;
import com.vaadin.flow.component.internal.UIInternals;
import com.vaadin.flow.internal.ConstantPoolKey;
import com.vaadin.flow.internal.JacksonUtils;
import com.vaadin.flow.internal.StateNode;
import com.vaadin.flow.internal.StateTree;
import com.vaadin.flow.internal.change.ListAddChange;
import com.vaadin.flow.internal.change.MapPutChange;
import com.vaadin.flow.internal.change.NodeAttachChange;
import com.vaadin.flow.internal.change.NodeChange;
import com.vaadin.flow.internal.change.NodeFeatureChange;
import com.vaadin.flow.internal.nodefeature.ComponentMapping;
import com.vaadin.flow.internal.nodefeature.ElementChildrenList;
import com.vaadin.flow.internal.nodefeature.ElementClassList;
import com.vaadin.flow.internal.nodefeature.ElementListenerMap;
import com.vaadin.flow.internal.nodefeature.NodeFeatureRegistry;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.communication.MetadataWriter;
import com.vaadin.flow.server.communication.UidlWriter;
import java.lang.reflect.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.springframework.util.ReflectionUtils;

/**
 * Writes the message that brings a browser up to date, with the same content as Vaadin's {@link UidlWriter}. That one
 * turns every change into JSON, parses it and writes it again, which was nearly half the cost of opening a page. Here
 * the common changes are written once, and the rest are left to Vaadin.
 */
final class MessageWriter {
    private static final Method DEPENDENCIES = Hidden.method(
            UidlWriter.class,
            "populateDependencies",
            ObjectNode.class,
            DependencyList.class,
            UidlWriter.ResolveContext.class);
    private static final Method SCRIPTS = Hidden.method(UidlWriter.class, "encodeExecuteJavaScriptList", List.class);

    /** Collecting changes can make more of them. Vaadin tries as often as this. */
    private static final int ROUNDS = 5;

    private final UIInternals page;
    private final StringBuilder changes = new StringBuilder();
    private final Set<Class<? extends Component>> arrived = new LinkedHashSet<>();

    private MessageWriter(UI ui) {
        page = ui.getInternals();
    }

    /** The caller holds the session's lock. A push is asynchronous, and the response to a request is not. */
    static String write(UI ui, boolean async) {
        VaadinSession session = ui.getSession();
        VaadinService service = session.getService();
        UIInternals page = ui.getInternals();
        service.runPendingAccessTasks(session);

        ObjectNode rest = JacksonUtils.createObjectNode();
        rest.put("clientId", page.getLastProcessedClientToServerId() + 1);
        ObjectNode meta =
                new MetadataWriter().createMetadata(ui, false, async, service.getSystemMessages(ui.getLocale(), null));
        if (!meta.isEmpty()) {
            rest.set("meta", meta);
        }
        StringBuilder changes = new MessageWriter(ui).collect();
        ReflectionUtils.invokeMethod(
                DEPENDENCIES,
                null,
                rest,
                page.getDependencyList(),
                new UidlWriter.ResolveContext(service, session.getBrowser()));
        if (page.getConstantPool().hasNewConstants()) {
            rest.set("constants", page.getConstantPool().dumpConstants());
        }
        List<PendingJavaScriptInvocation> scripts = page.dumpPendingJavaScriptInvocations();
        if (!scripts.isEmpty()) {
            rest.set("execute", (JsonNode) ReflectionUtils.invokeMethod(SCRIPTS, null, scripts));
        }
        rest.put("syncId", page.getServerSyncId());
        page.incrementServerId();
        if (changes.isEmpty()) {
            return "for(;;);[" + rest + "]";
        }
        // The changes do not pass through Jackson, which would keep a buffer of their size for every thread.
        changes.setCharAt(changes.length() - 1, ']');
        String others = rest.toString();
        return "for(;;);[" + others.substring(0, others.length() - 1) + ",\"changes\":[" + changes + "}]";
    }

    /** Each change has a comma after it. */
    private StringBuilder collect() {
        StateTree tree = page.getStateTree();
        tree.runExecutionsBeforeClientResponse();
        for (int round = 0; round < ROUNDS && tree.hasDirtyNodes(); round++) {
            tree.collectChanges(this::add);
        }
        arrived.forEach(page::addComponentDependencies);
        return changes;
    }

    private void add(NodeChange change) {
        StateNode node = change.getNode();
        if (change instanceof NodeAttachChange) {
            if (node.hasFeature(ComponentMapping.class)) {
                ComponentMapping.getComponent(node).ifPresent(this::note);
            }
            changes.append("{\"node\":").append(node.getId()).append(",\"type\":\"attach\"},");
        } else if (change instanceof MapPutChange put && put.getValue() instanceof String text) {
            AsciiJson.quote(text, beginPut(put)).append("},");
        } else if (change instanceof MapPutChange put && put.getValue() instanceof Boolean value) {
            beginPut(put).append(value).append("},");
        } else if (change instanceof MapPutChange put && put.getValue() instanceof ConstantPoolKey constant) {
            node.getFeatureIfInitialized(ElementListenerMap.class)
                    .ifPresent(listeners -> ListenerSettings.shareExpressions(listeners, put.getKey()));
            AsciiJson.quote(page.getConstantPool().getConstantId(ListenerSettings.share(constant)), beginPut(put))
                    .append("},");
        } else if (change instanceof ListAddChange<?> added && added.getFeature() == ElementChildrenList.class) {
            beginSplice(added, "addNodes");
            added.getNewItems()
                    .forEach(
                            child -> changes.append(((StateNode) child).getId()).append(','));
            endSplice();
        } else if (change instanceof ListAddChange<?> added && added.getFeature() == ElementClassList.class) {
            beginSplice(added, "add");
            added.getNewItems()
                    .forEach(name -> AsciiJson.quote((String) name, changes).append(','));
            endSplice();
        } else {
            changes.append(change.toJson(page.getConstantPool())).append(',');
        }
    }

    private void note(Component component) {
        arrived.add(component.getClass());
        if (component instanceof Composite<?> composite) {
            note(composite.getContent());
        }
    }

    private StringBuilder begin(NodeFeatureChange change, String type) {
        return changes.append("{\"node\":")
                .append(change.getNode().getId())
                .append(",\"type\":\"")
                .append(type)
                .append("\",\"feat\":")
                .append(NodeFeatureRegistry.getId(change.getFeature()));
    }

    private StringBuilder beginPut(MapPutChange put) {
        return AsciiJson.quote(put.getKey(), begin(put, "put").append(",\"key\":"))
                .append(",\"value\":");
    }

    private void beginSplice(ListAddChange<?> added, String field) {
        begin(added, "splice").append(",\"index\":").append(added.getIndex()).append(",\"" + field + "\":[");
    }

    /** Vaadin reports no splice that adds nothing, so there is a comma to replace. */
    private void endSplice() {
        changes.setCharAt(changes.length() - 1, ']');
        changes.append("},");
    }
}
