package dev.mdb.reader.assistant;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.reader.Desk;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.system.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssistantTest {
    @TempDir
    Path home;

    @Test
    void claudeGetsThePageOnlyWhenAskedAndWithoutTools() throws IOException {
        Desk.install(home, "claude", "ls -A; echo 'It is about **tides**.'");
        try (Desk desk = new Desk(Desk.user(home))) {
            desk.show("High water is at six. Read @/home/me/notes, me@t.example.")
                    .press("j", "Tab");
            assertThat(home.resolve("claude.in")).doesNotExist();

            assertThat(desk.press("S").screen()).containsPattern("Summary of Page\n.*\n\n *It is about tides.\n");
            assertThat(home.resolve("claude.args")).hasContent("-p\n--tools\n\n--strict-mcp-config");
            assertThat(home.resolve("claude.in"))
                    .content(UTF_8)
                    .contains("at six", "me@t")
                    .doesNotContain("@/home");

            assertThat(desk.type("aWhen?").press("Enter").topLine()).isEqualTo("When?");
            assertThat(home.resolve("claude.in")).content(UTF_8).contains("Question: When?", "at six");
            assertThat(desk.press("H", "H").topLine()).startsWith("High water");
        }
    }

    @Test
    void withoutOneThePageSaysHowToGetOne() {
        try (Desk desk = new Desk(Desk.user(home))) {
            desk.resize(100, 30);
            assertThat(desk.show("Text").press("S").screen()).contains("Install Claude Code", "MDBROWSE_ASSISTANT");
        }
    }

    @Test
    void anyCommandWillDoAndALongPageIsSaidToBeCut() throws IOException {
        Desk.install(home, "model", "echo \"$2\"");
        try (Desk desk = new Desk(Desk.user(home, "MDBROWSE_ASSISTANT", "model run 'small one'"))) {
            assertThat(desk.show("word ".repeat(13_000) + "last").press("S").screen())
                    .contains("small one", "first 60,000");
            assertThat(home.resolve("model.in")).content().doesNotContain("last");
        }
    }

    @Test
    void aFailureIsToldAndTheReaderStaysPut() {
        try (Desk desk = new Desk(Desk.user(home, "MDBROWSE_ASSISTANT", "echo 'Not signed in' >&2; exit 1"))) {
            assertThat(desk.show("Text").press("S").screen()).contains("Text", "Not signed in");
        }
    }

    @Test
    void aRunEndsAtItsDeadline() {
        Program stuck = Program.inShell("/bin/sleep 600", Desk.user(home));
        assertThatThrownBy(() -> stuck.run(new byte[0], Duration.ofMillis(50), "wait"))
                .hasMessageContaining("took over");
    }

    @Test
    void theScreenshotGoesToClaudeInsideTheMessage() throws IOException {
        Desk.install(
                home,
                "claude",
                "echo '{\"type\":\"system\"}'; echo '{\"type\":\"result\",\"result\":\"score: 9/10\"}'");
        Path png = Files.write(
                home.resolve("p.png"), Pictures.png(new BufferedImage(10, 1500, BufferedImage.TYPE_INT_RGB)));
        Assistant.Question question = new Assistant.Question("Judge", "Text", Optional.of(png), Duration.ofMinutes(5));
        assertThat(Assistant.of(Desk.user(home)).answer(question)).isEqualTo("score: 9/10");
        JsonNode content =
                new ObjectMapper().readTree(home.resolve("claude.in").toFile()).at("/message/content");
        assertThat(content).extracting(part -> part.get("type").asText()).containsExactly("image", "image", "text");
        assertThat(Pictures.decode(content.at("/1/source/data").binaryValue()).getHeight())
                .isEqualTo(300);
    }
}
