package queenslab.account;

import java.io.Serializable;

/** Proof of a sign-in, kept in the session. It lapses when the account is disabled or its password changes. */
public record Ticket(String accountId, int generation) implements Serializable {}
