package dev.mdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class VisibleTextTest {
    @Provide
    Arbitrary<String> marks() {
        return Arbitraries.strings().withChars("ab1 []()<>*_`\\!&;#~$:").ofMaxLength(12);
    }

    @Property(tries = 400, seed = "6")
    void readsBackWhatTheCompilerWroteWhateverTheAddress(
            @ForAll("marks") String before, @ForAll("marks") String label, @ForAll("marks") String token) {
        NodeTree tree = NodeTree.builder()
                .element("h1", "Title")
                .open("p")
                .text("x" + before)
                .open("a")
                .attribute("href", "https://a.example/?t=" + token)
                .text("y" + label + "y")
                .close()
                .text(before + "z")
                .build();
        String body = Site.MDB
                .compile(
                        Bundle.builder("https://a.example/").tree(tree).build(),
                        CompileOptions.builder().scope(Scope.ALL).build())
                .body();
        assertThat(VisibleText.lines(body, false))
                .as(body)
                .containsExactly("# Title", VisibleText.collapse("x" + before + "y" + label + "y" + before + "z"));
    }

    @Test
    void codeThatLooksLikeALinkIsText() {
        assertThat(VisibleText.lines("`a[0](1)`\n\n- ````c\n  b[0](2) * c\n  ```\n  ````\n\n[d](3)", false))
                .containsExactly("a[0](1)", "b[0](2) * c", "```", "d");
    }

    @Test
    void imagesCountOnlyWhereAskedFor() {
        String markdown = "[![A gull](g.png)](big.png) flies";
        assertThat(VisibleText.lines(markdown, true)).containsExactly("A gull flies");
        assertThat(VisibleText.lines(markdown, false)).containsExactly("flies");
    }

    @Test
    void anyLineIsReadToItsEnd() {
        for (String piece : List.of("[a](", "[", "> ", "- ", "![", "[a](<")) {
            assertThat(VisibleText.of(piece.repeat(50_000) + "end")).endsWith("end");
        }
    }
}
