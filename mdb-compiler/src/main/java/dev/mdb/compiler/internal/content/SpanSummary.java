package dev.mdb.compiler.internal.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A summary of a leaf's spans. A dozen passes look for links, pictures or notes, and on a large page each walk through
 * all the spans would miss the processor's cache.
 *
 * @param kinds a bit for each {@link Span.Kind} that occurs
 * @param links how many links there are
 * @param length the characters of all texts, alternative ones too
 * @param italicLength how many of those are in italics
 * @param text the {@linkplain Span#textOf words}
 */
@SuppressWarnings("EnumOrdinal") // The numbers never leave one run.
public record SpanSummary(int kinds, int links, @Nullable Anchor lastLink, int length, int italicLength, String text) {
    static SpanSummary of(List<Span> spans) {
        int kinds = 0;
        int links = 0;
        Anchor last = null;
        int length = 0;
        int italic = 0;

        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            Anchor anchor = span.anchor();
            kinds |= 1 << span.kind().ordinal();
            if (anchor != null && !anchor.equals(last)) {
                links++;
                last = anchor;
            }
            length += span.text().length();
            italic += span.is(Span.ITALIC) ? span.text().length() : 0;
        }
        return new SpanSummary(kinds, links, last, length, italic, Span.textOf(spans));
    }

    boolean has(Span.Kind kind) {
        return (kinds & (1 << kind.ordinal())) != 0;
    }
}
