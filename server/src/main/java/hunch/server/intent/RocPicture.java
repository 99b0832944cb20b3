package hunch.server.intent;

import hunch.analytics.intent.Roc;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Draws up to three ROC curves as SVG. */
public final class RocPicture {
    private static final List<String> PENS = List.of(
            "stroke=\"#5b3fe0\"",
            "stroke=\"#b3261e\" stroke-dasharray=\"8 4\"",
            "stroke=\"#0b7a4b\" stroke-dasharray=\"2 3\"");
    private static final String FRAME = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -20 480 480" width="600" font-family="sans-serif" font-size="14">
            <rect x="-60" y="-20" width="480" height="480" fill="#fff"/>
            <path d="M0 0H400V400H0zM0 400L400 0M200 0V400M0 200H400" fill="none" stroke="#bbb"/>
            <g text-anchor="middle"><text x="-10" y="418">0</text><text x="200" y="418">0.5</text><text x="400" y="418">1</text>
            <text x="-18" y="205">0.5</text><text x="-12" y="5">1</text><text x="200" y="444">False positive rate</text>
            <text transform="translate(-40 200) rotate(-90)">True positive rate</text></g>
            """;

    private RocPicture() {}

    public static String of(Map<String, Roc> curves) {
        var svg = new StringBuilder(FRAME);
        int index = 0;
        for (var curve : curves.entrySet()) {
            String points = curve.getValue().points().stream()
                    .map(point -> String.format(
                            Locale.ROOT, "%.0f,%.0f", 400 * point.falsePositives(), 400 - 400 * point.truePositives()))
                    .distinct()
                    .collect(Collectors.joining(" "));
            int y = 335 + 22 * index;
            svg.append(String.format(
                    Locale.ROOT,
                    "<path d=\"M%s M170 %dh30\" fill=\"none\" stroke-width=\"2\" %s/><text x=\"208\" y=\"%d\">%s, AUC %.3f</text>%n",
                    points,
                    y,
                    PENS.get(index++),
                    y + 5,
                    curve.getKey(),
                    curve.getValue().area()));
        }
        return svg.append("</svg>\n").toString();
    }
}
