package dev.mdb.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PendingFileTest {
    @TempDir
    Path folder;

    @Test
    void theOldFileStaysUntilTheNewOneIsWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("page.md"), "old");
        try (PendingFile pending = PendingFile.in(folder)) {
            pending.open().write("new".getBytes(UTF_8));
            assertThat(file).hasContent("old");
            assertThat(pending.path().getFileName().toString()).matches("\\.mdb-.*\\.tmp");
            pending.replace(file);
        }

        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("page.md");
    }

    @Test
    void whatGetsNoNameIsRemoved() throws IOException {
        try (PendingFile file = PendingFile.in(folder, ".wav").removedOnExit();
                PendingFile tree = PendingFile.in(folder)) {
            file.open().write(1);
            Files.createDirectories(tree.path().resolve("a/b"));
            assertThat(folder.toFile().list()).hasSize(2).anyMatch(name -> name.endsWith(".wav"));
        }

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aNameThatIsTakenIsPassedOver() throws IOException {
        publish(folder, "first");
        publish(folder, "second");
        try (PendingFile pending = PendingFile.in(folder)) {
            Files.createDirectory(pending.path());
            assertThat(pending.publish(number -> "page-" + number)).isDirectory();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("page-0", "page-1", "page-2");
        assertThat(folder.resolve("page-0")).hasContent("first");
        assertThat(folder.resolve("page-1")).hasContent("second");
    }

    private static void publish(Path folder, String text) throws IOException {
        try (PendingFile pending = PendingFile.in(folder)) {
            pending.open().write(text.getBytes(UTF_8));
            pending.publish(number -> "page-" + number);
        }
    }
}
