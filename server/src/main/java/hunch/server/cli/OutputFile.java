package hunch.server.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that long work will end by writing. It is checked first, and then replaced whole or not at all. */
record OutputFile(Path path) {
    static OutputFile at(Path path, Path input) throws IOException {
        var folder = path.toAbsolutePath().getParent();
        Subcommand.require(!Files.isDirectory(path), path + " is a folder");
        Subcommand.require(
                folder != null && Files.isDirectory(folder) && Files.isWritable(folder),
                path + " cannot be written: its folder is missing or read-only");
        Subcommand.require(!Files.exists(path) || Files.isRegularFile(path), path + " is not an ordinary file");
        Subcommand.require(
                !Files.exists(path) || !Files.exists(input) || !Files.isSameFile(path, input),
                path + " is the input, and would be lost");
        return new OutputFile(path);
    }

    void write(byte[] content) throws IOException {
        var part = path.resolveSibling(
                "." + path.getFileName() + "." + ProcessHandle.current().pid());
        try {
            Files.move(Files.write(part, content), path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
