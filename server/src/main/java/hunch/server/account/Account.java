package hunch.server.account;

/** An operator may see and change every study; anyone else, their own. */
public record Account(long id, String name, boolean operator) {}
