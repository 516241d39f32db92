package dev.mdb.store;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a reader sees of stored markdown: no link addresses, emphasis or escapes, and code just as it is. Searches and
 * watches need no more structure than that, so this is one pass over the lines and not a parser.
 */
final class VisibleText {
    private static final Pattern FENCE = Pattern.compile("(?:[ >]|[-*+] |\\d++[.)] )*+(`{3,}+(?!.*`)|~{3,}+)");
    private static final Pattern NO_TEXT = Pattern.compile("\\|[ :|-]*|\\[[^\\]^]+\\]: \\S+");
    private static final Pattern TAG = Pattern.compile("</?(?:br|strong|em|code)>|<!-- -->");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    private VisibleText() {}

    /** Returns the lines that have text, with the descriptions of images. */
    static String of(String markdown) {
        return String.join("\n", lines(markdown, true));
    }

    static List<String> lines(String markdown, boolean withImages) {
        List<String> lines = new ArrayList<>();
        String openFence = "";
        for (String line : markdown.lines().toList()) {
            Matcher fence = FENCE.matcher(line);
            boolean fenced = fence.lookingAt();
            String text = "";
            if (openFence.isEmpty() && fenced) {
                openFence = fence.group(1);
            } else if (openFence.isEmpty()) {
                text = NO_TEXT.matcher(line.strip()).matches() ? "" : inline(line, withImages);
            } else if (fenced
                    && fence.group(1).startsWith(openFence)
                    && line.substring(fence.end()).isBlank()) {
                openFence = "";
            } else {
                text = line;
            }
            if (!text.isBlank()) {
                lines.add(collapse(text));
            }
        }
        return lines;
    }

    static String collapse(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    private static String inline(String line, boolean withImages) {
        StringBuilder out = new StringBuilder();
        // Where each bracket that is still open stands in the output.
        List<Integer> brackets = new ArrayList<>();
        Matcher tag = TAG.matcher(line);
        boolean addressesClose = true;
        int at = 0;
        while (at < line.length()) {
            char c = line.charAt(at);
            int next = at + 1;
            if (c == '\\' && (next == line.length() || isEscapable(line.charAt(next)))) {
                out.append(line, next, Math.min(next + 1, line.length()));
                next++;
            } else if (c == '`') {
                next = codeSpan(line, at, out);
            } else if (c == '*' && !(isBlank(line, at - 1) && isBlank(line, next))) {
                next = endOfRun(line, at);
            } else if (c == '<' && tag.region(at, line.length()).lookingAt()) {
                out.append(tag.group().equals("<br>") ? " " : "");
                next = tag.end();
            } else if (c == '[' || line.startsWith("![", at)) {
                brackets.add(out.length());
                next = c == '[' ? next : next + 1;
                out.append(line, at, next);
            } else if (c == ']' && !brackets.isEmpty()) {
                int start = brackets.remove(brackets.size() - 1);
                boolean address = addressesClose && line.startsWith("(", next);
                int end = address ? endOfAddress(line, next) : -1;
                if (end < 0) {
                    // Seeking the end again for each later bracket would take quadratic time.
                    addressesClose = addressesClose && !address;
                    out.append(c);
                } else {
                    boolean image = out.charAt(start) == '!';
                    out.delete(start, !image ? start + 1 : withImages ? start + 2 : out.length());
                    next = end;
                }
            } else {
                out.append(c);
            }
            at = next;
        }
        return out.toString();
    }

    private static int codeSpan(String line, int start, StringBuilder out) {
        int content = endOfRun(line, start);
        for (int at = line.indexOf('`', content); at >= 0; at = line.indexOf('`', endOfRun(line, at))) {
            if (endOfRun(line, at) - at == content - start) {
                out.append(line, content, at);
                return endOfRun(line, at);
            }
        }
        out.append(line, start, content);
        return content;
    }

    private static int endOfAddress(String line, int opening) {
        if (line.startsWith("(<", opening)) {
            int end = line.indexOf(">)", opening);
            return end < 0 ? -1 : end + 2;
        }
        int depth = 0;
        int at = opening;
        while (at < line.length()) {
            char c = line.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            at += c == '\\' ? 2 : 1;
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }

    private static int endOfRun(String line, int start) {
        int end = start;
        while (end < line.length() && line.charAt(end) == line.charAt(start)) {
            end++;
        }
        return end;
    }

    private static boolean isBlank(String line, int at) {
        return at < 0 || at >= line.length() || line.charAt(at) == ' ';
    }

    private static boolean isEscapable(char c) {
        return c > ' ' && c < 0x7f && !Character.isLetterOrDigit(c);
    }
}
