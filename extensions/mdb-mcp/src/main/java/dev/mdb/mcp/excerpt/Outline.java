package dev.mdb.mcp.excerpt;

import dev.mdb.Document;
import dev.mdb.compiler.render.MarkdownRenderer;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.Footnote;
import dev.mdb.tree.FootnoteReference;
import dev.mdb.tree.HeadingBlock;
import dev.mdb.tree.Node;
import dev.mdb.tree.Paragraph;
import dev.mdb.tree.Quote;
import dev.mdb.tree.TextStyle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page as a row of parts, each from one heading or entry to the next. An entry is a paragraph that is all code, which
 * is how reference pages set out functions and options, often a hundred under one heading.
 */
final class Outline {
    private static final int ENTRY_LEVEL = 7;
    private static final int MAX_SUGGESTIONS = 10;
    private static final int LONGEST_ENTRY = 400;
    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("^\\s*#+\\s|[`¶]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    /**
     * @param level that of the heading; 0 for what comes before the first
     * @param names what it is called; several entries in a row share their description
     * @param path the headings above it
     */
    record Part(int level, List<String> names, List<String> path, List<BlockNode> blocks) {
        boolean isEntry() {
            return level == ENTRY_LEVEL;
        }
    }

    private final Document page;
    private final List<Part> parts = new ArrayList<>();
    private final List<Footnote> footnotes = new ArrayList<>();

    Outline(Document page) {
        this.page = page;
        List<HeadingBlock> above = new ArrayList<>();
        Part part = begin(0, above);
        for (BlockNode block : page.tree().topLevelBlocks()) {
            if (block instanceof Footnote note) {
                // Footnotes go with the parts that cite them.
                footnotes.add(note);
                continue;
            }
            if (block instanceof HeadingBlock heading) {
                above.removeIf(other -> other.level() >= heading.level());
                part = begin(heading.level(), above);
                part.names().add(heading.text());
                above.add(heading);
            } else if (isEntry(block)) {
                if (!part.isEntry() || part.blocks().size() > part.names().size()) {
                    part = begin(ENTRY_LEVEL, above);
                }
                part.names().add(block.text());
            }
            part.blocks().add(block);
        }
        parts.removeIf(empty -> empty.blocks().isEmpty());
    }

    private static boolean isEntry(BlockNode block) {
        return block instanceof Paragraph paragraph
                && paragraph.inlines().stream()
                        .allMatch(inline -> inline instanceof dev.mdb.tree.Text
                                && inline.styles().contains(TextStyle.CODE))
                && !block.text().isEmpty()
                && block.text().length() <= LONGEST_ENTRY;
    }

    private Part begin(int level, List<HeadingBlock> above) {
        Part part = new Part(
                level, new ArrayList<>(), above.stream().map(HeadingBlock::text).toList(), new ArrayList<>());
        parts.add(part);
        return part;
    }

    String markdown(int start, int end) {
        return page.body().substring(start, end);
    }

    Piece piece(Node block) {
        return new Piece(markdown(block.position().start(), block.position().end()), List.of(block));
    }

    /** Returns an entry's name without its parameters. */
    static String shortName(String entry) {
        int parameters = entry.indexOf('(');
        return parameters > 0 ? entry.substring(0, parameters).strip() : entry;
    }

    /** Returns each section of this name or path, as its own part and those under it. A blank name is the whole page. */
    List<List<Part>> sections(String name) {
        if (name.isBlank()) {
            return List.of(parts);
        }
        String wanted = plain(name);
        List<List<Part>> found = new ArrayList<>();
        for (int i = 0; i < parts.size(); ) {
            List<Part> section = isCalled(parts.get(i), wanted) ? from(parts, i) : List.of();
            if (!section.isEmpty()) {
                found.add(section);
            }
            i += Math.max(1, section.size());
        }
        if (found.isEmpty()) {
            throw notFound(wanted);
        }
        return found;
    }

    /** Returns the part at an index, and those under it. */
    static List<Part> from(List<Part> parts, int index) {
        int level = parts.get(index).level();
        int end = index + 1;
        while (level > 0 && end < parts.size() && parts.get(end).level() > level) {
            end++;
        }
        return parts.subList(index, end);
    }

    /** Returns the blocks of the sections of this name, each under its path. */
    List<String> blocksOf(String name) {
        return blocksOf(sections(name));
    }

    /** Returns the blocks of each run of parts, under its path. */
    List<String> blocksOf(List<List<Part>> sections) {
        List<Piece> pieces = new ArrayList<>();
        for (List<Part> section : sections) {
            pieces.addAll(label(section.get(0).path()));
            section.forEach(part -> part.blocks().forEach(block -> pieces.add(piece(block))));
        }
        return withFootnotes(pieces);
    }

    /** Returns the line that says where an excerpt stands, if it is under any heading. */
    static List<Piece> label(List<String> path) {
        Quote line = Quote.of(List.of(Paragraph.of("In: " + String.join(" > ", path))));
        return path.isEmpty()
                ? List.of()
                : List.of(new Piece(MarkdownRenderer.create().render(line), List.of()));
    }

    /** Returns the markdown of each piece, and then of each footnote that they cite. */
    List<String> withFootnotes(List<Piece> pieces) {
        List<Piece> all = new ArrayList<>(pieces);
        Set<String> cited = new HashSet<>();
        pieces.forEach(piece -> piece.all(FootnoteReference.class).forEach(mark -> cited.add(mark.id())));
        for (Footnote note : footnotes) {
            if (cited.contains(note.id())) {
                all.add(piece(note));
                note.findAll(FootnoteReference.class).forEach(mark -> cited.add(mark.id()));
            }
        }
        return all.stream().map(Piece::markdown).toList();
    }

    private static boolean isCalled(Part part, String wanted) {
        String path = " > " + plain(String.join(" > ", part.path())) + " > ";
        return part.names().stream()
                .flatMap(name -> part.isEntry() ? entryNames(name) : Stream.of(name))
                .anyMatch(name -> plain(name).equals(wanted)
                        || (wanted.contains(" > ") && (path + plain(name)).endsWith(" > " + wanted)));
    }

    /** As in "static str.maketrans(x)", "static str.maketrans", "str.maketrans" and "str.maketrans()". */
    private static Stream<String> entryNames(String entry) {
        String name = shortName(entry);
        String bare = name.equals(entry) ? name : name.substring(name.lastIndexOf(' ') + 1);
        return Stream.of(entry, name, bare, bare + "()");
    }

    private static String plain(String name) {
        return SPACES.matcher(IGNORED_IN_NAMES.matcher(name).replaceAll(""))
                .replaceAll(" ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private ToolError notFound(String wanted) {
        List<String> near = parts.stream()
                .flatMap(part -> part.names().stream().map(name -> part.isEntry() ? shortName(name) : name))
                .filter(name -> plain(name).contains(wanted))
                .distinct()
                .limit(MAX_SUGGESTIONS)
                .map(name -> '"' + name + '"')
                .toList();
        return new ToolError(
                "the page has no section of that name",
                near.isEmpty() ? "take one from page_outline, or use query" : "try " + String.join(" or ", near));
    }
}
