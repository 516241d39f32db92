package dev.mdb.benchmarks.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class EndToEndTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void anArchiveIsConvertedOnOneCoreAndOnTwo(@TempDir Path build) throws Exception {
        Path page = Files.writeString(build.resolve("page.html"), Site.STATIC);
        assertThat(WarcCores.run(launcher(build), List.of(page), 3, 1, build))
                .startsWith("3 of 3 pages")
                .contains("× faster");
    }

    @Test
    void oneRoundFillsEveryRow(@TempDir Path build) throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        EndToEnd.run(launcher(build), false, 0, 1, new PrintStream(report, true, UTF_8));

        assertThat(report.toString(UTF_8).lines())
                .filteredOn(line -> line.matches("\\|.*\\d(x| ms) \\|.*\\| (yes|no) \\|"))
                .hasSize(7);
    }

    private static List<String> launcher(Path build) throws Exception {
        // A jar that points at the classes under test spares the launcher a build of its own.
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, "dev.mdb.cli.Main");
        main.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(build.resolve("mdb-cli.jar")), manifest).close();
        Path launcher = Path.of("../extensions/mdb-cli/launcher/start.sh").toRealPath();
        return List.of(launcher.toString(), build.toString());
    }
}
