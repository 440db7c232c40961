package queenslab.account;

/** An account as it stood when it was read. Only an enabled one can sign in; an administrator manages the others. */
public record Instructor(String id, String username, boolean administrator, boolean enabled) {}
