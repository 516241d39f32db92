package dev.mdb.web.internal.excerpt;

import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.ImageRules;
import dev.mdb.web.internal.Texts;
import dev.mdb.web.internal.Trees;
import dev.mdb.web.internal.Urls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Sorts the images of a page into the figures of its body and the rest. */
public final class Figures {
    private static final Pattern PICTURE_FILE = Pattern.compile("(?i).*\\.(jpe?g|png|gif|webp|avif|svg)");
    /** A download wants the original before the size that the page shows. */
    private static final List<String> SOURCES = Stream.of(
                    List.of("data-original"), ImageRules.lazyAttributes(), List.of("srcset", "src"))
            .flatMap(List::stream)
            .distinct()
            .toList();

    private static final int CAPTION_LEVELS = 5;

    /**
     * One image of the page.
     *
     * @param sources its addresses, the likeliest original first
     * @param captionNode the element that captions it, or -1
     * @param refusal why it is no figure; empty if it is one
     */
    public record Figure(int node, List<HttpUrl> sources, String alt, int captionNode, String refusal) {}

    private final Bundle page;
    private final NodeTree tree;
    private final Excerpt excerpt;
    private final Set<HttpUrl> inBody = new HashSet<>();

    private Figures(Bundle page, Document main, Excerpt excerpt) {
        this.page = page;
        this.tree = page.tree();
        this.excerpt = excerpt;
        main.images().forEach(image -> Urls.resolve(page.url(), image.url()).ifPresent(inBody::add));
    }

    public static List<Figure> of(Bundle page, Document main, Excerpt excerpt) {
        Figures figures = new Figures(page, main, excerpt);
        return Trees.tagged(page.tree(), "img")
                .mapToObj(figures::judge)
                .filter(figure -> !figure.sources().isEmpty())
                .toList();
    }

    private Figure judge(int node) {
        Optional<HttpUrl> link = Trees.upFrom(tree, node)
                .mapToObj(at -> Trees.target(page, at))
                .flatMap(Optional::stream)
                .findFirst();
        Optional<HttpUrl> enlargement =
                link.filter(url -> PICTURE_FILE.matcher(url.encodedPath()).matches());
        List<HttpUrl> own = sources(node);
        String alt = Texts.oneLine(Trees.attribute(tree, node, "alt"));
        int caption = caption(node);
        String refusal = "";
        if (!excerpt.shows(node) || own.stream().noneMatch(inBody::contains)) {
            refusal = "not a figure of the body";
        } else if (caption < 0
                && Trees.upFrom(tree, node).anyMatch(at -> tree.tag(at).matches("aside|nav|footer"))) {
            refusal = "beside the body";
        } else if (caption < 0 && isEmblem(node, own)) {
            refusal = "a logo, icon or avatar";
        } else if (caption < 0
                && enlargement.isEmpty()
                && link.filter(url -> !Urls.page(url).toString().equals(page.url()))
                        .isPresent()
                && Trees.upFrom(tree, node)
                        .limit(CAPTION_LEVELS)
                        .noneMatch(at -> tree.tag(at).equals("figure"))) {
            refusal = "a thumbnail that leads to another page";
        }
        List<HttpUrl> sources =
                Stream.concat(enlargement.stream(), own.stream()).distinct().toList();
        return new Figure(node, sources, alt, caption, refusal);
    }

    private List<HttpUrl> sources(int image) {
        List<Integer> holders = new ArrayList<>(List.of(image));
        if (tree.tag(tree.parent(image)).equals("picture")) {
            Trees.children(tree, tree.parent(image))
                    .filter(at -> tree.tag(at).equals("source"))
                    .forEach(holders::add);
        }
        List<HttpUrl> sources = new ArrayList<>();
        for (String name : SOURCES) {
            for (int holder : holders) {
                String value = Trees.attribute(tree, holder, name);
                Trees.resolve(page, image, name.endsWith("srcset") ? ImageRules.largest(value) : value)
                        .ifPresent(sources::add);
            }
        }
        // The src of a lazy image is a placeholder, and no stand-in for an original that fails.
        if (sources.size() > 1
                && SOURCES.stream()
                        .anyMatch(name -> name.startsWith("data-")
                                && tree.attribute(image, name).isPresent())) {
            Trees.resolve(page, image, Trees.attribute(tree, image, "src"))
                    .ifPresent(placeholder -> sources.remove(sources.lastIndexOf(placeholder)));
        }
        return sources;
    }

    private boolean isEmblem(int node, List<HttpUrl> sources) {
        String names = Trees.attribute(tree, node, "class") + " " + Trees.attribute(tree, tree.parent(node), "class");
        String alt = Trees.attribute(tree, node, "alt");
        // A sentence that mentions a logo describes a picture; "Acme logo" names one.
        return ImageRules.namesEmblem(names + " " + sources.get(0).host() + " " + Urls.fileName(sources.get(0)) + " "
                + (alt.length() < 30 ? alt : ""));
    }

    /** The caption in the nearest element around the image that holds little else. */
    private int caption(int image) {
        for (int outer : Trees.upFrom(tree, image).skip(1).limit(CAPTION_LEVELS).toArray()) {
            int caption = Trees.within(tree, outer)
                    .filter(at -> (at > image || tree.end(at) <= image)
                            && (tree.tag(at).equals("figcaption")
                                    || Trees.attribute(tree, at, "class").contains("caption"))
                            && !Trees.text(tree, at).isEmpty())
                    .findFirst()
                    .orElse(-1);
            if (tree.tag(outer).equals("figure")) {
                return caption;
            }
            String text = Trees.text(tree, outer);
            if (!text.isEmpty()) {
                boolean alone = Trees.within(tree, outer)
                                .filter(at -> tree.tag(at).equals("img"))
                                .count()
                        == 1;
                return caption >= 0 && alone && text.equals(Trees.text(tree, caption)) ? caption : -1;
            }
        }
        return -1;
    }
}
