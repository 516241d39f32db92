package dev.mdb.engine;

import dev.mdb.MdbException;
import dev.mdb.policy.CookieFiles;
import dev.mdb.spi.Cookie;
import dev.mdb.spi.CookieProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Safari's cookies, which nobody asked for by name. So the file is opened only when a cookie is wanted, which a private
 * capture never does, and trouble with it is a warning.
 */
final class SafariJar implements CookieProvider {
    private final Path file;
    private final Consumer<String> notes;
    private @Nullable CookieProvider opened;
    private boolean warned;

    private SafariJar(Path file, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
    }

    static Optional<CookieProvider> find(Environment environment, Consumer<String> notes) {
        return Stream.of("~/Library/Containers/com.apple.Safari/Data/Library", "~/Library")
                .map(library -> environment.path(library + "/Cookies/Cookies.binarycookies"))
                // Without Full Disk Access, a file that is there cannot be seen to exist.
                .filter(file -> !Files.notExists(file))
                .findFirst()
                .map(file -> new SafariJar(file, notes));
    }

    @Override
    public synchronized List<Cookie> cookiesFor(String host) {
        try {
            if (opened == null) {
                opened = CookieFiles.open(file);
            }
            return opened.cookiesFor(host);
        } catch (MdbException e) {
            if (!warned) {
                warned = true;
                notes.accept("going on without Safari's cookies, since " + e.problem()
                        + "; give this program Full Disk Access, or set MDBROWSE_COOKIES=none");
            }
            return List.of();
        }
    }

    @Override
    public String toString() {
        return "SafariJar[" + file + "]";
    }
}
