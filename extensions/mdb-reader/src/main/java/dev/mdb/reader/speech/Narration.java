package dev.mdb.reader.speech;

import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Item;
import dev.mdb.reader.text.Passage;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import dev.mdb.reader.text.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What of a page is said, and the pauses between. Addresses, code and formulas are left out. */
final class Narration {
    private static final int SECTION_MILLIS = 700;
    private static final int ITEM_MILLIS = 400;
    private static final int PARAGRAPH_MILLIS = 300;
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)\\b(?:(?:https?|ftp|file)://|mailto:|www\\.)\\S*[^\\s.,;:!?)]");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    /** Words, and the silence before them. */
    record Utterance(int pauseMillis, String words) {}

    private Narration() {}

    /** Returns the passages from the one at this offset to the end. */
    static List<Utterance> of(Prose prose, int offset) {
        List<Utterance> all = new ArrayList<>();
        boolean afterHeading = false;
        for (Passage passage : prose.passages()) {
            boolean heading = passage.kind() == Passage.Kind.HEADING;
            int pause = passage.kind() == Passage.Kind.PARAGRAPH ? PARAGRAPH_MILLIS : ITEM_MILLIS;
            for (String words : passage.span().end() < offset ? List.<String>of() : lines(prose, passage)) {
                if (words.codePoints().anyMatch(Character::isLetterOrDigit)) {
                    all.add(new Utterance(heading || afterHeading ? SECTION_MILLIS : pause, words));
                    afterHeading = heading;
                }
            }
        }
        return all;
    }

    static Utterance of(Prose prose, Item item) {
        if (item.box() != null) {
            return new Utterance(0, "search field, " + Cells.clean(item.box().label()));
        }
        String words = withoutAddresses(prose.text(item.span()));
        return new Utterance(0, item.link().isEmpty() ? words : "link, " + words);
    }

    private static List<String> lines(Prose prose, Passage passage) {
        return switch (passage.kind()) {
            case CODE, RULE, FIELD -> List.of();
            case HEADING, PARAGRAPH, LIST_ITEM -> List.of(words(prose, passage.span()));
            case TABLE ->
                passage.grid().rows().stream()
                        .map(row -> row.stream()
                                .map(cell -> words(prose, cell))
                                .filter(cell -> !cell.isEmpty())
                                .collect(Collectors.joining(", ")))
                        .toList();
        };
    }

    /** Code that is a single plain word stays, since the sentence around it would not stand without it. */
    private static String words(Prose prose, Span span) {
        String text = prose.textWithout(span, Style.FORMULA | Style.IMAGE | Style.ADDED);
        StringBuilder words = new StringBuilder();
        for (int start = 0, end = 0; start < text.length(); start = end) {
            boolean code = isCode(prose, span.start() + start);
            while (end < text.length() && isCode(prose, span.start() + end) == code) {
                end++;
            }
            String piece = text.substring(start, end);
            words.append(!code || WORD.matcher(piece).matches() ? piece : " ");
        }
        return withoutAddresses(words.toString());
    }

    private static boolean isCode(Prose prose, int offset) {
        return Style.has(prose.styles().charAt(offset), Style.CODE);
    }

    private static String withoutAddresses(String text) {
        return ADDRESS.matcher(text).replaceAll("").replaceAll("\\s+", " ").strip();
    }
}
