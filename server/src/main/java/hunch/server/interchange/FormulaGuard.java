package hunch.server.interchange;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a cell, with an apostrophe in front that can be taken off again. */
public final class FormulaGuard {
    private static final Pattern FORMULA = Pattern.compile("'*+([\\t\\r]|\\s*[=+\\-@＝＋－＠])");

    private FormulaGuard() {}

    public static String on(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    public static String off(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
