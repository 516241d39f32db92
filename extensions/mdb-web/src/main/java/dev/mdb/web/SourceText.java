package dev.mdb.web;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Heading;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.bundle.NodeTree;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code source.md}. All of it goes through the compiler, so that the page's words stay text. */
final class SourceText {
    private static final int MOST_REJECTED_LISTED = 30;
    // Programs copy addresses from these lines. An underscore before a letter cannot end an emphasis, and stays bare.
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*<>\\[\\]|$]|~(?=.*~)|&(?=#?\\w+;)|_(?!\\p{Alnum})");

    private final Web web;
    private final Packager.Loaded loaded;
    private final Bundle page;
    private final NodeTree tree;
    private final Document main;
    private final Gallery gallery;
    private final List<String> addresses = new ArrayList<>();
    private final String word = UUID.randomUUID().toString().replace("-", "");
    // The compiler makes every address absolute, so local files go by one that no page can guess until it is done.
    private final String local = "https://" + UUID.randomUUID() + ".invalid/";

    SourceText(Web web, Packager.Loaded loaded, Gallery gallery) {
        this.web = web;
        this.loaded = loaded;
        this.page = loaded.page();
        this.tree = page.tree();
        this.main = loaded.main();
        this.gallery = gallery;
    }

    String title() {
        return main.title().isEmpty() ? "Untitled" : main.title();
    }

    /** All up to and including the heading of the content. */
    String header(SourcePackage.Mode mode, String asked, Optional<String> blocked, CaptureOptions options) {
        NodeTree.Builder out = NodeTree.builder()
                .element("h1", title())
                .element("p", "Source: " + bare(page.url()))
                .element("p", "Captured: " + page.capturedAt().truncatedTo(ChronoUnit.SECONDS))
                .element("h2", "Source Notes")
                .open("ul")
                .element(
                        "li",
                        "Publisher: "
                                + main.metadata()
                                        .site()
                                        .orElse(Urls.of(page.url()).host()));
        main.metadata().author().ifPresent(author -> out.element("li", "Author: " + author));
        out.element("li", "Date: " + main.metadata().published().orElse("not stated"))
                .element("li", "Capture mode: " + mode.label());
        blocked.ifPresent(
                stage -> out.element("li", "Requested: " + bare(asked))
                        .element("li", "Blocked stage: " + stage)
                        .element(
                                "li",
                                "Version risk: this is another copy, which may differ from the requested page in wording, figures or date"));
        out.element(
                        "li",
                        "Selected: "
                                + (options.select().isEmpty()
                                        ? "the main content, without navigation, side bars and footer"
                                        : "what matches " + String.join(", ", options.select()))
                                + (options.exclude().isEmpty() ? "" : ", less " + String.join(", ", options.exclude())))
                .element("li", "Media kept: " + Texts.count(gallery.kept().size(), "figure"));
        rejected(out);
        out.element("li", "Reliability: " + reliability()).close().element("h2", "Content");
        Bundle notes =
                Bundle.builder(page.url()).title(title()).tree(out.build()).build();
        return withAddresses(
                web.compile(notes, CompileOptions.builder().scope(Scope.ALL).build())
                        .body());
    }

    private void rejected(NodeTree.Builder out) {
        Map<String, String> rejected = gallery.rejected();
        out.open("li")
                .text("Media rejected: " + Texts.count(rejected.size(), "image"))
                .open("ul");
        rejected.entrySet().stream()
                // Figures that are missing matter more than the site's furniture.
                .sorted(Comparator.comparing(image -> !image.getValue().startsWith("not downloaded")))
                .limit(MOST_REJECTED_LISTED)
                .forEach(image -> out.element("li", bare(image.getKey()) + " (" + image.getValue() + ")"));
        if (rejected.size() > MOST_REJECTED_LISTED) {
            out.element("li", "and " + (rejected.size() - MOST_REJECTED_LISTED) + " more");
        }
        out.close().close();
    }

    private String reliability() {
        List<String> notes = new ArrayList<>();
        notes.add(
                page.partial()
                        ? "the page was not done at the deadline, so text may be missing"
                        : "the page loaded in full");
        if (loaded.retried()) {
            notes.add("it took a second try, in a new tab");
        }
        if (gallery.failed() > 0) {
            notes.add(Texts.count(gallery.failed(), "figure") + " of the body could not be downloaded");
        }
        if (page.mode() != CaptureMode.PRIVATE) {
            notes.add("the user's cookies were on offer, so others may see another page");
        }
        main.nextPage().ifPresent(next -> notes.add("it names a next page, which is not included: " + next));
        return String.join("; ", notes);
    }

    /** The body, without its title and with its headings below the package's own. */
    String content(Excerpt excerpt) {
        NodeTree.Builder out = NodeTree.builder().element("h1", title());
        excerpt.copyTo(out, "", 0, (node, into) -> excerpt.isTitle(node) || replaces(node, into));
        Bundle body = page.toBuilder()
                .title(title())
                .tree(out.build())
                .hasSelection(true)
                .build();
        Document document = web.main(body);
        StringBuilder text = new StringBuilder(document.body());
        List<Heading> outline = document.outline();
        for (int i = outline.size() - 1; i > 0; i--) {
            Heading heading = outline.get(i);
            if (text.charAt(heading.start()) == '#') {
                text.insert(
                        heading.start(), "#".repeat(Math.max(3, Math.min(6, heading.level() + 1)) - heading.level()));
            }
        }
        return withAddresses(text.substring(document.blocks().get(0).end()).strip())
                .replace(local, SourcePackages.IMAGES + "/");
    }

    /** Returns a word that stands for an address until the text is compiled, which would escape more of it than it must. */
    private String bare(String url) {
        addresses.add(MARKUP.matcher(url).replaceAll("\\\\$0"));
        return word + "n" + (addresses.size() - 1) + "n";
    }

    private String withAddresses(String markdown) {
        return Pattern.compile(word + "n(\\d+)n")
                .matcher(markdown)
                .replaceAll(found -> Matcher.quoteReplacement(addresses.get(Integer.parseInt(found.group(1)))));
    }

    private boolean replaces(int node, NodeTree.Builder out) {
        String tag = tree.tag(node);

        boolean onlyImages = tag.equals("img")
                || (tag.matches("a|picture")
                        && Trees.text(tree, node).isEmpty()
                        && Trees.within(tree, node).anyMatch(at -> tree.tag(at).equals("img")));
        for (Gallery.Kept image : gallery.kept()) {
            Figures.Figure figure = image.figure();
            if (figure.captionNode() == node) {
                return true;
            }
            if (onlyImages && figure.node() >= node && figure.node() < tree.end(node)) {
                out.open("p")
                        .open("img")
                        .attribute("src", local + image.file())
                        .attribute("alt", figure.alt())
                        .close()
                        .close()
                        .element("p", "Image source: " + bare(Urls.shown(image.source())));
                if (figure.captionNode() >= 0) {
                    out.element("p", "Caption: " + Trees.text(tree, figure.captionNode()));
                }
            }
        }
        // An emoji's picture stands for its text.
        return onlyImages && !isEmoji(Trees.attribute(tree, node, "alt"));
    }

    private static boolean isEmoji(String alt) {
        return !alt.isEmpty()
                && alt.length() <= 11
                && alt.codePoints().allMatch(c -> c > 0x2000 && !Character.isLetterOrDigit(c));
    }
}
