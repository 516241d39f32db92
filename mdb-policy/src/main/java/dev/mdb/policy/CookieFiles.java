package dev.mdb.policy;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.mdb.spi.Cookie;
import dev.mdb.spi.CookieProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;

/**
 * Cookie providers for the files that browsers and tools write: Netscape {@code cookies.txt}, Playwright's storage
 * state, Safari's {@code Cookies.binarycookies} and Firefox's {@code cookies.sqlite}.
 *
 * <pre>{@code
 * Mdb.builder().cookies(CookieFiles.open(Path.of("cookies.txt"))).build();
 * }</pre>
 */
public final class CookieFiles {
    private static final byte[] SQLITE = "SQLite format 3\0".getBytes(US_ASCII);

    private CookieFiles() {}

    /**
     * Returns the cookies in a file, whose content tells its format, or in the folder of a Firefox profile. The file is
     * read now, and again whenever it has changed, and is never written. Firefox's needs {@code org.xerial:sqlite-jdbc}
     * on the class path.
     *
     * @throws dev.mdb.MdbException {@code BAD_SETTING}, naming the place but no cookie's value, if the file cannot be
     *     read or is malformed. The provider throws the same if that comes about later.
     */
    public static CookieProvider open(Path file) {
        return open(file, Clock.systemUTC());
    }

    static CookieProvider open(Path file, Clock clock) {
        return new CookieJar(Files.isDirectory(file) ? FirefoxCookies.inProfile(file) : file, CookieFiles::read, clock);
    }

    private static List<Cookie> read(Path file) {
        if (isDatabase(file)) {
            return FirefoxCookies.read(file);
        }
        byte[] bytes = UserFile.bytes(file);
        if (SafariCookies.recognises(bytes)) {
            return SafariCookies.parse(bytes, file.toString());
        }
        String text = UserFile.text(bytes);
        if (text.indexOf('\0') >= 0) {
            throw UserFile.bad(
                    file.toString(),
                    "this is no cookie file that mdb knows",
                    "give a Netscape cookies.txt, a Playwright storage state, or Safari's or Firefox's cookie file");
        }
        return JsonCookies.recognises(text)
                ? JsonCookies.parse(text, file.toString())
                : NetscapeCookies.parse(text, file.toString());
    }

    private static boolean isDatabase(Path file) {
        // A pipe can be read only once.
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(SQLITE.length), SQLITE);
        } catch (IOException e) {
            throw UserFile.unreadable(file, e);
        }
    }
}
