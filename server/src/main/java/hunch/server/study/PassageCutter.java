package hunch.server.study;

import hunch.analytics.text.SentenceSplitter;
import hunch.server.game.Passage;
import java.util.ArrayList;
import java.util.List;

/** Cuts a row into what players are shown: a short row whole, a longer one by sentences. */
record PassageCutter(SentenceSplitter splitter) {
    private static final int SHORT_ROW_CHARACTERS = 300;

    /** A passage that starts that many code points into its row. */
    record Cut(int start, Passage passage) {}

    List<Cut> cut(String text) {
        var ranges = text.codePointCount(0, text.length()) < SHORT_ROW_CHARACTERS
                ? List.of(SentenceSplitter.trimmed(text, 0, text.length()))
                : splitter.split(text);
        List<Cut> cuts = new ArrayList<>();
        String before = "";
        for (var range : ranges) {
            String sentence = range.in(text);
            // A lone "..." or "2." has nothing to judge, but a row of emoji does.
            if (sentence.codePoints()
                    .anyMatch(
                            point -> Character.isLetter(point) || Character.getType(point) == Character.OTHER_SYMBOL)) {
                cuts.add(new Cut(text.codePointCount(0, range.start()), new Passage(sentence, before)));
                before = sentence;
            }
        }
        return cuts;
    }
}
