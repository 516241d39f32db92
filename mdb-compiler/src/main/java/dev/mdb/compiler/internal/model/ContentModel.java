package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.facts.Page;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/**
 * The trained model: lexicons, a forest that judges each leaf, and one that judges it again beside its company.
 *
 * @param lexicons one for each {@link Lexicon.Subject}, in that order
 */
public record ContentModel(List<Lexicon> lexicons, Forest first, Forest second) {
    private static final int MAX_BYTES = 1_000_000;

    /** The model in the jar. */
    public static ContentModel packed() {
        return ModelResource.MODEL;
    }

    /** Returns each leaf's chance of being main content, in thousandths. */
    public int[] chances(Page page) {
        Survey survey = new Survey(page);
        Table table = Features.first(survey, lexicons);
        int[] chances = new int[page.size()];
        first.judge(table, survey.allLeaves(), chances);
        second.judge(table, Features.addSecond(survey, table, chances), chances);
        return chances;
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(MAX_BYTES);
        lexicons.forEach(lexicon -> lexicon.write(out));
        first.write(out);
        second.write(out);
        byte[] bytes = new byte[out.flip().remaining()];
        out.get(bytes);
        return bytes;
    }

    public static ContentModel fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<Lexicon> lexicons = Stream.of(Lexicon.Subject.values())
                .map(subject -> Lexicon.read(subject, in))
                .toList();
        return new ContentModel(lexicons, Forest.read(in), Forest.read(in));
    }
}
