package dev.mdb.benchmarks.stages;

import dev.mdb.CaptureOptions;
import dev.mdb.Mdb;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A kind of page, written out at any scale. At scale 1 each has some hundreds of elements. */
public enum SamplePage {
    ARTICLE(
            12,
            i -> "<h2>Part " + i + "</h2>" + paragraph(i) + paragraph(i + 1) + "<ul>"
                    + times(4, k -> "<li>" + sentence(i + k)) + "</ul><blockquote>" + paragraph(i + 2)
                    + "</blockquote>"),
    FEED(
            40,
            i -> "<div class=card><a href=/story/" + i + "><img src=/" + i + ".jpg alt=''></a><h3><a href=/story/" + i
                    + ">Harbour news, number " + i + "</a></h3><p>" + sentence(i) + "</p><span>" + i
                    + " comments</span></div>"),
    TABLES(
            4,
            i -> paragraph(i) + "<table><tr><th>Day<th>High<th>Low<th>Note"
                    + times(
                            20,
                            k -> "<tr><td>" + k + "<td>" + (i + k) + ".4 m<td><code>0." + k
                                    + "</code><td>Wind from the west")
                    + "</table>"),
    CODE(
            12,
            i -> paragraph(i) + "<pre><code class=language-java>"
                    + times(10, k -> "<span class=k>int</span> tide" + k + " = <span class=n>" + (i * k) + "</span>;\n")
                    + "</code></pre>"),
    /** Browsers flatten what is nested more than 512 deep, so depth comes in stacks of 200. */
    DEEP(
            2,
            i -> times(200, k -> "<div>" + (k % 5 == 0 ? "<p>" + sentence(i + k) + "</p>" : ""))
                    + "</div>".repeat(200)),
    WIDE(1000, i -> "<p>Reading " + i + " was taken at the quay.</p>"),
    /** One formula, which is all comment signs. */
    TEX(scale -> paragraph(0) + "<script type=math/tex>x" + " %".repeat(4000 * scale) + "</script>"),
    /** One table that gains both columns in its header and rows. One huge cell would make it a layout table. */
    LONG_HEADER(scale -> "<table><tr><th>Day" + times(40 * scale, i -> "<th>" + sentence(i))
            + times(100 * scale, i -> "<tr><td>" + i + "<td>High water") + "</table>"),
    /** Positioned boxes nested 200 deep. */
    BOXES(
            2,
            i -> times(
                            200,
                            k -> "<div style='position:absolute;top:2em;width:60em'>"
                                    + (k % 5 == 0 ? "<p>" + sentence(i + k) + "</p>" : ""))
                    + "</div>".repeat(200));

    private static final List<String> WORDS = List.of(
            "tide harbour quay water sands morning office boats channel wind north pilot the of and a in with is was"
                    .split(" ", -1));

    @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
    private final IntFunction<String> ofScale;

    SamplePage(int parts, IntFunction<String> part) {
        this(scale -> times(parts * scale, part));
    }

    SamplePage(IntFunction<String> ofScale) {
        this.ofScale = ofScale;
    }

    /** The content alone. */
    public String content(int scale) {
        return "<h1>Tides</h1>" + ofScale.apply(scale);
    }

    /** The content inside a site's menus, which grow with it so that the whole is to scale. */
    public String html(int scale) {
        String menu = "<ul>" + times(20 * scale, i -> "<li><a href=/section/" + i + ">Section " + i + "</a>") + "</ul>";
        return "<!doctype html><meta charset=utf-8><title>Tides</title><nav>" + menu + "</nav><main>" + content(scale)
                + "</main><footer>© Harbour Press</footer>";
    }

    public Bundle capture(Mdb mdb, int scale) {
        return mdb.capture(
                Target.html(html(scale), "https://example.com/tides"),
                CaptureOptions.builder()
                        .offline(true)
                        .timeout(Duration.ofMinutes(3))
                        .build());
    }

    private static String times(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    private static String sentence(int seed) {
        return "The "
                + new SplittableRandom(seed)
                        .ints(14, 0, WORDS.size())
                        .mapToObj(WORDS::get)
                        .collect(Collectors.joining(" "))
                + ", as ever. ";
    }

    private static String paragraph(int seed) {
        return "<p>" + sentence(3 * seed) + "<em>Note</em> the <a href=/notes/" + seed + ">tables</a>. "
                + sentence(3 * seed + 1) + sentence(3 * seed + 2) + "</p>";
    }
}
