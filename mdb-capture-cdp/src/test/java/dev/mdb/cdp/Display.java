package dev.mdb.cdp;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/** A screen for a headed browser: a virtual one on Linux, and the desktop elsewhere. */
final class Display implements AutoCloseable {
    private final Process server;
    private final List<String> flags;

    Display() throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            server = null;
            flags = List.of();
            return;
        }
        try {
            server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new IOException("the tests of headed browsers need Xvfb; on Debian, install the package xvfb", e);
        }
        String number = new BufferedReader(new InputStreamReader(server.getInputStream(), US_ASCII)).readLine();
        flags = List.of("--ozone-platform=x11", "--display=:" + number);
    }

    List<String> flags() {
        return flags;
    }

    @Override
    public void close() {
        if (server != null) {
            server.destroy();
        }
    }
}
