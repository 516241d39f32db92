package dev.mdb.cli.doctor;

import dev.mdb.MdbException;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.spi.BackendSettings;

/** What {@code mdb doctor} says of the ways in which this system changes how the browser and other programs start. */
final class SystemCheck {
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
            if (CdpBrowser.isSnap(BackendSettings.builder()
                    .browser(settings.browser().orElse(null))
                    .build())) {
                findings.warn(
                        "snap",
                        "the browser is a snap, so profiles and saved pages' style sheets must be in your home folder,"
                                + " and in no hidden one");
            }
        } catch (MdbException noBrowser) {
            // The browser's own line says so.
        }
    }
}
