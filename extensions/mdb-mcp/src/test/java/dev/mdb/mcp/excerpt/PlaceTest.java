package dev.mdb.mcp.excerpt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.html.Html;
import dev.mdb.mcp.pages.PageParams;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceTest {
    private static final Bundle PAGE = Html.toBundle("""
            <h1>Types</h1><p>Alpha. See Usage for more.</p>
            <section id="text"><span id="old name"></span><h2>Text</h2><p>Bravo.</p>
              <dl><dt id="str"><code>class str</code></dt><dd><p>Charlie.</p>
                <dl><dt id="str.find"><code>find(x)</code></dt><dd>Delta.</dd></dl>
                <dl><dt id="str.join"><code>join(x)</code></dt><dd>Echo.</dd></dl></dd></dl></section>
            <h2>Usage</h2><p>Foxtrot, <b id="word">golf</b>.</p>""", "https://example.com/");

    private static Text at(String fragment) {
        return Excerpts.at(
                Place.in("https://example.com/#" + fragment).orElseThrow(),
                new MarkdownCompiler().compile(PAGE, PageParams.in(Scope.ALL)),
                PAGE.tree());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text                    | Bravo Charlie Delta Echo
            old%20name              | Bravo Charlie Delta Echo
            str                     | Charlie Delta Echo
            str.find                | Delta
            word                    | Foxtrot
            text:~:text=echo        | Echo
            text:~:text=no%20such   | Bravo Charlie Delta Echo
            :~:text=Usage,-Foxtrot  | Foxtrot
            """)
    void aFragmentGivesWhatIsThere(String fragment, String words) {
        String body = at(fragment).body();

        assertThat(Stream.of("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot")
                        .filter(body::contains))
                .containsExactly(words.split(" "));
    }

    @Test
    void oneThatLeadsNowhereGivesThePageAndSaysSo() {
        assertThat(at("100%").head()).contains("names nothing");
        assertThat(at("100%").body()).contains("Alpha", "Foxtrot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#", "#top", "#/guide", "#!guide"})
    void aRouteOrTheTopIsNoPlace(String fragment) {
        assertThat(Place.in("https://example.com/" + fragment)).isEmpty();
    }
}
