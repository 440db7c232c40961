package queenslab.search;

import java.util.List;

/** A parameter that cannot be used. It carries facts; the translation files put them into words. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String parameter;
    private final String key;
    private final transient List<Object> facts;

    /** The key names a message under {@code problem.}, and the facts fill its blanks after the parameter's name. */
    public BadInput(String parameter, String key, Object... facts) {
        super(parameter + ": " + key + " " + List.of(facts));
        this.parameter = parameter;
        this.key = "problem." + key;
        this.facts = List.of(facts);
    }

    public String parameter() {
        return parameter;
    }

    public String key() {
        return key;
    }

    public List<Object> facts() {
        return facts;
    }
}
