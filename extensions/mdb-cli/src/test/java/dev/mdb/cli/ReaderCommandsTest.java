package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.bundle.Screenshot;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderCommandsTest {
    private static final String URL = "http://127.0.0.1:1/tides";

    @TempDir
    Path folder;

    private Shell shell;
    private Bundle page = FakeBrowser.page(URL);

    @BeforeEach
    void start() {
        shell = new Shell(folder, request -> page);
    }

    @Test
    void plainRendersOnceAndCentresWhereTheWidthIsKnown() {
        String plain = shell.run(URL, "--plain", "--width", "40").ok();
        assertThat(plain).startsWith("Tides\n" + "━".repeat(40)).doesNotContain("\033", "](");
        assertThat(plain.lines()).allMatch(line -> line.length() <= 40);
        shell.environment.put("COLUMNS", "100");
        assertThat(shell.run(URL, "--plain", "--width", "40").ok()).startsWith(" ".repeat(30) + "Tides\n");
        assertThat(shell.run(URL, "--plain", "--width", "40", "--no-center").ok())
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.example --plain --raw    | keep the flags of one
            a.example --browse --speak | keep the flags of one
            a.example --width 3        | from 20
            a.example --speak-out .    | needs a file
            a.example --bookmarks      | no other target
            completion fish            | bash or zsh
            watch digest --days 0      | from 1
            """)
    void wrongUsage(String line, String message) {
        assertThat(shell.run(line.split(" ", -1)).failure(2)).contains(message);
    }

    @Test
    void onlyMarkdownIsLeftToTheDaemon() {
        Context context = shell.context(new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                true,
                true,
                true));
        assertThat(Cli.forDaemon(context, List.of(URL, "--raw"))).isPresent();
        assertThat(List.of(URL, URL + " --plain", URL + " --speak", "search tides", "safari:start --raw"))
                .allMatch(line ->
                        Cli.forDaemon(context, List.of(line.split(" ", -1))).isEmpty());
    }

    @Test
    void aStartPageIsMarkdownInAPipe() {
        assertThat(shell.run("--start").ok()).startsWith("# mdb\n");
        assertThat(shell.run("safari:bookmarks", "--raw").ok()).startsWith("# Bookmarks\n");
    }

    @Test
    void speakOutWritesSoundOrSaysWhatToInstall() throws IOException {
        assertThat(shell.run(URL, "--speak-out", "page.wav").failure(1)).contains("was not found");
        shell.environment.put("XDG_RUNTIME_DIR", folder.toString());
        shell.environment.put("PATH", System.getenv("PATH"));
        assertThat(shell.run(URL, "--speak-out", "page.wav").ok()).isEqualTo(folder.resolve("page.wav") + "\n");
        assertThat(Files.readAllBytes(folder.resolve("page.wav")))
                .startsWith("RIFF".getBytes(UTF_8))
                .hasSizeGreaterThan(100_000);
    }

    @Test
    void theDigestGivesTheAssistantTheChanges() {
        shell.run("watch", "add", URL, "--name", "tides").ok();
        assertThat(shell.run("watch", "digest").ok()).isEqualTo("No watched page changed in the last 7 days.\n");
        page = page.toBuilder()
                .tree(NodeTree.builder()
                        .element("h1", "Tides")
                        .element("p", "High water is now at seven.")
                        .build())
                .build();
        shell.run("watch", "scan");
        assertThat(shell.run("watch", "digest").failure(1)).contains("claude was not found", "MDBROWSE_ASSISTANT");
        shell.environment.put("MDBROWSE_ASSISTANT", "/bin/cat");
        assertThat(shell.run("watch", "digest", "--days", "2").ok())
                .contains("last 2 days", "## tides", "now at seven");
    }

    @Test
    void theOracleLinksItsPicturesAndAsksTheAssistantUnlessToldNotTo() throws IOException {
        assertThat(shell.run("oracle", URL).failure(1)).contains("install tesseract-ocr");
        shell.environment.put("PATH", System.getenv("PATH"));
        shell.environment.put("MDBROWSE_ASSISTANT", "test -s \"$MDBROWSE_SCREENSHOT\" && echo 'score: 2/10'");
        assertThat(shell.run("oracle", URL).failure(1)).contains("no screenshot");

        ByteArrayOutputStream blank = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB), "png", blank);
        page = page.toBuilder()
                .screenshot(Screenshot.ofPng(blank.toByteArray()))
                .build();
        String report = shell.run("oracle", URL).ok();
        assertThat(report).containsSubsequence("not on screen", "- High water", "score: 2/10");
        assertThat(Pattern.compile("\\((file:.*)\\)").matcher(report).results())
                .hasSize(2)
                .allMatch(link -> Files.isRegularFile(Path.of(URI.create(link.group(1)))));
        assertThat(shell.run("oracle", URL, "--no-assistant").ok()).doesNotContain("score");
    }

    @Test
    void bashCompletesCommandsAndFlags() throws Exception {
        Path script = Files.writeString(
                folder.resolve("mdb.bash"), shell.run("completion", "bash").ok());
        String trial = """
                source "$1"
                try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_mdb; echo "${COMPREPLY[@]}"; }
                try mdb ora; try mdb watch dig; try mdb --speak-""";
        Process bash = new ProcessBuilder("bash", "-c", trial, "bash", script.toString()).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo("oracle\ndigest\n--speak-out\n");
    }
}
