package queenslab.ui.kit.page;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.dom.ElementUtil;
import java.util.List;
import java.util.function.Supplier;
import org.jsoup.nodes.Document;
import queenslab.text.Texts;

/**
 * Fills a component with content that is the same on every page and takes no input, such as a legend. The content is
 * built once, and pages share it as one text. A component for each of its parts would cost every page time and heap.
 */
public final class SharedMarkup {
    private record Key(Class<?> holder, Texts texts, Object variant) {}

    private static final Cache<Key, String> BUILT =
            Caffeine.newBuilder().maximumSize(1000).build();

    private SharedMarkup() {}

    /**
     * Replaces what the holder holds.
     *
     * @param variant with the holder's class and the page's texts, this must decide all of the content
     */
    public static <C extends Component> C fill(C holder, Object variant, Supplier<List<? extends Component>> content) {
        String html = BUILT.get(new Key(holder.getClass(), Words.texts(), variant), key -> write(content.get()));
        if (!html.equals(holder.getElement().getProperty("innerHTML"))) {
            holder.getElement().setProperty("innerHTML", html);
        }
        return holder;
    }

    private static String write(List<? extends Component> content) {
        Document page = new Document("");
        page.outputSettings().prettyPrint(false);
        content.forEach(each -> page.appendChild(ElementUtil.toJsoup(page, each.getElement())));
        return page.html();
    }
}
