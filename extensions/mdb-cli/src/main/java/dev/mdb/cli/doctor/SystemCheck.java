package dev.mdb.cli.doctor;

import dev.mdb.MdbException;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@code mdb doctor} says of the ways in which this system changes how the browser and other programs start. */
final class SystemCheck {
    private static final String SNAP_COMMANDS = "/snap/bin/";
    private static final int LONGEST_SCRIPT = 16_384;

    private SystemCheck() {}

    static void run(Findings findings, EngineSettings settings, Environment environment) {
        if (!settings.attach() && !settings.backend().orElse("").equals("html")) {
            sandbox(findings, settings);
            snap(findings, settings);
        }
        if (environment.isWindows()) {
            findings.ok("windows", "the browser keeps an administrator's rights, and rundll32 opens links");
        }
        if (Assistant.of(environment).isInstalled()) {
            findings.ok("assistant", "found");
        } else {
            String command = environment.isWindows() ? "claude.exe or claude.cmd" : "claude";
            findings.ok("assistant", "none: no " + command + " on PATH, which only the reader's questions need");
        }
    }

    private static void sandbox(Findings findings, EngineSettings settings) {
        if (!settings.sandbox()) {
            findings.warn("sandbox", "off, by --no-sandbox or MDBROWSE_NO_SANDBOX");
        } else if (System.getProperty("user.name").equals("root")) {
            findings.warn("sandbox", "off, since Chromium has none for root; run as another user");
        } else {
            findings.ok("sandbox", "required");
        }
    }

    private static void snap(Findings findings, EngineSettings settings) {
        try {
            if (isSnap(CdpBrowser.executable(BackendSettings.builder()
                    .browser(settings.browser().orElse(null))
                    .build()))) {
                findings.warn(
                        "snap",
                        "the browser is a snap, so profiles and saved pages' style sheets must be in your home folder,"
                                + " and in no hidden one");
            }
        } catch (MdbException noBrowser) {
            // The browser's own line says so.
        }
    }

    /** Whether the program is a snap's command, or a script for one. The library does not publish its own answer. */
    private static boolean isSnap(Path program) {
        if (program.toString().contains(SNAP_COMMANDS)) {
            return true;
        }
        try (InputStream in = Files.newInputStream(program)) {
            String start = new String(in.readNBytes(LONGEST_SCRIPT), StandardCharsets.ISO_8859_1);
            return start.startsWith("#!") && start.contains(SNAP_COMMANDS);
        } catch (IOException unreadableSoNoScript) {
            return false;
        }
    }
}
