package dev.mdb.cdp.internal.load;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Limits;
import dev.mdb.spi.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;

/** A saved file or an HTML string, as the response that stands in for a request to the target's address. */
record SuppliedPage(String base64, String contentType) {
    private static final Pattern PLAIN_TEXT = Pattern.compile("(?i).*\\.(txt|text|md|markdown|json|csv|log)");
    private static final Pattern WEB_ARCHIVE = Pattern.compile("(?i).*\\.(mht|mhtml|webarchive)");
    private static final Pattern BINARY =
            Pattern.compile("%PDF-|PK\\x03\\x04|\\x1f\\x8b|\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a");
    private static final Pattern CLAIM_OF_UTF_8 =
            Pattern.compile("(?i)(<meta\\b[^<>]{0,200}charset\\s*=\\s*[\"']?)utf-?8");

    static Optional<SuppliedPage> of(Target target) {
        return target.file()
                .map(SuppliedPage::ofFile)
                .or(() -> target.html()
                        .map(html -> of(html.getBytes(StandardCharsets.UTF_8), "text/html; charset=utf-8")));
    }

    static MdbException tooLarge() {
        return Failures.tooLarge((Limits.DOCUMENT_BYTES >> 20) + " MiB of HTML");
    }

    private static SuppliedPage of(byte[] bytes, String contentType) {
        if (bytes.length > Limits.DOCUMENT_BYTES) {
            throw tooLarge();
        }
        return new SuppliedPage(Base64.getEncoder().encodeToString(bytes), contentType);
    }

    private static SuppliedPage ofFile(Path file) {
        byte[] bytes = read(file);
        if (WEB_ARCHIVE.matcher(file.toString()).matches()) {
            throw Failures.of(
                    Kind.BAD_TARGET,
                    "a browser backend does not read web archives",
                    "open MHTML with the command line or mdb-web's Web.load, or save the page as HTML");
        }
        if (BINARY.matcher(new String(bytes, 0, Math.min(bytes.length, 8), StandardCharsets.ISO_8859_1))
                .lookingAt()) {
            throw Failures.notAPage("a PDF, image or compressed file");
        }
        String type = PLAIN_TEXT.matcher(file.toString()).matches() ? "text/plain" : "text/html";
        // Saving a page often re-encodes it as UTF-8 and leaves its old <meta>. Other bytes are left to the browser.
        Optional<Charset> charset = Encodings.evident(bytes);
        return charset.isPresent()
                ? of(bytes, type + "; charset=" + charset.get().name())
                : of(withoutClaimOfUtf8(bytes), type);
    }

    private static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw Failures.notAPage("a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Limits.DOCUMENT_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new MdbException(Kind.BAD_TARGET, null, "there is no such file", "check the path", e);
        } catch (IOException e) {
            throw new MdbException(
                    Kind.BAD_TARGET,
                    null,
                    "the file cannot be read (" + MdbException.describe(e) + ")",
                    "check its path and permissions",
                    e);
        }
    }

    // An editor that saves in the system's encoding leaves the old claim too. Without it, the browser detects the
    // truth.
    private static byte[] withoutClaimOfUtf8(byte[] bytes) {
        return CLAIM_OF_UTF_8
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .replaceAll("$1")
                .getBytes(StandardCharsets.ISO_8859_1);
    }
}
