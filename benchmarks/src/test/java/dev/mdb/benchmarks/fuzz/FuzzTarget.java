package dev.mdb.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.bundle.Style;
import dev.mdb.bundle.StyleProperty;
import dev.mdb.cli.batch.TargetListAccess;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.html.Html;
import dev.mdb.policy.CookieFiles;
import dev.mdb.policy.Policy;
import dev.mdb.web.CrawlState;
import dev.mdb.web.internal.crawl.CrawlFolderAccess;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The formats that mdb parses itself. Each reads an input, and then uses what it has read. */
enum FuzzTarget {
    BUNDLE {
        @Override
        void read(byte[] input, Path scratch) {
            compile(Bundle.read(new ByteArrayInputStream(input)), input.length);
        }
    },
    COOKIES {
        @Override
        void read(byte[] input, Path scratch) throws IOException {
            CookieFiles.open(Files.write(scratch.resolve("cookies"), input)).cookiesFor("www.harbour.example");
        }
    },
    POLICY {
        @Override
        void read(byte[] input, Path scratch) throws IOException {
            Policy policy = Policy.builder()
                    .read(Files.write(scratch.resolve("policy.json"), input))
                    .build();
            Html.builder().policy(policy).build().toBundle(STYLED_BODY, policy.rewrite(URL));
        }
    },
    LIST {
        @Override
        void read(byte[] input, Path scratch) {
            TargetListAccess.parse(input);
        }
    },
    /** The lines of a crawl's journal, and of its stored state. */
    JOURNAL {
        @Override
        void read(byte[] input, Path scratch) throws IOException {
            Files.write(scratch.resolve(".mdb-crawl"), input);
            Files.writeString(scratch.resolve("a.md"), "---\nhash: \"0123456789abcdef\"\n---\n");
            String text = new String(input, UTF_8);
            CrawlFolderAccess.resumeAndFinish(scratch, text.lines().findFirst().orElse(""));
            CrawlState.fromText("mdb crawl state 1\n" + text + "end").toText();
        }
    },
    /** A style sheet, whose declarations are also given to the compiler as if a browser had computed them. */
    CSS {
        @Override
        void read(byte[] input, Path scratch) {
            String sheet = new String(input, UTF_8);
            COMPILER.compile(computed(sheet));
            Html.toMarkdown("<style>" + sheet + "</style>" + STYLED_BODY);
        }
    },
    HTML {
        @Override
        void read(byte[] input, Path scratch) {
            compile(Html.toBundle(input, null, URL), input.length);
        }
    };

    private static final String URL = "https://harbour.example/tides";
    private static final String STYLED_BODY =
            "<div id=a class='b c'><p lang=en>High <a href=/w>water</a><p>Low</div><ul><li>One<li>Two</ul>";
    private static final List<Scope> SCOPES = List.of(Scope.values());
    private static final MarkdownCompiler COMPILER = new MarkdownCompiler();

    /** @param scratch a folder to write in, which may hold the files of earlier inputs */
    abstract void read(byte[] input, Path scratch) throws IOException;

    /** The inputs to start from, earlier finds among them. */
    List<Path> seeds() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz", name().toLowerCase(Locale.ROOT)))) {
            return files.sorted().toList();
        }
    }

    /** The options follow from a number, so that the fuzzer reaches each without compiling every input many times. */
    private static void compile(Bundle bundle, int choice) {
        Document page = COMPILER.compile(
                bundle,
                CompileOptions.builder()
                        .scope(SCOPES.get(choice % SCOPES.size()))
                        .fragment(choice % 5 == 0)
                        .comments(choice % 3 == 0)
                        .detectWalls(choice % 7 == 0)
                        .build());
        page.text();
        page.toJson();
        page.chunks(ChunkOptions.builder().maxSize(32).build());
    }

    private static Bundle computed(String sheet) {
        Style.Builder style = Style.builder();
        for (String declaration : sheet.split("[;{}]", -1)) {
            String[] parts = declaration.split(":", 2);
            for (StyleProperty property : StyleProperty.values()) {
                if (parts.length == 2 && property.cssName().equals(parts[0].strip())) {
                    style.set(property, parts[1].strip());
                }
            }
        }
        NodeTree.Builder tree = NodeTree.builder();
        tree.open("html").open("body").box(0, 0, 1280, 900);
        tree.open("p").box(0, 0, 600, 20).text("Low water").box(0, 0, 90, 20).close();
        tree.open("div").style(style.build()).box(0, 0, 600, 40);
        tree.text("High water").box(0, 20, 90, 20).close().close().close();
        return Bundle.builder(URL)
                .viewport(Box.of(0, 0, 1280, 900))
                .tree(tree.build())
                .build();
    }
}
