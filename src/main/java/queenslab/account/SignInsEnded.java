package queenslab.account;

/** An application event, published after the commit that made an account's tickets lapse. */
public record SignInsEnded(String accountId) {}
