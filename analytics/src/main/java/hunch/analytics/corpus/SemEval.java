package hunch.analytics.corpus;

import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the XML of SemEval's tasks on aspects, 2014 to 2016, a sentence at a time. */
public final class SemEval {
    /** The attributes of a {@code sentence} element, and of each {@code aspectTerm}, {@code aspectCategory} and {@code Opinion} in it. */
    public record Sentence(
            int line, Map<String, String> attributes, String text, Map<String, List<Map<String, String>>> marks) {
        public List<Map<String, String>> marks(String element) {
            return marks.getOrDefault(element, List.of());
        }
    }

    private static final Set<String> MARKS = Set.of("aspectTerm", "aspectCategory", "Opinion");

    private SemEval() {}

    /** The stream throws an {@link IllegalArgumentException} that names the line where the XML is broken. */
    public static Stream<Sentence> sentences(Reader text) {
        var factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            var xml = factory.createXMLStreamReader(text);
            return Stream.iterate(next(xml), Optional::isPresent, _ -> next(xml))
                    .map(Optional::orElseThrow);
        } catch (XMLStreamException e) {
            throw broken(e);
        }
    }

    /** A file of 2014, which marks every feature and no opinion words. A feature that is marked "conflict" is taken for neutral. */
    public static List<AnnotatedText> read(Path file) throws IOException {
        try (var text = Files.newBufferedReader(file)) {
            return sentences(text)
                    .map(sentence -> new AnnotatedText(
                            sentence.text(),
                            sentence.marks("aspectTerm").stream()
                                    .map(term -> new Judgement(
                                            Optional.of(new Range(
                                                    Integer.parseInt(term.getOrDefault("from", "")),
                                                    Integer.parseInt(term.getOrDefault("to", "")))),
                                            List.of(),
                                            Map.of("positive", Polarity.POSITIVE, "negative", Polarity.NEGATIVE)
                                                    .getOrDefault(term.getOrDefault("polarity", ""), Polarity.NEUTRAL)))
                                    .toList()))
                    .toList();
        }
    }

    private static Optional<Sentence> next(XMLStreamReader xml) {
        try {
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.START_ELEMENT
                        && xml.getLocalName().equals("sentence")) {
                    return Optional.of(sentence(xml));
                }
            }
            return Optional.empty();
        } catch (XMLStreamException e) {
            throw broken(e);
        }
    }

    private static Sentence sentence(XMLStreamReader xml) throws XMLStreamException {
        int line = xml.getLocation().getLineNumber();
        var attributes = attributes(xml);
        String text = null;
        Map<String, List<Map<String, String>>> marks = new HashMap<>();
        while (xml.next() != XMLStreamReader.END_ELEMENT || !xml.getLocalName().equals("sentence")) {
            if (xml.isStartElement() && xml.getLocalName().equals("text")) {
                text = xml.getElementText();
            } else if (xml.isStartElement() && MARKS.contains(xml.getLocalName())) {
                marks.computeIfAbsent(xml.getLocalName(), _ -> new ArrayList<>())
                        .add(attributes(xml));
            }
        }
        if (text == null) {
            throw new IllegalArgumentException("line " + line + ": the sentence has no <text>");
        }
        return new Sentence(line, attributes, text, marks);
    }

    private static Map<String, String> attributes(XMLStreamReader xml) {
        Map<String, String> attributes = new LinkedHashMap<>();
        IntStream.range(0, xml.getAttributeCount())
                .forEach(index -> attributes.put(xml.getAttributeLocalName(index), xml.getAttributeValue(index)));
        return attributes;
    }

    private static IllegalArgumentException broken(XMLStreamException cause) {
        return new IllegalArgumentException(
                "line " + (cause.getLocation() == null ? 1 : cause.getLocation().getLineNumber())
                        + ": this is not well-formed XML",
                cause);
    }
}
