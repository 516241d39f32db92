package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.data.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds formulas that stand in the text as TeX, since the script that would have drawn them did not run. */
final class RawTex {
    private static final Pattern DELIMITED = Pattern.compile(
            "\\$\\$([^$]{1,2000})\\$\\$|\\\\\\[(.{1,2000}?)\\\\]|\\\\\\((.{1,1000}?)\\\\\\)|(?<![\\w$\\\\])\\$(?! )([^$]{1,500})(?<! )\\$(?![\\w$])|(\\\\begin\\{(equation|align|gather|multline)\\*?}.{1,4000}?\\\\end\\{\\6\\*?})");
    private static final Pattern TEX = WordList.TEX_COMMANDS.pattern("\\\\", "(?![a-zA-Z])|[\\w)}][_^]\\{");
    private static final Pattern WEAK_TEX = Pattern.compile("[\\w)}]\\^\\w");

    private RawTex() {}

    /** Whether the text has a command or a script in braces, which prose, paths and prices do not. */
    static boolean isTex(String text) {
        return (text.indexOf('\\') >= 0 || text.indexOf('{') >= 0)
                && TEX.matcher(text).find();
    }

    /** Returns the leaves with their TeX as formulas. On a page that has any, what is only delimited like TeX counts too. */
    static List<Leaf> read(List<Leaf> leaves) {
        boolean[] candidates = new boolean[leaves.size()];
        boolean any = false;
        boolean sure = false;
        for (int i = 0; i < candidates.length; i++) {
            Leaf leaf = leaves.get(i);
            for (Span span : leaf.kind() == Leaf.Kind.CODE ? List.<Span>of() : leaf.spans()) {
                if (mayHoldTex(span)) {
                    candidates[i] = true;
                    any = true;
                    sure = sure || DELIMITED.matcher(span.text()).results().anyMatch(found -> isTex(found.group()));
                }
            }
        }
        if (!any) {
            return leaves;
        }
        List<Leaf> read = new ArrayList<>(leaves);
        for (int i = 0; i < candidates.length; i++) {
            if (candidates[i]) {
                read.set(i, read(leaves.get(i), sure));
            }
        }
        return read;
    }

    private static boolean mayHoldTex(Span span) {
        return span.kind() == Span.Kind.TEXT
                && !span.is(Span.CODE)
                && (span.text().indexOf('\\') >= 0 || hasTwoDollars(span.text()));
    }

    private static boolean hasTwoDollars(String text) {
        int first = text.indexOf('$');
        return first >= 0 && text.indexOf('$', first + 1) >= 0;
    }

    private static Leaf read(Leaf leaf, boolean pageHasTex) {
        Leaf read = leaf.withEachLine(spans ->
                spans.stream().flatMap(span -> split(span, pageHasTex).stream()).toList());
        String text = leaf.text();
        boolean displayed = leaf.kind() == Leaf.Kind.PARAGRAPH
                && read.spans().size() == 1
                && read.spans().get(0).kind() == Span.Kind.MATH
                && (text.startsWith("$$") || text.startsWith("\\[") || text.startsWith("\\begin"));
        return displayed ? Leaf.of(Leaf.Kind.FORMULA, read.spans(), leaf.container(), leaf.origin()) : read;
    }

    private static List<Span> split(Span span, boolean pageHasTex) {
        if (!mayHoldTex(span)) {
            return List.of(span);
        }
        List<Span> parts = new ArrayList<>();
        String text = span.text();
        int copied = 0;
        for (Matcher found = DELIMITED.matcher(text); found.find(); ) {
            int group = IntStream.rangeClosed(1, 5)
                    .filter(i -> found.group(i) != null)
                    .findFirst()
                    .orElseThrow();
            String tex = found.group(group).strip();
            boolean singleDollars = group == 4;
            boolean likely = singleDollars
                    ? pageHasTex && !tex.isEmpty() && Character.isLetter(tex.charAt(0))
                    : pageHasTex || WEAK_TEX.matcher(tex).find();
            if (!tex.isEmpty() && (isTex(tex) || likely)) {
                if (found.start() > copied) {
                    parts.add(span.withText(text.substring(copied, found.start())));
                }
                parts.add(new Span(Span.Kind.MATH, tex, span.style(), span.anchor(), "", span.first(), span.last()));
                copied = found.end();
            }
        }
        if (copied < text.length()) {
            parts.add(span.withText(text.substring(copied)));
        }
        return parts;
    }
}
