package dev.mdb.contract;

import dev.mdb.Target;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureRequest;
import java.util.ServiceLoader;

/** A program that starts a capture with the named backend and never closes it, for a test to kill. */
final class CaptureAndLinger {
    private CaptureAndLinger() {}

    public static void main(String[] arguments) {
        for (CaptureBackend backend : ServiceLoader.load(CaptureBackend.class)) {
            if (backend.name().equals(arguments[0])) {
                backend.open(BackendSettings.defaults())
                        .capture(
                                CaptureRequest.builder(Target.url(arguments[1])).build());
            }
        }
    }
}
