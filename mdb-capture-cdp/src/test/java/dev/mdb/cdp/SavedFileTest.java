package dev.mdb.cdp;

import static dev.mdb.contract.CaptureBackendContract.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.Mdb;
import dev.mdb.Target;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedFileTest {
    @AutoClose
    private static final Mdb MDB = Mdb.builder().sharedContext(true).build();

    @TempDir
    Path folder;

    @Test
    void theBytesDecideTheEncodingWhereTheMetaCannotBeRight() throws IOException {
        String page = "<meta charset=utf-8><p>Marée à Brest";
        assertThat(read(page.getBytes(UTF_16LE))).isEqualTo("Marée à Brest");
        assertThat(read(("\uFEFF" + page).getBytes(UTF_16BE))).isEqualTo("Marée à Brest");
        assertThat(read(page.getBytes(ISO_8859_1))).isEqualTo("Marée à Brest");
    }

    @Test
    void aLegacyEncodingIsReadAsItsMetaSays() throws IOException {
        assertThat(read("<meta charset=shift_jis><p>潮の満ち引き".getBytes(Charset.forName("Shift_JIS"))))
                .isEqualTo("潮の満ち引き");
    }

    @Test
    void oneBrokenCharacterDoesNotSpoilTheRestOfAUtf8File() throws IOException {
        byte[] bytes = "<meta charset=utf-8><p>Marée à Brest, l’été ?".getBytes(UTF_8);
        bytes[bytes.length - 1] = (byte) 0xE2;
        assertThat(read(bytes)).startsWith("Marée à Brest, l’été");
    }

    @Test
    void aSavedPageCannotPullInAnotherLocalFile() throws IOException {
        Files.writeString(folder.resolve("secret.txt"), "Secret");
        assertThat(read("<p>Page</p><iframe src=secret.txt></iframe><script>location = 'secret.txt'</script>"
                        .getBytes(UTF_8)))
                .isEqualTo("Page");
    }

    @Test
    void aFileThatIsNoPageIsNamedAsSuch() {
        assertThatThrownBy(() -> read("%PDF-1.7".getBytes(UTF_8))).hasMessageContaining("not a web page");
        assertThatThrownBy(() -> MDB.capture(Target.file(folder))).hasMessageContaining("a folder");
    }

    private String read(byte[] bytes) throws IOException {
        return text(MDB.capture(Target.file(Files.write(folder.resolve("page.html"), bytes))));
    }
}
