package dev.mdb.reader.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import dev.mdb.reader.text.Cells;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Hands addresses to the user's own browser. */
public final class Desktop {
    private static final Duration TIME_TO_REFUSE = Duration.ofSeconds(2);
    private static final Duration SCRIPT_DEADLINE = Duration.ofSeconds(60);
    private static final Pattern SAVED_PAGE = Pattern.compile("(?i)file:///[^?#]*\\.(x?html?|mht(ml)?|pdf)(#.*)?");
    // The address and title are arguments, so they are never read as script.
    private static final String ADD_TO_READING_LIST = """
            on run argv
            tell application "Safari" to add reading list item (item 1 of argv) with title (item 2 of argv)
            end run
            """;

    private final Environment environment;

    public Desktop(Environment environment) {
        this.environment = environment;
    }

    public void open(String address) {
        if (!Addresses.isWeb(address) && !address.startsWith("file:")) {
            throw Program.failure("this page exists only in mdb", "follow a link first", null);
        }
        String remedy = "name your browser in MDBROWSE_BROWSER";
        Optional<String> named = environment.variable("MDBROWSE_BROWSER");
        Program opener;
        if (environment.isMac()) {
            opener = Program.require("open", environment, remedy).with("-a", named.orElse("Safari"), address);
        } else if (environment.isWindows()) {
            opener = onWindows(address, named, remedy);
        } else if (named.isPresent()) {
            opener = Program.inShell(named.get() + " \"$1\"", environment).with("sh", address);
        } else {
            opener = Program.require("xdg-open", environment, remedy).with(address);
        }
        try {
            // The opener may be the browser itself, which has to outlive the reader.
            Process process = opener.builder()
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            if (process.waitFor(TIME_TO_REFUSE.toMillis(), TimeUnit.MILLISECONDS) && process.exitValue() != 0) {
                throw Program.failure("no browser opened the page", remedy, null);
            }
        } catch (IOException e) {
            throw Program.failure("no browser could be started", remedy, e);
        } catch (InterruptedException e) {
            throw Program.interrupted(e);
        }
    }

    /** Goes around {@code cmd}, which would take parts of an address for commands. */
    private Program onWindows(String address, Optional<String> named, String remedy) {
        // A program splits its own command line there, at these two.
        String oneWord = address.replace("\"", "%22").replace(" ", "%20");
        if (named.isPresent()) {
            Path browser = environment.program(named.get().replaceFirst("(?i)(\\.exe)?$", ".exe"));
            return Program.at(browser, environment).with(oneWord);
        }
        if (!Addresses.isWeb(address) && !SAVED_PAGE.matcher(address).matches()) {
            throw Program.failure("Windows might run this file rather than show it", remedy, null);
        }
        return Program.require("rundll32", environment, remedy).with("url.dll,FileProtocolHandler", oneWord);
    }

    public void addToReadingList(String address, String title) {
        if (!environment.isMac()) {
            throw Program.failure("the reading list is Safari's", "s keeps the page in the archive", null);
        }
        if (!Addresses.isWeb(address)) {
            throw Program.failure("the reading list takes only web pages", "s keeps the page in the archive", null);
        }
        String remedy = "let your terminal control Safari, under Privacy & Security, Automation";
        Program.require("osascript", environment, remedy)
                .with("-", Addresses.withoutFeed(address), Cells.clean(title))
                .run(ADD_TO_READING_LIST.getBytes(UTF_8), SCRIPT_DEADLINE, remedy);
    }

    /** Safari's home page, if it has one and may be asked. */
    public Optional<String> homePage() {
        try {
            return Program.find("defaults", environment)
                    .map(defaults -> defaults.with("read", "com.apple.Safari", "HomePage")
                            .run(new byte[0], TIME_TO_REFUSE, "")
                            .strip())
                    .filter(Addresses::isWeb);
        } catch (MdbException notSet) {
            return Optional.empty();
        }
    }
}
