package dev.mdb.scout.internal;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.nio.file.Path;

/** The failures that several classes report. */
public final class Problems {
    private Problems() {}

    public static MdbException badArgument(String problem, String remedy) {
        return new MdbException(Kind.BAD_SETTING, null, problem, remedy);
    }

    public static MdbException missing(String problem, String remedy) {
        return new MdbException(Kind.BAD_TARGET, null, problem, remedy);
    }

    public static MdbException timeout(String problem) {
        return new MdbException(Kind.TIMEOUT, null, problem, "look at the page, or allow more time");
    }

    static MdbException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new MdbException(Kind.CANCELLED, null, "interrupted", "ask again", cause);
    }

    public static MdbException unwritable(Path path, IOException cause) {
        return new MdbException(
                Kind.STORAGE,
                path.toString(),
                "this cannot be written (" + cause + ")",
                "name a writable folder",
                cause);
    }
}
