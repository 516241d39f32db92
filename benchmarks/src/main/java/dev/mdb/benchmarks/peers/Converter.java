package dev.mdb.benchmarks.peers;

import com.vladsch.flexmark.html2md.converter.FlexmarkHtmlConverter;
import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.compiler.internal.Compilation;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dankito.readability4j.Readability4J;
import org.jsoup.Jsoup;

/**
 * One way to turn a page into text.
 *
 * @param inProcess whether it runs in this JVM, and so is quick enough to time over several passes
 */
record Converter(String name, Output output, boolean inProcess, Function<Specimen, String> convert) {
    enum Output {
        MARKDOWN,
        HTML,
        TEXT
    }

    static final String MDB = "mdb";
    static final String MDB_FROM_BYTES = "mdb, from bundle bytes";
    static final String READABILITY = "readability4j + flexmark";

    private static final int DEADLINE_SECONDS = 60;
    private static final FlexmarkHtmlConverter HTML2MD =
            FlexmarkHtmlConverter.builder().build();
    private static final CompileOptions MAIN =
            CompileOptions.builder().scope(Scope.MAIN).build();

    static List<Converter> inJvm() {
        return List.of(
                new Converter(
                        MDB,
                        Output.MARKDOWN,
                        true,
                        page -> new Compilation(page.model)
                                .compile(page.bundle, MAIN)
                                .body()),
                new Converter(
                        MDB_FROM_BYTES,
                        Output.MARKDOWN,
                        true,
                        page -> new Compilation(page.model)
                                .compile(page.readBundle(), MAIN)
                                .body()),
                new Converter(READABILITY, Output.MARKDOWN, true, page -> readability(page.html, page.bundle.url())),
                new Converter("flexmark html2md", Output.MARKDOWN, true, page -> html2md(page.html)),
                new Converter(
                        "tag stripping",
                        Output.TEXT,
                        true,
                        page -> Jsoup.parse(page.html).text()),
                new Converter("raw HTML", Output.HTML, true, page -> page.html));
    }

    static String html2md(String html) {
        return HTML2MD.convert(html);
    }

    static String readability(String html, String url) {
        return html2md(
                Objects.requireNonNullElse(new Readability4J(url, html).parse().getContent(), ""));
    }

    /** What Chromium shows as text, with scripts off and every request blocked, as the bundles were captured. */
    static Converter innerText(CdpTab tab) {
        call(tab, "Network.enable", Map.of());
        call(tab, "Network.setBlockedURLs", Map.of("urls", List.of("*")));
        call(tab, "Emulation.setScriptExecutionDisabled", Map.of("value", true));
        return new Converter("Chromium innerText", Output.TEXT, false, page -> {
            // A refresh would take the tab elsewhere.
            call(
                    tab,
                    "Page.setDocumentContent",
                    Map.of("frameId", tab.targetId(), "html", page.html.replaceAll("(?i)http-equiv", "data-equiv")));
            return call(tab, "Runtime.evaluate", Map.of("expression", "document.body.innerText"))
                    .get("result")
                    .get("value")
                    .asString();
        });
    }

    private static CdpValue call(CdpTab tab, String method, Map<String, ?> parameters) {
        return tab.send(method, parameters)
                .orTimeout(DEADLINE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static Optional<Converter> pandoc() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "pandoc"))
                .filter(Files::isExecutable)
                .findFirst()
                .map(program -> new Converter("pandoc", Output.MARKDOWN, false, page -> runPandoc(program, page.html)));
    }

    private static String runPandoc(Path program, String html) {
        try {
            Path in = Files.writeString(Files.createTempFile("mdb-pandoc", ".html"), html);
            Path out = Files.createTempFile("mdb-pandoc", ".md");
            // Its sandbox keeps it from fetching frames.
            Process pandoc = new ProcessBuilder(
                            program.toString(),
                            "--sandbox",
                            "--quiet",
                            "-f",
                            "html",
                            "-t",
                            "gfm-raw_html",
                            "--wrap=none")
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                int status = pandoc.onExit()
                        .orTimeout(DEADLINE_SECONDS, TimeUnit.SECONDS)
                        .join()
                        .exitValue();
                if (status != 0) {
                    throw new IllegalStateException("pandoc ended with status " + status);
                }
                return Files.readString(out);
            } finally {
                pandoc.destroyForcibly();
                Files.delete(in);
                Files.delete(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
