package hunch.analytics.opinion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hunch.analytics.text.Token;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How positive or negative words are in reviews: VADER's word list (Hutto and Gilbert 2014), and product words. */
public final class Valences {
    /** Words that VADER, made for social media, lacks or reads otherwise than a product review means them. */
    private static final String PRAISE =
            "accurate affordable bright clear compact crisp durable fast flawless handy inexpensive intuitive lightweight quick quiet reliable responsive rugged sharp simple sleek smooth snappy solid steady sturdy versatile vivid";

    private static final String COMPLAINT =
            "blurry bulky cheap clunky cramped dim drain dull expensive fiddly flimsy fragile fuzzy grainy heavy lag loose muddy noisy overpriced pricey slow sluggish stiff tinny uneven unreliable unusable wobbly";
    private static final String NEITHER =
            "no like please play share free want yes well number focus shoot cut pay hand kind pretty sure original definitely certainly easily energy value support help care charge charges charged flash alarm blind block screw";
    private static final double PRODUCT_WORD = 1.5;

    private static final Map<String, Double> VALENCES = load();

    private Valences() {}

    private static Map<String, Double> load() {
        Map<String, Double> valences = new HashMap<>();
        var list = requireNonNull(Valences.class.getResourceAsStream("vader_sentiment_lexicon.txt"));
        try (var reader = new BufferedReader(new InputStreamReader(list, UTF_8))) {
            reader.lines()
                    .map(line -> line.split("\t", 3))
                    .forEach(cells -> valences.put(cells[0], Double.valueOf(cells[1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List.of(PRAISE.split(" ")).forEach(word -> valences.put(word, PRODUCT_WORD));
        List.of(COMPLAINT.split(" ")).forEach(word -> valences.put(word, -PRODUCT_WORD));
        List.of(NEITHER.split(" ")).forEach(valences::remove);
        return valences;
    }

    /** Of a word in lower case: from −4 to 4, and 0 if it does not judge. */
    public static double of(String word) {
        return VALENCES.getOrDefault(word, 0.0);
    }

    public static double of(Token token) {
        return token.isWord() ? VALENCES.getOrDefault(token.lowerCase(), VALENCES.getOrDefault(token.lemma(), 0.0)) : 0;
    }
}
