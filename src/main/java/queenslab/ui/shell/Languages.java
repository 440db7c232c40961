package queenslab.ui.shell;

import com.vaadin.flow.i18n.I18NProvider;
import java.util.List;
import java.util.Locale;
import org.springframework.stereotype.Component;
import queenslab.text.Texts;

/** Tells Vaadin of the {@link Texts}. With no provider, it searches every library for one whenever a page opens. */
@Component
class Languages implements I18NProvider {
    @Override
    public List<Locale> getProvidedLocales() {
        return Texts.all().stream().map(Texts::locale).toList();
    }

    @Override
    public String getTranslation(String key, Locale locale, Object... facts) {
        return Texts.of(locale).get(key, facts);
    }
}
