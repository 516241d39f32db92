package dev.mdb.mcp;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.Heading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page as a row of parts, each from one heading or entry to the next. An entry is a paragraph that is all code, which
 * is how reference pages set out functions and options, often a hundred under one heading.
 */
final class Outline {
    private static final int ENTRY_LEVEL = 7;
    private static final int MAX_SUGGESTIONS = 10;
    private static final Pattern ENTRY = Pattern.compile("(?:\\*\\*)?`([^`\\n]{1,400})`(?:\\*\\*)?");
    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("^\\s*#+\\s|[`¶]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    /**
     * @param level that of the heading; 0 for what comes before the first
     * @param names what it is called; several entries in a row share their description
     * @param path the headings above it
     */
    record Part(int level, List<String> names, List<String> path, List<Block> blocks) {
        boolean isEntry() {
            return level == ENTRY_LEVEL;
        }
    }

    private final Document page;
    private final List<Part> parts = new ArrayList<>();

    Outline(Document page) {
        this.page = page;
        Map<Integer, Heading> headings = new HashMap<>();
        page.outline().forEach(heading -> headings.put(heading.start(), heading));
        List<Heading> above = new ArrayList<>();
        Part part = begin(0, above);
        for (Block block : page.blocks()) {
            Heading heading = headings.get(block.start());
            Matcher entry = ENTRY.matcher(text(block));
            if (heading != null) {
                above.removeIf(other -> other.level() >= heading.level());
                part = begin(heading.level(), above);
                part.names().add(heading.text());
                above.add(heading);
            } else if (block.kind() == Block.Kind.PARAGRAPH && entry.matches()) {
                if (!part.isEntry() || part.blocks().size() > part.names().size()) {
                    part = begin(ENTRY_LEVEL, above);
                }
                part.names().add(entry.group(1).strip());
            }
            // Footnotes go with the parts that cite them.
            if (block.kind() != Block.Kind.FOOTNOTE) {
                part.blocks().add(block);
            }
        }
        parts.removeIf(empty -> empty.blocks().isEmpty());
    }

    private Part begin(int level, List<Heading> above) {
        Part part = new Part(
                level, new ArrayList<>(), above.stream().map(Heading::text).toList(), new ArrayList<>());
        parts.add(part);
        return part;
    }

    String text(Block block) {
        return page.body().substring(block.start(), block.end());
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
        List<String> blocks = new ArrayList<>();
        for (List<Part> section : sections(name)) {
            blocks.addAll(label(section.get(0).path()));
            section.forEach(part -> part.blocks().forEach(block -> blocks.add(text(block))));
        }
        return withFootnotes(blocks);
    }

    /** Returns the line that says where an excerpt stands, if it is under any heading. */
    static List<String> label(List<String> path) {
        String escaped = String.join(" > ", path).replaceAll("[\\\\`*_\\[\\]<&~$]", "\\\\$0");
        return path.isEmpty() ? List.of() : List.of("> In: " + escaped);
    }

    List<String> withFootnotes(List<String> blocks) {
        List<String> all = new ArrayList<>(blocks);
        for (Block block : page.blocks()) {
            if (block.kind() == Block.Kind.FOOTNOTE) {
                String note = text(block);
                String mark = note.substring(0, note.indexOf(']') + 1);
                if (all.stream().anyMatch(other -> other.contains(mark))) {
                    all.add(note);
                }
            }
        }
        return all;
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
