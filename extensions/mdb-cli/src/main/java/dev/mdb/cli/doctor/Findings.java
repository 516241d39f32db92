package dev.mdb.cli.doctor;

import dev.mdb.cli.command.Streams;
import java.util.Locale;

/** The lines that {@code mdb doctor} prints, each as soon as it is known. */
final class Findings {
    private final Streams streams;
    private boolean failed;

    Findings(Streams streams) {
        this.streams = streams;
    }

    void ok(String subject, String detail) {
        print("ok", subject, detail);
    }

    void warn(String subject, String detail) {
        print("warn", subject, detail);
    }

    void fail(String subject, String detail) {
        failed = true;
        print("FAIL", subject, detail);
    }

    boolean anyFailed() {
        return failed;
    }

    private void print(String verdict, String subject, String detail) {
        streams.result(String.format(Locale.ROOT, "%-5s %-9s %s", verdict, subject, detail) + "\n");
    }
}
