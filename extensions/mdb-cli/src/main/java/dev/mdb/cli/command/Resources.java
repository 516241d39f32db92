package dev.mdb.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The files packed in the command line's jar. */
public final class Resources {
    private Resources() {}

    public static String text(String name) {
        try (InputStream in = Resources.class.getResourceAsStream("/dev/mdb/cli/" + name)) {
            if (in == null) {
                throw new Failure(name + " is missing from the jar; build mdb again");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw Failure.of(name, "cannot be read from the jar", e);
        }
    }
}
