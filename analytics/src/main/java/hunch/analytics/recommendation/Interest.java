package hunch.analytics.recommendation;

import hunch.analytics.opinion.Valences;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How much each of someone's own bookmarks seems to matter to them. */
public final class Interest {
    private final SubjectiveTags subjective;
    private final Map<String, Long> uses;
    private final int saves;

    public Interest(List<Save> own, SubjectiveTags subjective) {
        this.subjective = subjective;
        saves = own.size();
        uses = own.stream()
                .flatMap(save -> save.tags().stream())
                .collect(Collectors.groupingBy(Save::plain, Collectors.counting()));
    }

    /** Table 5.2's rating, except that scorn makes it 0, plus the share of their bookmarks that have its most used tag. */
    public double in(Save save) {
        var verdicts = subjective.of(save);
        double valence =
                verdicts.stream().map(Save::plain).mapToDouble(Valences::of).sum();
        long most = save.tags().stream()
                .mapToLong(tag -> uses.getOrDefault(Save.plain(tag), 0L))
                .max()
                .orElse(0);
        return (verdicts.isEmpty() ? 1 : valence < 0 ? 0 : 2) + most / (saves + 1.0);
    }
}
