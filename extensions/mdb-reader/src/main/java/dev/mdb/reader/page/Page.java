package dev.mdb.reader.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.markdown.MarkdownParser;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.ProseBuilder;
import dev.mdb.reader.text.SearchBox;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.DocumentTree;
import dev.mdb.tree.Quote;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Something to read: a compiled page, or one that the reader wrote itself. Immutable. */
public final class Page {
    private final String title;
    private final String address;
    private final String markdown;
    private final DocumentTree content;
    private final Prose prose;
    private final Map<String, Integer> anchors;
    private final @Nullable Document document;
    private final @Nullable Page subject;

    private Page(
            String title,
            String address,
            String markdown,
            DocumentTree content,
            @Nullable Document document,
            @Nullable NodeTree tree,
            @Nullable Page subject) {
        this.title = title;
        this.address = address;
        this.markdown = markdown;
        this.content = content;
        this.prose = ProseBuilder.build(content, document == null ? List.of() : SearchBox.in(document.forms()));
        this.anchors = document == null || tree == null ? prose.footnotes() : Anchors.of(tree, document, prose);
        this.document = document;
        this.subject = subject;
    }

    /** Returns a page of this markdown. The address may be empty. */
    public static Page of(String title, String address, String markdown) {
        return new Page(title, address, markdown, MarkdownParser.parse(markdown), null, null, null);
    }

    /** Returns the page as it was compiled. */
    public static Page of(Bundle bundle, Document document) {
        return new Page(
                document.title(), document.url(), document.body(), document.tree(), document, bundle.tree(), null);
    }

    /** Returns the first frame, which waits for no parser or renderer to load. */
    public static Page blank() {
        return new Page("", "", "", DocumentTree.of(List.of()), null, null, null);
    }

    /** Returns a page that the reader wrote, under its title. */
    static Page written(String title, String address, List<? extends BlockNode> blocks) {
        return written(title, address, blocks, null);
    }

    /** Returns what the assistant said about a page. */
    public static Page answer(String title, List<? extends BlockNode> answer, Page subject) {
        return written(title, "", answer, subject);
    }

    private static Page written(
            String title, String address, List<? extends BlockNode> blocks, @Nullable Page subject) {
        List<BlockNode> all = new ArrayList<>(blocks);
        all.add(0, Nodes.heading(1, title));
        return new Page(title, address, Nodes.markdown(all), DocumentTree.of(all), null, null, subject);
    }

    /** Returns a wall or an app, with advice under its reason. */
    static Page advising(Document document, BlockNode advice) {
        List<BlockNode> blocks = new ArrayList<>(document.tree().topLevelBlocks());
        int reason = IntStream.range(0, Math.min(2, blocks.size()))
                .filter(index -> blocks.get(index) instanceof Quote)
                .findFirst()
                .orElse(blocks.size() - 1);
        blocks.add(reason + 1, advice);
        return new Page(
                document.title(),
                document.url(),
                Nodes.markdown(blocks),
                DocumentTree.of(blocks),
                document,
                null,
                null);
    }

    /** The body. */
    public String markdown() {
        return markdown;
    }

    public String title() {
        return title.isBlank() ? address : title;
    }

    public String address() {
        return address;
    }

    public DocumentTree content() {
        return content;
    }

    public Prose prose() {
        return prose;
    }

    public Optional<Document> document() {
        return Optional.ofNullable(document);
    }

    /** The page that a question is about: a second question, asked from an answer, is about the same one. */
    public Page subject() {
        return subject == null ? this : subject;
    }

    /** Whether its links may lead to the user's files. A page from the web, or from a model, has no business there. */
    boolean isLocal() {
        return address.startsWith("file:") || StartPage.isAddress(address);
    }

    /** Returns the offset that a link's fragment leads to. */
    public Optional<Integer> anchor(String fragment) {
        try {
            return Optional.ofNullable(anchors.get(fragment))
                    .or(() -> Optional.ofNullable(anchors.get(URLDecoder.decode(fragment.replace("+", "%2B"), UTF_8))));
        } catch (IllegalArgumentException strayPercentSign) {
            return Optional.empty();
        }
    }
}
