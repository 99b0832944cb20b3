package hunch.server.game;

import java.util.List;

/** A problem of TagTwins as it is stored, with the tags that its file gave it. */
public record WebPage(String address, String title, String description, List<String> tags) {}
