package hunch.server;

import hunch.server.platform.Json;
import hunch.server.platform.Rejection;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;

/** The folder that one running server holds. */
public final class DataFolder implements AutoCloseable {
    /** How commands find a server. */
    public record Contact(String url, String token) {
        public static Path fileIn(Path folder) {
            return folder.resolve("server.json");
        }

        /** Empty if no server has run there, or the file is damaged. */
        public static Optional<Contact> in(Path folder) throws IOException {
            try {
                return Optional.of(Json.parse(Files.readString(fileIn(folder)), Contact.class));
            } catch (NoSuchFileException | Rejection _) {
                return Optional.empty();
            }
        }
    }

    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    public static DataFolder claim(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
                if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
                }
            }
            var lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw Rejection.badInput(
                        "another server is using the data folder " + path + "; stop it, or choose another --data");
            }
            return new DataFolder(path, lock);
        } catch (IOException e) {
            throw Rejection.badInput("cannot use " + path + " as the data folder: "
                    + (e instanceof FileAlreadyExistsException
                            ? "it is a file"
                            : e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
        }
    }

    /** A temporary file is its owner's alone, and the move means that nobody reads half of it. */
    void publish(Contact contact) throws IOException {
        var draft = Files.writeString(Files.createTempFile(path, "server", ".tmp"), Json.write(contact) + "\n");
        Files.move(draft, Contact.fileIn(path), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
