package dev.mdb.web.internal;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The wording of failures that several classes report. */
public final class Failures {
    private Failures() {}

    /** Also restores the thread's interrupt flag. */
    public static MdbException interrupted(@Nullable Throwable cause) {
        Thread.currentThread().interrupt();
        return new MdbException(Kind.CANCELLED, null, "interrupted", "ask for it again", cause);
    }

    public static MdbException closed() {
        return new MdbException(Kind.CANCELLED, null, "mdb was closed", "keep it open until its work has ended");
    }

    public static MdbException status(String url, int status) {
        String remedy = switch (status) {
            case 401, 403 -> "it may need your cookies";
            case 404, 410 -> "check the address";
            default -> "try again later";
        };
        return new MdbException(Kind.NETWORK, url, "the server answered HTTP " + status, remedy);
    }

    public static MdbException file(Path path, String problem, IOException cause) {
        return Thread.currentThread().isInterrupted()
                ? interrupted(cause)
                : new MdbException(
                        Kind.STORAGE,
                        path.toString(),
                        problem + " (" + MdbException.describe(cause) + ")",
                        "check the path, its permissions and the free space",
                        cause);
    }

    public static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }
}
