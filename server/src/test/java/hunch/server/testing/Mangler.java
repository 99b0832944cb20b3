package hunch.server.testing;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Damages good input at random, in the ways that reach furthest into a parser. */
public record Mangler(Random random) {
    private static final List<String> SPLINTERS = List.of(
            "\"",
            "\n",
            ",",
            "\t",
            "{",
            "}",
            "[",
            "]",
            "<",
            ">",
            "&",
            "\\",
            "\0",
            "😍",
            "null",
            "-1",
            "0",
            "\"\"",
            "[]",
            "{}",
            "[null]",
            "99999999999999999999",
            "2147483647",
            "1e999",
            "true",
            "\\ud800",
            "&#0;");

    private static final Pattern PIECE = Pattern.compile("\"[^\"\n]*\"|\\w+|\\[[^\\[\\]]*]|\\{[^{}]*}|\\S");

    /** With one or two of its words, values or marks dropped, doubled or replaced, or cut short. */
    public String mangled(String good) {
        String text = good;
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            var pieces = PIECE.matcher(text).results().toList();
            if (!pieces.isEmpty()) {
                var piece = any(pieces);
                String rest = text.substring(piece.end());
                text = text.substring(0, piece.start())
                        + switch (random.nextInt(8)) {
                            case 0 -> "";
                            case 1 -> rest;
                            case 2 -> piece.group().repeat(2) + rest;
                            case 3, 4 -> any(pieces).group() + rest;
                            default -> any(SPLINTERS) + rest;
                        };
            }
        }
        return text;
    }

    /** With a few bytes changed, or cut short. */
    public byte[] mangled(byte[] good) {
        byte[] bytes = Arrays.copyOf(good, random.nextInt(5) == 0 ? random.nextInt(good.length) : good.length);
        for (int left = random.nextInt(4); left >= 0 && bytes.length > 0; left--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
        }
        return bytes;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
