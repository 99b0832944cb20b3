package hunch.analytics.recommendation;

import java.util.List;
import java.util.Set;

/** All of one person's own, as it is now. None of it need be in the community, and none of it is added. */
public record Shelf(String user, List<Save> saves, Set<String> follows, Set<String> dismissed) {}
