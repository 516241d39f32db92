package dev.mdb.reader.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.CaptureOptions;
import dev.mdb.reader.Desk;
import dev.mdb.reader.page.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeechTest {
    private static final Page PAGE = Page.of("", "", """
            # Tides

            See the [table](https://t.example/x) at https://t.example/y, or call `height` as `f(x, 2)`.

            Do [[volm 0]] & \\<b>.

            - One

            ```
            secret code
            ```

            | Port | Time |
            |---|---|
            | Hull | six |
            """);

    @TempDir
    Path home;

    private double seconds(String markdown) throws Exception {
        Path file = home.resolve("new folder/page.wav");
        new Speech(Desk.user(home, "PATH", System.getenv("PATH")), "en").write(Page.of("", "", markdown), file);
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(file.toFile())) {
            byte[] samples = sound.readAllBytes();
            assertThat(IntStream.range(0, samples.length)
                            .filter(i -> samples[i] != 0)
                            .count())
                    .isGreaterThan(5_000);
            return (double) samples.length
                    / sound.getFormat().getFrameSize()
                    / sound.getFormat().getFrameRate();
        }
    }

    @Test
    void theRealEspeakWritesSoundWithPausesAndWithoutCode() throws Exception {
        double plain = seconds("High water\n\nis at six.");
        assertThat(plain).isBetween(1.0, 4.0);
        assertThat(seconds("# High water\n\nis at six.")).isGreaterThan(plain + 0.25);
        assertThat(seconds("High water\n\n```\nmany words of code\n```\n\nis at six. https://t.example/long/address"))
                .isEqualTo(plain);
    }

    @Test
    void aFailureLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(Files.createDirectory(home.resolve("out")).resolve("page.wav"), "old");
        Speech speech = new Speech(Desk.user(home, "PATH", System.getenv("PATH")), "xyzzy");
        assertThatThrownBy(() -> speech.write(PAGE, file)).hasMessageContaining("espeak-ng --voices");
        assertThat(file.getParent().toFile().list()).containsExactly("page.wav");
        assertThat(file).hasContent("old");
        assertThatThrownBy(() -> new Speech(Desk.user(home), null).check()).hasMessageContaining("install espeak-ng");
    }

    @Test
    void aMissingSoundDeviceIsAFailure() throws IOException {
        Desk.install(home, "espeak-ng", "echo 'error: No such file or directory' >&2");
        assertThatThrownBy(() -> new Speech(Desk.user(home), null).read(PAGE)).hasMessageContaining("--speak-out");
    }

    @Test
    void sayGetsPausesAndNoOrdersFromThePage() throws IOException {
        Desk.install(home, "say", "");
        new Speech(Desk.user(home, "MDBROWSE_VOICE", "Ava").onSystem("Mac OS X"), null).read(PAGE);
        assertThat(home.resolve("say.args")).hasContent("-f\n-\n-v\nAva");
        assertThat(home.resolve("say.in")).hasContent("""
                Tides
                [[slnc 700]] See the table at , or call height as .
                [[slnc 300]] Do ((volm 0)) & <b>.
                [[slnc 400]] One
                [[slnc 400]] Port, Time
                [[slnc 400]] Hull, six
                """);
    }

    @Test
    void theReaderSpeaksFromTheTopOfTheScreenAndAnnouncesTheFocus() throws IOException {
        Desk.install(home, "espeak-ng", "");
        try (Desk desk = new Desk(Desk.user(home), CaptureOptions.defaults(), true)) {
            desk.resize(60, 5);
            desk.show(PAGE.markdown()).press("Tab").nextEvent();
            assertThat(home.resolve("espeak-ng.in")).hasContent("<speak>link, table\n</speak>");
            desk.press("g", "g", "}", "}", "v");
            assertThat(home.resolve("espeak-ng.in")).content().startsWith("<speak>Do ((volm 0)) &amp; &lt;b&gt;.");
        }
    }
}
