package dev.mdb.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something to read: a compiled page, or one that the reader wrote itself. Immutable. */
public final class Page {
    private final String title;
    private final String address;
    private final String markdown;
    private final Prose prose;
    private final Map<String, Integer> anchors;
    private final @Nullable Document document;
    private final @Nullable Page subject;

    private Page(
            String title,
            String address,
            String markdown,
            @Nullable Document document,
            @Nullable NodeTree tree,
            @Nullable Page subject) {
        this.title = title;
        this.address = address;
        this.markdown = markdown;
        // The first frame is blank, and should not wait for the parser to load.
        this.prose = markdown.isEmpty() && document == null
                ? new Prose("", "", "", List.of(), List.of(), Map.of())
                : ProseParser.parse(markdown, document == null ? List.of() : SearchBox.in(document.forms()));
        this.anchors = document == null || tree == null ? prose.footnotes() : Anchors.of(tree, document, prose);
        this.document = document;
        this.subject = subject;
    }

    /** Returns a page of this markdown. The address may be empty. */
    public static Page of(String title, String address, String markdown) {
        return new Page(title, address, markdown, null, null, null);
    }

    /** Returns the page as it was compiled. */
    public static Page of(Bundle bundle, Document document) {
        return new Page(document.title(), document.url(), document.body(), document, bundle.tree(), null);
    }

    /** Returns a wall or an app, with advice under its reason. */
    static Page advising(Document document, String advice) {
        String body = document.body();
        int at = document.blocks().stream()
                .limit(2)
                .filter(block -> block.kind() == Block.Kind.QUOTE)
                .mapToInt(Block::end)
                .findFirst()
                .orElse(body.length());
        String markdown = body.substring(0, at) + "\n\n" + advice + "\n" + body.substring(at);
        return new Page(document.title(), document.url(), markdown, document, null, null);
    }

    /** Returns what the assistant said about a page. */
    static Page answer(String title, String answer, Page subject) {
        return new Page(title, "", "# " + Markdown.text(title) + "\n\n" + answer, null, null, subject);
    }

    /** The body. */
    public String markdown() {
        return markdown;
    }

    String title() {
        return title.isBlank() ? address : title;
    }

    String address() {
        return address;
    }

    Prose prose() {
        return prose;
    }

    Optional<Document> document() {
        return Optional.ofNullable(document);
    }

    /** The page that a question is about: a second question, asked from an answer, is about the same one. */
    Page subject() {
        return subject == null ? this : subject;
    }

    /** Whether its links may lead to the user's files. A page from the web, or from a model, has no business there. */
    boolean isLocal() {
        return address.startsWith("file:") || StartPage.isAddress(address);
    }

    /** Returns the offset that a link's fragment leads to. */
    Optional<Integer> anchor(String fragment) {
        try {
            return Optional.ofNullable(anchors.get(fragment))
                    .or(() -> Optional.ofNullable(anchors.get(URLDecoder.decode(fragment.replace("+", "%2B"), UTF_8))));
        } catch (IllegalArgumentException strayPercentSign) {
            return Optional.empty();
        }
    }
}
