package dev.mdb.benchmarks.peers;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import dev.mdb.benchmarks.corpus.WordScore;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** What one page's main content holds, to hold any converter's output against. */
final class Yardstick {
    /** How many of the things that should be there are. */
    record Kept(int found, int wanted) {
        Kept plus(Kept other) {
            return new Kept(found + other.found, wanted + other.wanted);
        }
    }

    record Marks(int tokens, WordScore words, Kept facts, Kept links, Kept code, Kept tables) {}

    private static final Encoding TOKENS = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
    private static final DataHolder GFM = new MutableDataSet()
            .set(Parser.EXTENSIONS, List.of(TablesExtension.create()))
            .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
            .toImmutable();
    private static final Parser PARSER = Parser.builder(GFM).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(GFM).build();
    // Numbers, and capitalised words inside a sentence.
    private static final Pattern FACT = Pattern.compile("\\b\\d{2,}\\b|(?<=\\p{Ll} )\\p{Lu}\\p{L}{2,}");

    private final List<String> words;
    private final Set<String> facts;
    private final Set<String> links;
    private final Set<String> code;
    private final Set<String> cells;

    Yardstick(Specimen page) {
        words = WordScore.words(page.truth.text());
        facts = FACT.matcher(page.truth.text())
                .results()
                .map(fact -> fact.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        String truth = " " + String.join(" ", words) + " ";
        Element source = Jsoup.parse(page.html);
        Predicate<Element> inTruth = element -> truth.contains(" " + key(element) + " ");
        links = keys(source.select("p a[href]").stream()
                .filter(link -> inTruth.test(Objects.requireNonNull(link.closest("p")))));
        code = keys(source.select("pre").stream().filter(inTruth));
        cells = keys(source.select("table:has(th) td").stream()
                .filter(cell -> inTruth.test(Objects.requireNonNull(cell.parent()))));
    }

    Marks measure(String output, Converter.Output form) {
        Element read = switch (form) {
            case MARKDOWN -> render(output);
            case HTML -> Jsoup.parse(output);
            case TEXT -> new Element("p").text(output);
        };
        List<String> got = WordScore.words(read.text());
        return new Marks(
                TOKENS.countTokensOrdinary(output),
                WordScore.of(got, words),
                kept(facts, new HashSet<>(got)),
                kept(links, keys(read.select("a[href]").stream())),
                kept(code, keys(read.select("pre").stream())),
                kept(cells, keys(read.select("td, th").stream())));
    }

    static Element render(String markdown) {
        return Jsoup.parse(RENDERER.render(PARSER.parse(markdown)));
    }

    private static String key(Element element) {
        return String.join(" ", WordScore.words(element.text()));
    }

    private static Set<String> keys(Stream<Element> elements) {
        return elements.map(Yardstick::key).filter(key -> !key.isEmpty()).collect(Collectors.toSet());
    }

    private static Kept kept(Set<String> wanted, Set<String> got) {
        return new Kept((int) wanted.stream().filter(got::contains).count(), wanted.size());
    }
}
