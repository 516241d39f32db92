package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps the names of watches inside the store. */
final class WatchNames {
    private static final Pattern PORTABLE =
            Pattern.compile("(?i)(?!(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*");
    private static final Pattern SEPARATOR_OR_CONTROL = Pattern.compile("[/\\\\\\p{Cc}]");
    private static final int MAX_BYTES = 200;

    private WatchNames() {}

    static String checkNew(String name) {
        if (name.getBytes(UTF_8).length > MAX_BYTES || !PORTABLE.matcher(name).matches()) {
            throw bad(name);
        }
        return name;
    }

    /** Returns the watch's file. mdbrowse took any name, so this refuses only those that are no file in the store. */
    static Optional<Path> file(Path store, String name) {
        try {
            return Optional.of(store.resolve(name + ".md"))
                    .filter(file -> !SEPARATOR_OR_CONTROL.matcher(name).find() && store.equals(file.getParent()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    static MdbException bad(String name) {
        return new MdbException(
                MdbException.Kind.BAD_SETTING,
                null,
                "'" + name + "' cannot be the name of a watch's file",
                "use up to " + MAX_BYTES + " letters, digits, spaces, dots and hyphens, starting with a letter or digit"
                        + (name.chars().allMatch(c -> c < 0x80) ? "" : ", and a UTF-8 locale"));
    }
}
