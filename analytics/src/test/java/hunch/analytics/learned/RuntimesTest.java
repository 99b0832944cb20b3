package hunch.analytics.learned;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimesTest {
    static final class MinesWhileItStops {
        static void main() {
            var miner = new LearnedMiner(Model.builtIn());
            var _ = miner.mine("The zoom is great.");
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> IO.print(TextVector.of(List.of("zoom")).length + " "
                            + miner.mine("The zoom is great.").size())));
        }
    }

    @Test
    void aProcessCanStopWhileItMines(@TempDir Path folder) throws IOException, InterruptedException {
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        MinesWhileItStops.class.getName())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(process.inputReader(UTF_8).readAllAsString()).isEqualTo(TextVector.WIDTH + " 1");
        assertThat(process.waitFor()).isZero();
    }
}
