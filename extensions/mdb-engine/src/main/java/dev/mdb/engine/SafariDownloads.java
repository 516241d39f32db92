package dev.mdb.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Asks macOS where Safari puts its downloads. */
final class SafariDownloads {
    private static final int DEADLINE_SECONDS = 3;

    private SafariDownloads() {}

    /** Empty if the user never chose a folder, it is gone, or the setting may not be read. */
    static Optional<Path> folder(Environment environment) {
        String program = environment.program("defaults").toString();
        // A program that is not on the PATH would be sought in the working folder.
        if (program.equals(environment.path("defaults").toString())) {
            return Optional.empty();
        }
        try {
            Process process = new ProcessBuilder(program, "read", "com.apple.Safari", "DownloadsPath")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                if (!process.waitFor(DEADLINE_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
                    return Optional.empty();
                }
                return Optional.of(new String(process.getInputStream().readAllBytes(), UTF_8).strip())
                        .filter(text -> !text.isEmpty())
                        .map(environment::path)
                        .filter(Files::isDirectory);
            } finally {
                process.destroy();
            }
        } catch (IOException cannotRun) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
