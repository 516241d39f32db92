package dev.mdb.compiler.internal.content;

import dev.mdb.compiler.internal.dom.Texts;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Writes what follows {@code #} in an address: an id, or a text fragment that a browser searches for. */
public final class Fragments {
    public static final String TEXT = ":~:text=";

    // A browser finds words only within one block, and spaces that line code up are not searched as they are written.
    // The dash and the dot are what a feed's line puts between blocks.
    private static final Pattern RUN_END = Pattern.compile("\\s{2,}|[\\n\\t]| [—·] ");
    private static final Pattern PAGE = Pattern.compile("page=\\d+");
    private static final int LONGEST_QUOTE = 200;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Fragments() {}

    /** Parentheses are encoded too, so that the address can stand in a markdown link. */
    public static String id(String id) {
        return encode(id, "-._:,/@!$=+");
    }

    /** A page of a PDF, as viewers take it. */
    public static String page(String number) {
        return id("page=" + number);
    }

    public static boolean isPage(String fragment) {
        return PAGE.matcher(fragment).matches();
    }

    /** A text fragment. The words before and after it, which may be empty, tell it from others that read the same. */
    public static String text(String before, String words, String after) {
        return TEXT
                + (before.isEmpty() ? "" : encode(before, "._") + "-,")
                + encode(words, "._")
                + (after.isEmpty() ? "" : ",-" + encode(after, "._"));
    }

    /** The stretches of a leaf's text that the page shows with nothing else in between. */
    public static List<String> runs(Leaf leaf) {
        List<String> runs = new ArrayList<>();
        if (leaf.kind() == Leaf.Kind.TABLE) {
            leaf.rows().forEach(row -> row.forEach(cell -> addRuns(cell.spans(), runs)));
        } else {
            addRuns(leaf.spans(), runs);
        }
        return runs;
    }

    private static void addRuns(List<Span> spans, List<String> runs) {
        StringBuilder text = new StringBuilder();
        spans.forEach(span -> text.append(span.kind() == Span.Kind.TEXT ? span.text() : "\n"));
        for (String run : RUN_END.split(text, -1)) {
            if (!run.isBlank()) {
                runs.add(run.strip());
            }
        }
    }

    /** Up to this many words from the start of a run. A match must end where a word does, so no word is cut. */
    public static String firstWords(String run, int words) {
        int left = words;
        for (int i = 1; i < run.length(); i++) {
            char c = run.charAt(i);
            boolean unspacedStop = "。、，！？".indexOf(run.charAt(i - 1)) >= 0;
            if (unspacedStop || (Texts.isSpace(c) && (--left == 0 || i > LONGEST_QUOTE))) {
                return run.substring(0, i);
            }
        }
        return run.length() > 2 * LONGEST_QUOTE ? "" : run;
    }

    /** Up to this many words from the end of a run. */
    public static String lastWords(String run, int words) {
        if (run.isEmpty()) {
            return "";
        }
        int start = run.length();
        for (int i = 0; i < words && start > 0; i++) {
            start = run.lastIndexOf(' ', start - 1);
        }
        return run.length() - start > LONGEST_QUOTE
                ? ""
                : run.substring(start + 1).strip();
    }

    private static String encode(String text, String kept) {
        StringBuilder out = new StringBuilder();
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            char c = (char) (b & 0xff);
            if (Texts.isAsciiLetter(c) || Texts.isDigit(c) || kept.indexOf(c) >= 0) {
                out.append(c);
            } else {
                out.append('%').append(HEX.toHexDigits(b));
            }
        }
        return out.toString();
    }
}
