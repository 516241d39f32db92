package dev.mdb.mcp.excerpt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.compiler.MarkdownCompiler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicPagesTest {
    @ParameterizedTest
    @CsvSource({
        "https://news.example/a,true",
        "http://8.8.8.8/,true",
        "http://[2606:4700::1]:81/,true",
        "http://localhost:3000/,false",
        "http://wiki/,false",
        "https://wiki.corp.internal./a,false",
        "http://printer.local/,false",
        "http://192.168.1.4/,false",
        "http://[fd00::1]/,false",
        "file:///a.example/b.html,false"
    })
    void theArchiveIsSuggestedOnlyForAPublicWall(String url, boolean suggested) {
        Bundle wall = Bundle.builder(url)
                .status(403)
                .tree(NodeTree.builder().element("h1", "Access denied").build())
                .build();
        String head = Text.of(new MarkdownCompiler().compile(wall)).head();
        assertThat(head).startsWith("> This is a wall");
        assertThat(head.contains("fetch_archived")).isEqualTo(suggested);
    }
}
