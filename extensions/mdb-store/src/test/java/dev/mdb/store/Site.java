package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Pages for the real compiler, with no browser. */
final class Site {
    static final String SHOP = "https://shop.example/kettle";
    static final Mdb MDB = Mdb.create();

    private Site() {}

    static Document article(String url, String title, String... paragraphs) {
        NodeTree.Builder tree = NodeTree.builder().open("main").element("h1", title);
        for (String paragraph : paragraphs) {
            tree.element("p", paragraph);
        }
        return MDB.compile(Bundle.builder(url).title(title).tree(tree.build()).build());
    }

    /** A product page whose link and picture have new tokens each time. */
    static Bundle.Builder shop(String... lines) {
        NodeTree.Builder tree = NodeTree.builder()
                .open("main")
                .element("h1", "Kettle")
                .open("p")
                .text("A steel kettle that holds two litres, and whistles when it boils. ")
                .open("a")
                .attribute("href", "https://shop.example/buy_(now)?token=" + UUID.randomUUID())
                .text("Buy it")
                .close()
                .close()
                .open("p")
                .open("img")
                .attribute("src", "https://shop.example/kettle.jpg?sig=" + UUID.randomUUID())
                .attribute("alt", "Picture " + UUID.randomUUID())
                .close()
                .close();
        for (String line : lines) {
            tree.element("p", line);
        }
        return Bundle.builder(SHOP).status(200).title("Kettle").tree(tree.build());
    }

    static Watches watches(Path store, BiFunction<Target, CaptureOptions, Bundle> loader) {
        return Watches.builder(store, page -> loader.apply(page.target(), page.options()), MDB::compile)
                .isolateGit(true)
                .build();
    }

    /** Runs the real git, and returns its output. */
    static String git(Path store, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "-C", store.toString()));
        command.addAll(List.of("-c", "user.name=test", "-c", "user.email=test@localhost"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }

    /** Copies a sample store. A repository cannot hold a {@code .git}, so the samples call it {@code dot-git}. */
    static Path sample(String name, Path into) throws IOException {
        Path from = Path.of("src/test/resources/samples", name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = into.resolve(from.relativize(file).toString().replace("dot-git", ".git"));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return into;
    }
}
