package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.ColorScheme;
import dev.mdb.MdbException;
import dev.mdb.PageAction;
import dev.mdb.Target;
import dev.mdb.Viewport;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CommandLineTest {
    private static final String URL = "https://tides.example/";

    @TempDir
    Path folder;

    private final FakeBrowser browser = new FakeBrowser();
    private Shell shell;

    @BeforeEach
    void start() {
        shell = new Shell(folder, browser);
    }

    @Test
    void aPipeGetsWhatRawPrintsAndATerminalGetsARenderedPage() {
        String piped = shell.run(URL).ok();
        String body = shell.run(URL, "--dump", "body").ok();
        assertThat(piped).startsWith("---\ntitle: \"Tides\"\n").endsWith("---\n\n" + body);
        assertThat(body).startsWith("# Tides\n").contains("caf\u00e9");

        shell.terminal = true;
        assertThat(shell.run(URL, "--raw").ok()).isEqualTo(piped);
        assertThat(shell.run(URL, "--format", "markdown").ok()).isEqualTo(body);
        shell.environment.put("COLUMNS", "80");
        assertThat(shell.run(URL).ok()).contains("mTides\033[").doesNotContain("# Tides");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --links=inline    | [table](https://tides.example/table) | ]: https:
            --links=reference | ]: https://tides.example/table       | [table](
            --links=NONE      | says the table.                      | example/table
            --format=chunks   | "heading_path":["Tides"],"markdown"  | "body"
            --images=keep     | ![The tidal curve](                  | "body"
            --images=alt      | The tidal curve                      | curve.png
            --images=none     | # Tides                              | tidal curve
            --format=text     | says the table.                      | # Tides
            --format=json     | "body":"# Tides                      | "nodes"
            --dump=manifest   | "confidence":                        | High water
            --dump=bundle     | {"format":1,                         | # Tides
            """)
    void outputFlagsShow(String flag, String present, String absent) {
        assertThat(shell.run(URL, "--scope=all", flag).ok())
                .contains(present)
                .doesNotContain(absent)
                .endsWith("\n");
    }

    @Test
    void captureFlagsReachTheBackend() {
        shell.run((URL + " --wait #w --select main --select a,b --exclude .ad --scroll --no-js --offline --timeout 1.5")
                        .split(" ", -1))
                .ok();
        assertThat(browser.last().options())
                .isEqualTo(CaptureOptions.builder()
                        .waitFor("#w")
                        .select(List.of("main", "a,b"))
                        .exclude(List.of(".ad"))
                        .scroll(true)
                        .javaScript(false)
                        .offline(true)
                        .timeout(Duration.ofMillis(1500))
                        .build());
    }

    @Test
    void actionsKeepTheirOrderAndTheIdentityReachesTheBackend() {
        shell.run(("--click A --type #pin --raw --expand-all " + URL
                                + " --click=B --pause 0.5 --choose n 100 --viewport 390x844"
                                + " --locale de_DE --time-zone Asia/Tokyo --user-agent Harbour --color-scheme dark")
                        .split(" ", -1))
                .ok();
        assertThat(browser.last().options())
                .isEqualTo(CaptureOptions.builder()
                        .actions(List.of(
                                PageAction.click("A"),
                                PageAction.type("#pin", "--raw"),
                                PageAction.expandAll(),
                                PageAction.click("B"),
                                PageAction.pause(Duration.ofMillis(500)),
                                PageAction.choose("n", "100")))
                        .viewport(Viewport.of(390, 844))
                        .locale(Locale.GERMANY)
                        .timeZone(ZoneId.of("Asia/Tokyo"))
                        .userAgent("Harbour")
                        .colorScheme(ColorScheme.DARK)
                        .build());
        assertThat(shell.run(URL, "--type", "#pin").err()).contains("--type takes TARGET TEXT");
        assertThat(shell.run(URL, "--time-zone", "Mars").err()).contains("'Mars' is no time zone");
        assertThat(shell.run(URL, "--viewport", "wide").err()).contains("such as 390x844");
    }

    @Test
    void browserFlagsReachTheBackend() {
        shell.run((URL + " --anonymous -H X-A:1 -H x-a:2 --headed --profile-dir p --proxy p.example:3128")
                        .split(" ", -1))
                .ok();
        assertThat(browser.last().options().privateMode()).isTrue();
        assertThat(browser.last().options().headers()).containsOnly(Map.entry("X-A", "1, 2"));
        assertThat(shell.settings.headed()).isTrue();
        assertThat(shell.settings.profileDir()).contains(folder.resolve("p"));
        assertThat(shell.settings.proxy()).contains(URI.create("http://p.example:3128"));
        assertThat(shell.settings.sharedContext()).isFalse();
        shell.run("batch", URL, "--out", "o", "--share-context");
        assertThat(shell.settings.sharedContext()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            --attach a.example,
            a.example --attach,
            --attach --raw a.example,
            --attach 9222 a.example, 9222
            a.example --attach ws://localhost:9/devtools/browser/x, ws://localhost:9/devtools/browser/x
            a.example --attach http://localhost:9, http://localhost:9
            --attach=https://grid.example/chrome a.example, https://grid.example/chrome
            """)
    void attachTakesTheNextWordOnlyIfItIsAnEndpoint(String command, String endpoint) {
        shell.run(command.split(" ", -1)).ok();
        assertThat(browser.last().target().url()).isEqualTo("https://a.example");
        assertThat(shell.settings.attach()).isTrue();
        assertThat(shell.settings.endpoint()).isEqualTo(Optional.ofNullable(endpoint));
    }

    @Test
    void theBrowserFlagOutranksTheVariable() {
        shell.environment.put("MDBROWSE_CHROME", "/opt/edge");
        shell.run(URL).ok();
        assertThat(shell.settings.browser()).contains(Path.of("/opt/edge"));
        shell.run(URL, "--browser", "bin/brave").ok();
        assertThat(shell.settings.browser()).contains(folder.resolve("bin/brave"));
    }

    @Test
    void filesAreFoundInTheCallersFolderAndWinOverHosts() throws IOException {
        Path page = Files.writeString(folder.resolve("tides.example"), "<p>saved");
        shell.run("tides.example", "--base-url", URL).ok();
        assertThat(browser.last().target()).isEqualTo(Target.file(page, URL));
        shell.run("other.example/a.html").ok();
        assertThat(browser.last().target()).isEqualTo(Target.url("https://other.example/a.html"));
    }

    @Test
    void aSubcommandWinsOverATargetUntilTwoHyphens() {
        assertThat(shell.run("batch").failure(2)).contains("mdb batch --help");
        shell.run("--", "batch").ok();
        assertThat(browser.last().target().url()).isEqualTo("https://batch");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --raw                                 | give an address or a file
            2 | a.example --colour                    | --colour
            2 | a.example --scope most                | not one of main, page, all
            2 | compile - --links all                 | not one of inline, reference, none
            2 | a.example --timeout 0                 | seconds above 0
            2 | a.example --dump bundle --format text | drop one
            2 | a.example --base-url b.example        | only for saved or piped HTML
            2 | --raw compile x.json                  | put 'compile' before
            2 | batch a.example --out o --jobs 0      | --jobs must be
            2 | batch --out o                         | give targets
            2 | --selftest a.example                  | takes no target
            2 | a.example -H s3cret                   | 'Name: value'
            2 | a.example -H Host:b.example           | the browser's to set
            2 | a.example --private --cookies c.txt   | drop it or --cookies
            2 | a.example --proxy ftp://p.example     | the proxy's address
            2 | a.example --backend opencli           | cannot use opencli
            2 | a.example --attach --headed           | already running
            1 | a.example --backend lynx              | no backend named lynx
            1 | a.example --cookies c.txt             | c.txt: no such file
            1 | missing.html                          | missing.html: no such file
            1 | ./missing                             | no such file
            1 | compile missing.json                  | no such file
            1 | batch --from missing.txt --out o      | missing.txt: no such file
            1 | batch --from - --out o                | the list is empty
            1 | ftp://a.example/                      | does not load ftp
            1 | -                                     | no HTML
            1 | compile -                             | empty
            """)
    void aMistakeGetsOneLineAndLoadsNothing(int status, String command, String message) {
        assertThat(shell.run(command.split(" ", -1)).failure(status)).contains(message);
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aBadBundleIsNamedForItsFault() {
        String json = FakeBrowser.page(URL).toJson();
        assertThat(shell.pipe(json.substring(0, 200), "compile", "-").failure(1))
                .contains("truncated");
        assertThat(shell.pipe("<html>", "compile", "-").failure(1)).contains("no bundle");
        assertThat(shell.pipe(json.replace("\"format\":1", "\"format\":99"), "compile", "-")
                        .failure(1))
                .contains("format 99", "upgrade");
        assertThat(shell.pipe(json, "-").failure(1)).contains("mdb compile");
    }

    @Test
    void aStoredBundleNeedsNoBrowser() throws IOException {
        Bundle bundle = FakeBrowser.page(URL);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("t.bundle.json.gz")))) {
            bundle.write(out);
        }
        String expected = shell.pipe(bundle.toJson(), "compile", "-").ok();
        assertThat(expected).contains("# Tides");
        assertThat(shell.run("compile", "t.bundle.json.gz").ok()).isEqualTo(expected);
        assertThat(shell.run("t.bundle.json.gz").ok()).isEqualTo(expected);
        assertThat(shell.run("t.bundle.json.gz", "--select", "p").failure(1)).contains("capture the page again");
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aPartialCaptureIsAResultWithANote() {
        Shell.Result result = new Shell(
                        folder,
                        request ->
                                FakeBrowser.page(URL).toBuilder().partial(true).build())
                .run(URL);
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("# Tides");
        assertThat(result.err()).contains("partial capture");
    }

    @Test
    void aMissingBrowserRunsTheSetupAndTriesAgain() throws IOException {
        Path installed = folder.resolve("installed");
        Shell bare = new Shell(folder, request -> {
            if (Files.notExists(installed)) {
                throw new MdbException(MdbException.Kind.NO_BROWSER, null, "no browser", "install one");
            }
            return FakeBrowser.page(URL);
        });
        bare.environment.put("INSTALLED", installed.toString());
        bare.browserSetup = Optional.of(LauncherTest.script(folder.resolve("refuses"), "echo get one; exit 1"));
        assertThat(bare.run(URL).failure(1)).contains("no browser was found; get one");
        bare.browserSetup = Optional.of(LauncherTest.script(folder.resolve("installs"), ": >\"$INSTALLED\""));
        assertThat(bare.run(URL).ok()).contains("# Tides");
    }

    @Test
    void aFullDiskIsAFailureAndAClosedPipeIsNot() {
        assertThat(statusWhenWritingFails("No space left on device")).isEqualTo(1);
        assertThat(statusWhenWritingFails("Broken pipe")).isZero();
    }

    private int statusWhenWritingFails(String reason) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        return Cli.run(shell.context(streams(failing, false)), URL);
    }

    @Test
    void textCannotSteerATerminal() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        streams(out, true).result("a\u001b[2J\u009b\tb\n");
        assertThat(out.toString(UTF_8)).isEqualTo("a\uFFFD[2J\uFFFD\tb\n");
    }

    @Test
    void helpAndVersionAreResults() {
        assertThat(shell.run("--version").ok()).matches("mdb \\d+\\.\\d+\\.\\d+\\S*\n");
        assertThat(shell.run("--help").ok()).contains("--scope", "  batch", "  compile");
        assertThat(shell.run("batch", "-h").ok()).contains("--jobs");
    }

    @Test
    void theDocsNameEveryCommandAndFlag() throws IOException {
        StringBuilder docs = new StringBuilder();
        try (Stream<Path> pages = Files.walk(Shell.ROOT.resolve("docs"))) {
            for (Path page : pages.filter(p -> p.toString().endsWith(".md")).toList()) {
                docs.append(Files.readString(page));
            }
        }
        CommandLine root = Cli.parser(shell.context(streams(OutputStream.nullOutputStream(), false)), name -> true);
        List<CommandLine> commands = new ArrayList<>(root.getSubcommands().values());
        root.getSubcommands()
                .values()
                .forEach(command -> commands.addAll(command.getSubcommands().values()));
        commands.add(root);
        List<String> names = new ArrayList<>();
        for (CommandLine command : commands) {
            names.add(command.getCommandSpec().qualifiedName());
            command.getCommandSpec().options().forEach(option -> names.add(option.longestName()));
        }
        assertThat(names).contains("mdb batch", "--jobs");
        assertThat(names).filteredOn(name -> docs.indexOf(name) < 0).isEmpty();
    }

    private static Streams streams(OutputStream out, boolean terminal) {
        return new Streams(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), terminal, false);
    }
}
