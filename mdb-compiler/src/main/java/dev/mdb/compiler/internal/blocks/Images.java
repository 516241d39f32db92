package dev.mdb.compiler.internal.blocks;

import dev.mdb.CompileOptions;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.NodeTree;
import dev.mdb.compiler.internal.content.Anchor;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.spi.ImageRules;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds an image's real address, and tells pictures from icons and tracking pixels. */
final class Images {
    private static final int LARGEST_ICON = 48;
    private static final List<String> LAZY_SOURCES = ImageRules.lazyAttributes();
    /** The attributes that may hold the address, the most trusted first. */
    private static final List<String> SOURCES =
            Stream.concat(LAZY_SOURCES.stream(), Stream.of("srcset", "src")).toList();

    private static final Pattern FILLER = WordList.PLACEHOLDER_IMAGES.pattern("[/_-]", "\\.(?:gif|png|svg)$");
    private static final int LONGEST_NAME = "/.png".length()
            + WordList.PLACEHOLDER_IMAGES.entries().stream()
                    .mapToInt(String::length)
                    .max()
                    .orElseThrow();
    // In chars: a family of four with its joiners.
    private static final int LONGEST_EMOJI = 11;
    private static final int LONGEST_EMOJI_NAME = 40;
    private static final Pattern SHORTCODE = Pattern.compile(":[\\w+-]{1,40}:(?:t\\d:)?");
    private static final WordSearch EMOJI = WordList.EMOJI_WORDS.search("(?i)", "");
    private static final Pattern CODE_POINTS = Pattern.compile(
            "[/u]((?:1f\\p{XDigit}{3}|2[3-7b]\\p{XDigit}{2})(?:[-_](?:1f\\p{XDigit}{3}|200d|2[67]\\p{XDigit}{2}|fe0f)){0,9})\\.(?:png|svg)");
    private static final int START_OF_SYMBOLS = 0x2000;
    private static final int LEVELS_TO_NOSCRIPT = 3;
    private static final int LARGEST_BROKEN_IMAGE_SIGN = 16;
    private static final int THICKEST_LINE = 2;
    private static final int LARGEST_NAMED_ICON = 200;
    private static final Pattern PICTURE_FILE = Pattern.compile("(?i)\\.(?:jpe?g|png|gif|webp|avif)$");
    private static final WordSearch PICTURE_WORD = WordList.PICTURE_WORDS.search("(?i)", "");

    private final Dom dom;
    private final CompileOptions options;

    Images(Dom dom, CompileOptions options) {
        this.dom = dom;
        this.options = options;
    }

    /**
     * Returns the image as a span, or null if it shows nothing of the content.
     *
     * @param meaningful whether an icon here stands for its alternative text, as in a link or a table cell
     */
    @Nullable
    Span read(int node, int style, @Nullable Anchor anchor, boolean meaningful) {
        String written = Texts.collapse(dom.attribute(node, "alt"));
        String drawn = emoji(node, written);
        boolean emoji = !drawn.isEmpty();
        String alt = emoji ? drawn : written;
        boolean icon = !options.fragment() && isIcon(node);
        String url = emoji || icon ? null : source(node);
        boolean embedded = url == null && !icon && dom.attribute(node, "src").startsWith("data:");
        url = embedded && !emoji && options.dataImages() ? Urls.imageData(dom.attribute(node, "src")) : url;
        if (url != null && (options.fragment() ? isPixel(node) : isCounter(node, url))) {
            return null;
        }
        if (url != null) {
            return new Span(
                    Span.Kind.IMAGE,
                    alt,
                    0,
                    anchor != null && !options.fragment() && isEnlargement(anchor.url(), url) ? null : anchor,
                    url);
        }
        boolean named = (meaningful || embedded || options.fragment())
                && !alt.isEmpty()
                && !Texts.lower(alt + dom.classes(node).source()).contains("avatar");
        return emoji || named ? new Span(Span.Kind.TEXT, emoji ? alt : " " + alt + " ", style, anchor, "") : null;
    }

    /** The text that the picture of an emoji stands for: the emoji itself, or else its name. Empty for other pictures. */
    private String emoji(int node, String alt) {
        if ((alt.length() <= LONGEST_EMOJI
                        && !alt.isEmpty()
                        && alt.codePoints().allMatch(c -> c > START_OF_SYMBOLS && !Character.isLetterOrDigit(c)))
                || (alt.startsWith(":") && SHORTCODE.matcher(alt).matches())) {
            return alt;
        }
        String source = dom.attribute(node, "src");
        if (!isIcon(node) || !(EMOJI.isIn(dom.classes(node).source()) || EMOJI.isIn(source))) {
            return "";
        }
        Matcher file = CODE_POINTS.matcher(source);
        if (file.find()) {
            return Arrays.stream(file.group(1).split("[-_]", -1))
                    .map(hex -> Character.toString(Integer.parseInt(hex, 16)))
                    .collect(Collectors.joining());
        }
        String name = alt.isEmpty() ? AccessibleNames.of(dom, node) : alt;
        return name.length() > LONGEST_EMOJI_NAME ? "" : name.matches("\\p{L}[\\p{L} _-]+") ? ":" + name + ":" : name;
    }

    private boolean isPixel(int node) {
        return dom.number(node, "width", Integer.MAX_VALUE) <= 1 && dom.number(node, "height", Integer.MAX_VALUE) <= 1;
    }

    /** A link from a picture to a picture only enlarges it. */
    private static boolean isEnlargement(String link, String image) {
        return link.equals(image) || endsIn(link, PICTURE_FILE);
    }

    /** Without scripts, visits are counted by an image of no stated size whose address is not that of a picture. */
    private boolean isCounter(int node, String url) {
        int fallback = dom.closest(node, LEVELS_TO_NOSCRIPT, at -> dom.tag(at) == Tag.NOSCRIPT);
        if (fallback < 0) {
            return false;
        }
        // One that follows an image stands in for that image's lazy loader.
        int before = dom.previousElement(fallback);
        return (before < 0 || (dom.tag(before) != Tag.IMG && dom.tag(before) != Tag.PICTURE))
                && !dom.has(node, "width")
                && !dom.has(node, "height")
                && !dom.has(node, "srcset")
                && !PICTURE_WORD.isIn(url);
    }

    private boolean isIcon(int node) {
        int width = dom.attribute(node, "width").endsWith("%") ? -1 : dom.number(node, "width", -1);
        int height = dom.attribute(node, "height").endsWith("%") ? -1 : dom.number(node, "height", -1);
        Box box = dom.box(node);
        // Images are not downloaded, so a box of one pixel only means that the page gave no size.
        if (box != null
                && box.width() > 1
                && box.height() > 1
                && (width > 1 || height > 1 || Math.max(box.width(), box.height()) > LARGEST_BROKEN_IMAGE_SIGN)) {
            width = width < 0 ? box.width() : Math.min(width, box.width());
            height = height < 0 ? box.height() : Math.min(height, box.height());
        }

        int larger = Math.max(width, height);
        // Until it is loaded, a lazy image has the size of its stand-in: one pixel, or a line of alternative text.
        boolean standIn = larger <= 1 || (width != height && !dom.has(node, "width") && !dom.has(node, "height"));
        if (standIn && !dom.suggests(node, Hint.ICON) && LAZY_SOURCES.stream().anyMatch(name -> dom.has(node, name))) {
            return false;
        }
        return (larger >= 0 && larger <= LARGEST_ICON)
                || (width >= 0 && height >= 0 && Math.min(width, height) <= THICKEST_LINE)
                || (dom.suggests(node, Hint.ICON) && larger <= LARGEST_NAMED_ICON);
    }

    private @Nullable String source(int node) {
        NodeTree tree = dom.tree();
        String best = null;
        for (int i = 0; best == null && i < SOURCES.size(); i++) {
            best = address(node, SOURCES.get(i), dom.attribute(node, SOURCES.get(i)));
        }
        for (int i = 0; best == null && i < tree.attributeCount(node); i++) {
            String name = tree.attributeName(node, i);
            // Each lazy loader has its own name for the attribute.
            if (name.endsWith("-src") || name.endsWith("-srcset")) {
                best = address(node, name, tree.attributeValue(node, i));
            }
        }
        if (dom.tag(dom.parent(node)) == Tag.PICTURE) {
            for (int at = dom.previousElement(node);
                    best == null && at >= 0 && dom.tag(at) == Tag.SOURCE;
                    at = dom.previousElement(at)) {
                best = address(node, "srcset", dom.attribute(at, "srcset"));
                best = best != null ? best : address(node, "srcset", dom.attribute(at, "data-srcset"));
            }
        }
        return best;
    }

    private @Nullable String address(int node, String attribute, String value) {
        String candidate = attribute.endsWith("srcset") ? ImageRules.largest(value) : value;
        if (options.fragment()) {
            return candidate.isBlank() ? null : Urls.safe(candidate);
        }
        String url = candidate.isBlank() ? null : dom.resolve(node, candidate);
        return url != null && url.contains("://") && !endsIn(url, FILLER) ? url : null;
    }

    /** Whether the address, or its part before a query, ends in such a name. Searching all of it is many times slower. */
    private static boolean endsIn(String url, Pattern name) {
        int query = url.indexOf('?');
        return name.matcher(url)
                        .region(Math.max(0, url.length() - LONGEST_NAME), url.length())
                        .find()
                || (query >= 0
                        && name.matcher(url)
                                .region(Math.max(0, query - LONGEST_NAME), query)
                                .find());
    }
}
