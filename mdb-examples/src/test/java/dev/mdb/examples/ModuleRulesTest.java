package dev.mdb.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the modules to the rules in docs/architecture.md. */
class ModuleRulesTest {
    private static final Path ROOT = Path.of("..");
    /** All that each core module may bring to its users. */
    private static final Map<String, Set<String>> CORE = Map.of(
            "mdb-api",
            Set.of("jackson-core"),
            "mdb-compiler",
            Set.of("mdb-api", "jackson-core"),
            "mdb-html",
            Set.of("mdb-compiler", "jsoup", "htmlunit-cssparser"),
            "mdb-policy",
            Set.of("mdb-api", "jackson-core"),
            "mdb-capture-cdp",
            Set.of("mdb-api", "mdb-compiler", "mdb-policy", "jackson-core"),
            "mdb-capture-playwright",
            Set.of("mdb-capture-cdp", "playwright"));

    private static final Pattern INTERNAL = Pattern.compile("import (?:static )?(dev\\.mdb[\\w.]*\\.internal)\\.");

    @Test
    void theCoreDependsOnLittleAndOnNoExtension() throws IOException {
        for (String module : CORE.keySet()) {
            Element pom = Jsoup.parse(Files.readString(ROOT.resolve(module).resolve("pom.xml")), Parser.xmlParser());
            assertThat(pom.select(
                                    "project > dependencies > dependency:not(:has(scope:contains(test))):not(:has(optional)):not(:contains(jqwik)) > artifactId")
                            .eachText())
                    .as(module)
                    .isNotEmpty()
                    .isSubsetOf(CORE.get(module));
            assertThat(ROOT.resolve(module).resolve("src/main/java/module-info.java"))
                    .content()
                    .doesNotContainPattern("exports [\\w.]*internal");
        }
    }

    @Test
    void captureUsesNeitherTheCompilerNorThePolicy() throws IOException {
        assertThat(source(ROOT.resolve("mdb-capture-cdp")))
                .contains("dev.mdb.spi")
                .doesNotContain("dev.mdb.compiler", "dev.mdb.policy");
    }

    @Test
    void onlyTheBenchmarksReachIntoAnotherModule() throws IOException {
        for (Path module : modules()) {
            List<String> foreign = INTERNAL.matcher(source(module))
                    .results()
                    .map(found -> found.group(1))
                    .distinct()
                    .filter(name ->
                            !Files.isDirectory(module.resolve("src/main/java").resolve(name.replace('.', '/'))))
                    .toList();
            assertThat(foreign.isEmpty()).as("%s uses %s", module, foreign).isEqualTo(!module.endsWith("benchmarks"));
        }
    }

    @Test
    void theBomHasEveryLibraryAndNoFrontEnd() throws IOException {
        Set<String> programs = Set.of("mdb-engine", "mdb-cli", "mdb-mcp", "mdb-reader", "mdb-examples", "benchmarks");

        assertThat(Jsoup.parse(Files.readString(ROOT.resolve("mdb-bom/pom.xml")), Parser.xmlParser())
                        .select("dependency > artifactId")
                        .eachText())
                .containsExactlyInAnyOrderElementsOf(modules().stream()
                        .map(module -> module.getFileName().toString())
                        .filter(name -> !programs.contains(name))
                        .toList());
    }

    @Test
    void theCoreWorksOnTheModulePath(@TempDir Path folder) throws Exception {
        String modules = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(
                        entry -> entry.matches(
                                ".*[/\\\\](mdb-(api|compiler|policy|capture-cdp)|fasterxml.jackson.core.jackson-core|jspecify)[/\\\\].*"))
                .collect(Collectors.joining(File.pathSeparator));
        Path output = folder.resolve("output");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--module-path",
                        modules,
                        "--add-modules",
                        "dev.mdb.cdp",
                        "src/main/java/dev/mdb/examples/FetchPages.java",
                        Path.of("pages/article.html").toUri().toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(java.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            java.destroyForcibly();
        }

        assertThat(output).content().contains("article: The rule of twelfths");
    }

    private static List<Path> modules() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> extensions = Files.list(ROOT.resolve("extensions"))) {
            return Stream.concat(top, extensions)
                    .filter(folder -> Files.isDirectory(folder.resolve("src/main/java")))
                    .toList();
        }
    }

    private static String source(Path module) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }
}
