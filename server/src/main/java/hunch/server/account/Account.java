package hunch.server.account;

/** An operator may see and change every study, and invites the others. */
public record Account(long id, String name, boolean operator) {}
