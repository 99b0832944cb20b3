package hunch.server.cli;

import java.io.IOException;
import java.io.OutputStream;

/** Gets a failure to write past {@code PrintWriter}, which would swallow it and let half an export pass for all. */
final class StrictOutput extends OutputStream {
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private final OutputStream unbuffered;

    StrictOutput(OutputStream unbuffered) {
        this.unbuffered = unbuffered;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            unbuffered.write(bytes, offset, length);
        } catch (IOException e) {
            throw new Failure(e);
        }
    }
}
