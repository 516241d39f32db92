package dev.mdb.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out of a page's CSS what cannot bear on that page, which is most of it, because parsing costs far more than
 * this pass. It interprets no value, and whatever it is unsure of stays as it was written. For one thread.
 */
final class CssSieve {
    private static final String MEDIA = "@media";
    private static final Set<String> GROUPS = Set.of("media", "layer", "supports");
    private static final Set<String> NEVER_MATCHED =
            Set.of("hover", "focus", "active", "visited", "focus-visible", "focus-within");
    private static final Set<String> GENERATED = Set.of("before", "after");

    private final PageFacts page;
    private final CssParser parser;
    private final DeclarationReader reader;
    private final Map<String, Boolean> otherMedia = new HashMap<>();
    private final StringBuilder name = new StringBuilder();

    CssSieve(PageFacts page, CssParser parser, DeclarationReader reader) {
        this.page = page;
        this.parser = parser;
        this.reader = reader;
    }

    /** Returns the rules of a style sheet that may match an element, with stand-ins for the declarations that may be read. */
    String rules(String css) {
        StringBuilder kept = new StringBuilder();
        addRules(css, 0, css.length(), 0, kept);
        return kept.toString();
    }

    /** Returns the declarations of a {@code style} attribute that may be read. */
    List<String> declarations(String css) {
        // The parser reads nothing of an attribute that starts with white space.
        int start = CssText.skipSpace(css, 0);
        return Objects.requireNonNullElseGet(
                declarations(css, start, css.length()), () -> List.of(css.substring(start)));
    }

    private void addRules(String css, int from, int to, int depth, StringBuilder kept) {
        boolean afterRule = false;
        int at = CssText.skipSpace(css, from);
        while (at < to) {
            boolean atRule = css.charAt(at) == '@';
            int first = CssText.delimiter(css, at);
            int open = first;
            while (!atRule && open != CssText.UNSURE && open < to && css.charAt(open) != '{') {
                open = CssText.delimiter(css, open + 1);
            }
            boolean block = css.startsWith("{", open);
            int end = block ? CssText.blockEnd(css, open) : css.startsWith(";", open) ? open : CssText.UNSURE;
            int next = end == CssText.UNSURE ? to : end + 1;
            if (!block && end != CssText.UNSURE && css.startsWith("@charset", at)) {
                // Joined files have one in the middle, and the parser would skip the next rule with it.
                at = CssText.skipSpace(css, next);
                continue;
            }
            if (end == CssText.UNSURE || !block || open != first) {
                // An @import counts only before the first rule, so one that came after must still do so.
                kept.append(afterRule && kept.isEmpty() ? "a{}" : "").append(css, at, next);
            } else if (atRule) {
                addAtRule(css, at, open, end, depth, kept);
            } else if (mayMatch(css, at, open)) {
                List<String> declarations = declarations(css, open + 1, end);
                if (declarations == null) {
                    kept.append(css, at, end + 1);
                } else if (!declarations.isEmpty()) {
                    kept.append(css, at, open + 1)
                            .append(reader.standIn(declarations))
                            .append('}');
                }
            }
            afterRule |= block;
            at = CssText.skipSpace(css, next);
        }
    }

    private void addAtRule(String css, int at, int open, int end, int depth, StringBuilder kept) {
        int nameEnd = CssText.nameEnd(css, at + 1);
        if (css.charAt(nameEnd) == '\\' || depth > StyleRules.DEEPEST_GROUP) {
            kept.append(css, at, end + 1);
        } else if (GROUPS.contains(css.substring(at + 1, nameEnd).toLowerCase(Locale.ROOT))) {
            int before = kept.length();
            int inside = kept.append(css, at, open + 1).length();
            addRules(css, open + 1, end, depth + 1, kept);
            if (kept.length() == inside || isForOtherMedia(css.substring(at, open))) {
                kept.setLength(before);
            } else {
                kept.append('}');
            }
        }
    }

    private boolean isForOtherMedia(String prelude) {
        return prelude.startsWith(MEDIA)
                && otherMedia.computeIfAbsent(
                        prelude.substring(MEDIA.length()).strip(),
                        query -> parser.media(query)
                                .filter(list -> !MediaQueries.hold(list))
                                .isPresent());
    }

    /** Null if it is unsure where they end. */
    private @Nullable List<String> declarations(String css, int from, int to) {
        List<String> kept = new ArrayList<>();
        int at = CssText.skipSpace(css, from);
        while (at < to) {
            int end = CssText.delimiter(css, at);
            if (end == CssText.UNSURE || (end < to && css.charAt(end) != ';')) {
                return null;
            }
            int nameEnd = CssText.nameEnd(css, at);
            boolean named = css.startsWith(":", CssText.skipSpace(css, nameEnd));
            if (named ? Declarations.isRead(css.substring(at, nameEnd), !page.linksStyles()) : end > at) {
                kept.add(css.substring(at, end));
            }
            at = end < to ? CssText.skipSpace(css, end + 1) : to;
        }
        return kept;
    }

    /** A list stays or goes whole, since one faulty selector voids the others. What is in brackets is not judged. */
    private boolean mayMatch(String css, int from, int to) {
        boolean possible = true;
        int brackets = 0;
        int at = from;
        while (at < to) {
            char c = css.charAt(at);
            int next = at + 1;
            if (c == '"' || c == '\'') {
                next = CssText.closing(css, at, c) + 1;
            } else if (c == '/' || (c == '\\' && !isPlainEscape(css, at))) {
                return true;
            } else if (c == '(' || c == '[' || c == ')' || c == ']') {
                brackets += c == '(' || c == '[' ? 1 : -1;
            } else if (brackets > 0 || (!possible && c != ',')) {
                next += c == '\\' ? 1 : 0;
            } else if (c == ',') {
                if (possible) {
                    return true;
                }
                possible = true;
            } else if (c == ':') {
                boolean element = css.startsWith("::", at);
                next = readName(css, element ? next + 1 : next);
                String pseudo = name.toString();
                // Where colours are read, it matters that a generated box may paint a background.
                possible =
                        GENERATED.contains(pseudo) ? !page.linksStyles() : !element && !NEVER_MATCHED.contains(pseudo);
            } else if (c == PageNames.CLASS || c == PageNames.ID || Character.isLetter(c)) {
                boolean tag = Character.isLetter(c);
                next = readName(css, tag ? at : next);
                possible = css.charAt(next) == '|'
                        || css.charAt(next) == '\\'
                        || page.names().mayHave(tag ? PageNames.TAG : c, name);
            } else if (c > ' ' && "*>+~".indexOf(c) < 0) {
                return true;
            }
            if (next <= at) {
                return true;
            }
            at = next;
        }
        return possible;
    }

    /** Reads a name into {@link #name}, and returns the index after it. */
    private int readName(String css, int from) {
        name.setLength(0);
        int at = from;
        while (CssText.isNamePart(css.charAt(at)) || isPlainEscape(css, at)) {
            at += css.charAt(at) == '\\' ? 1 : 0;
            name.append(css.charAt(at++));
        }
        return at;
    }

    /** Whether a backslash here stands before a character that means itself, as in {@code md\:flex}. */
    private static boolean isPlainEscape(String css, int at) {
        return css.charAt(at) == '\\' && css.charAt(at + 1) > ' ' && Character.digit(css.charAt(at + 1), 16) < 0;
    }
}
