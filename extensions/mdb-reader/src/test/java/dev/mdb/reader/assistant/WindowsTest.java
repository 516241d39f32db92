package dev.mdb.reader.assistant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.engine.Environment;
import dev.mdb.reader.Desk;
import dev.mdb.reader.system.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Windows is a stand-in: scripts with the names of its programs. */
class WindowsTest {
    @TempDir
    Path home;

    @Test
    void theAssistantIsTheBatchFileThatNpmInstalls() throws IOException {
        Desk.install(home, "claude", "echo script");
        Desk.install(home, "claude.cmd", "echo batch file");
        assertThat(Assistant.of(windows())
                        .answer(new Assistant.Question("Which?", "", Optional.empty(), Duration.ofMinutes(1))))
                .contains("batch file");
    }

    @Test
    void aLinkOpensWithNoShell() throws Exception {
        Desk.install(home, "rundll32.exe", "");
        Desk.install(home, "firefox.exe", "");
        String address = "http://127.0.0.1/?a=1&calc=\" x";
        new Desktop(windows()).open(address);
        new Desktop(windows("MDBROWSE_BROWSER", "firefox")).open(address);
        assertThat(argumentsOf("rundll32.exe"))
                .containsExactly("url.dll,FileProtocolHandler", "http://127.0.0.1/?a=1&calc=%22%20x");
        assertThat(argumentsOf("firefox.exe")).containsExactly("http://127.0.0.1/?a=1&calc=%22%20x");
    }

    @Test
    void aLinkToAProgramIsNotOpened() {
        assertThatThrownBy(() -> new Desktop(windows()).open("file:///C:/setup.exe#.html"))
                .hasMessageContaining("might run this file");
    }

    private Environment windows(String... variables) {
        return Desk.user(home, variables).onSystem("Windows 11");
    }

    private List<String> argumentsOf(String program) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (Files.notExists(home.resolve(program + ".in")) && System.nanoTime() < deadline) {
            Thread.sleep(20);
        }
        return Files.readAllLines(home.resolve(program + ".args"));
    }
}
