package dev.mdb.mcp.excerpt;

import dev.mdb.Document;
import dev.mdb.mcp.tool.ToolError;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Markdown that is given out in slices. Positions here are Java's; an agent's count code points.
 *
 * @param head any note, and the front matter: the part that differs between two captures of one page state
 * @param hash that of the page's body
 * @param blockStarts positions in {@code body}
 */
public record Text(String head, String body, String hash, NavigableSet<Integer> blockStarts) {

    /** How much one slice may hold. */
    public record Budget(int chars, int tokens) {
        /** So that even the smallest budget gets on. */
        private static final int FEWEST_TOKENS = 16;

        public boolean countsTokens() {
            return tokens != Integer.MAX_VALUE;
        }

        /** Returns what is left once the tokens of this text are spent. */
        public Budget less(String text) {
            return countsTokens() && !text.isEmpty()
                    ? new Budget(chars, Math.max(tokens - Tokens.count(text), Math.min(tokens, FEWEST_TOKENS)))
                    : this;
        }
    }

    /** A slice, and where it ends among the code points of the whole. */
    public record Slice(String text, int end, int total) {
        public boolean isLast() {
            return end == total;
        }
    }

    public static Text of(Document page) {
        NavigableSet<Integer> starts = new TreeSet<>();
        page.tree()
                .topLevelBlocks()
                .forEach(block -> starts.add(block.position().start()));
        return new Text(head(page), page.body() + "\n", page.hash(), starts);
    }

    /** Returns some blocks of a page, under its front matter. */
    static Text of(Document page, List<String> blocks) {
        NavigableSet<Integer> starts = new TreeSet<>();
        int at = 0;
        for (String block : blocks) {
            starts.add(at);
            at += block.length() + 2;
        }
        return new Text(head(page), String.join("\n\n", blocks) + "\n", page.hash(), starts);
    }

    /** Returns a text that has no blocks. */
    public static Text ofLines(String text) {
        return new Text("", text, "", new TreeSet<>());
    }

    private static String head(Document page) {
        List<String> notes = new ArrayList<>();
        if (page.manifest().wall().isPresent()) {
            notes.add("This is a wall, not the page.");
            // Asking would tell the archive a private address, of which it can have no copy.
            if (PublicPages.includes(page.url())) {
                notes.add("fetch_archived asks the Wayback Machine for a public copy.");
            }
        } else if (page.status() >= 400) {
            notes.add("The site answered with the error status " + page.status() + ".");
        }
        if (page.partial()) {
            notes.add("The page had not finished loading.");
        }
        return (notes.isEmpty() ? "" : "> " + String.join(" ", notes) + "\n\n") + page.frontMatter() + "\n";
    }

    public Text withHead(String other) {
        return new Text(other, body, hash, blockStarts);
    }

    /** Returns as many whole blocks as fit. Only a block that no slice could hold is cut. */
    public Slice slice(int startChar, Budget budget) {
        String whole = head + body;
        int total = whole.codePointCount(0, whole.length());
        if (startChar > total) {
            throw new ToolError(
                    "start_char is past the end of this text, which has " + total + " characters",
                    "give the arguments of the call that named it, or start at 0");
        }
        int start = whole.offsetByCodePoints(0, startChar);
        int end = reach(whole, start, budget);
        if (end < whole.length()) {
            Integer before = blockStarts.floor(end - head.length());
            Integer after = blockStarts.higher(end - head.length());
            int blockStart = before == null ? 0 : head.length() + before;
            int blockEnd = after == null ? whole.length() : head.length() + after;
            boolean fitsNext = blockStart > start && reach(whole, blockStart, budget) >= blockEnd;
            end = fitsNext ? blockStart : breakWithin(whole, start, Math.max(start, blockStart), end);
        }
        return new Slice(whole.substring(start, end), startChar + whole.codePointCount(start, end), total);
    }

    /** Returns the farthest end within the budget, which is at least one code point on. */
    private static int reach(String text, int start, Budget budget) {
        int high = Math.min(budget.chars(), text.codePointCount(start, text.length()));
        int low = budget.countsTokens() ? Math.min(1, high) : high;
        while (low < high) {
            // Growing from below keeps a small budget cheap on a long text.
            int middle = (int) Math.min((low + high + 1) >>> 1, 2L * low + budget.tokens());
            if (Tokens.count(text.substring(start, text.offsetByCodePoints(start, middle))) <= budget.tokens()) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return text.offsetByCodePoints(start, low);
    }

    /** Ends at a line of the block; else before the block; else at a word. */
    private static int breakWithin(String text, int start, int blockStart, int limit) {
        int line = text.lastIndexOf('\n', limit - 1) + 1;
        if (line > start && line >= blockStart) {
            return line;
        }
        int word = text.lastIndexOf(' ', limit - 1) + 1;
        return word > (start + limit) / 2 ? word : limit;
    }
}
