package hunch.analytics.corpus;

import hunch.analytics.opinion.AnnotatedText;
import hunch.analytics.opinion.Judgement;
import hunch.analytics.opinion.Polarity;
import hunch.analytics.text.Range;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/** SemEval-2014's XML, which marks every feature with its polarity, and no opinion words. */
public final class SemEval {
    private SemEval() {}

    /** A feature that is marked "conflict" is taken for neutral. */
    public static List<AnnotatedText> read(Path file) throws IOException {
        var factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<AnnotatedText> texts = new ArrayList<>();
        try (var bytes = Files.newInputStream(file)) {
            for (var xml = factory.createXMLStreamReader(bytes); xml.hasNext(); xml.next()) {
                if (xml.isStartElement() && xml.getLocalName().equals("text")) {
                    texts.add(new AnnotatedText(xml.getElementText(), new ArrayList<>()));
                } else if (xml.isStartElement() && xml.getLocalName().equals("aspectTerm")) {
                    var feature = new Range(
                            Integer.parseInt(xml.getAttributeValue(null, "from")),
                            Integer.parseInt(xml.getAttributeValue(null, "to")));
                    var polarity = Map.of("positive", Polarity.POSITIVE, "negative", Polarity.NEGATIVE)
                            .getOrDefault(xml.getAttributeValue(null, "polarity"), Polarity.NEUTRAL);
                    texts.get(texts.size() - 1)
                            .opinions()
                            .add(new Judgement(Optional.of(feature), List.of(), polarity));
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(file + " is not SemEval's XML", e);
        }
        return texts;
    }
}
