package hunch.server.input;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;

/** The text of a file, refused at the line where it stops being text or outgrows a limit. */
final class CheckedReader extends Reader {
    private static final long MOST_CHARACTERS = 1_000_000_000;

    /** A packed file is measured once this much has been read, so that a look at its head stays quick. */
    private static final long CHARACTERS_BEFORE_MEASURING = 500_000;

    private static final int MOST_LINE_CHARACTERS = 1_000_000;
    private static final int HEAD_CHARACTERS = 200_000;
    /** A noncharacter stands in for bad bytes, as a decoder's own exception cannot say which line they are on. */
    private static final char UNDECODABLE = '\uFFFF';

    private final TextFile file;

    private final PushbackReader text;
    private long characters;
    private long line = 1;
    private int column;

    CheckedReader(TextFile file) throws IOException {
        this.file = file;

        var decoder = file.encoding()
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(UNDECODABLE));
        text = new PushbackReader(new InputStreamReader(file.bytes(), decoder), HEAD_CHARACTERS);
    }

    /** JSON and XML may have all their records on one line. */
    void startRecord() {
        column = 0;
    }

    /** The start of the text, which is still there to be read. A byte-order mark is dropped. */
    String head() throws IOException {
        var head = CharBuffer.allocate(HEAD_CHARACTERS);
        for (int read = 0; read >= 0 && head.hasRemaining(); ) {
            read = text.read(head);
        }
        String start = head.flip().toString().replaceFirst("^\uFEFF", "");
        check(start.toCharArray(), 0, start.length());
        characters = 0;
        line = 1;
        column = 0;
        text.unread(start.toCharArray());
        return start;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = text.read(buffer, offset, length);
        check(buffer, offset, read);
        return read;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private void check(char[] buffer, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            if (buffer[i] == UNDECODABLE || buffer[i] == 0) {
                throw file.badLine(
                        line,
                        (buffer[i] == 0 ? "there is a NUL, so " : "") + "this is not " + file.encoding()
                                + " text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252");
            }
            line += buffer[i] == '\n' ? 1 : 0;
            column = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : column + 1;
            if (column > MOST_LINE_CHARACTERS) {
                throw file.badLine(
                        line, "the line is longer than the limit of " + MOST_LINE_CHARACTERS + " characters");
            }
            if (++characters == CHARACTERS_BEFORE_MEASURING && file.isPacked() && Files.isRegularFile(file.path())) {
                try (var bytes = file.bytes()) {
                    new Unpacking(file, MOST_CHARACTERS).measure(bytes);
                }
            }
            if (characters > MOST_CHARACTERS) {
                throw file.badLine(line, "the file is longer than the limit of " + MOST_CHARACTERS + " characters");
            }
        }
    }
}
