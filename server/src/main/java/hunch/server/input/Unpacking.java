package hunch.server.input;

import hunch.server.platform.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;

/** Counts what a packed file unpacks to, which is far quicker than reading its rows, and refuses it at its limit. */
final class Unpacking {
    private static final int MOST_TIMES_ITS_SIZE = 200;
    private static final long ALWAYS_ALLOWED_BYTES = 20_000_000;

    private final TextFile file;
    private final long mostBytes;
    private final long mostForItsSize;
    private long total;

    Unpacking(TextFile file, long mostBytes) throws IOException {
        this.file = file;
        this.mostBytes = mostBytes;
        mostForItsSize = Files.isRegularFile(file.path())
                ? Math.max(ALWAYS_ALLOWED_BYTES, MOST_TIMES_ITS_SIZE * Files.size(file.path()))
                : mostBytes;
    }

    /** The bytes in one part of the file. */
    long measure(InputStream part) throws IOException {
        long before = total;
        copy(part, OutputStream.nullOutputStream());
        return total - before;
    }

    void copy(InputStream part, OutputStream to) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (int read; (read = part.read(buffer)) >= 0; to.write(buffer, 0, read)) {
            total += read;
            if (total > Math.min(mostBytes, mostForItsSize)) {
                throw Rejection.badInput(file.name() + " unpacks to more than the limit of "
                        + (total > mostBytes
                                ? mostBytes / 1_000_000 + " MB"
                                : MOST_TIMES_ITS_SIZE + " times its size"));
            }
        }
    }
}
