package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.facts.Page;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/**
 * The trained model: lexicons, a forest that judges each leaf, and one that judges it again beside its company.
 *
 * @param lexicons one for each {@link Lexicon.Subject}, in that order
 */
public record ContentModel(List<Lexicon> lexicons, Forest first, Forest second) {
    private static final int MAX_BYTES = 1_000_000;
    // Further leaves in doubt have their features worked out twice, which costs less than the memory to keep them all.
    private static final int MOST_ROWS = 16_384;

    /** The model in the jar. */
    public static ContentModel packed() {
        return ModelResource.MODEL;
    }

    /** Returns each leaf's chance of being main content, in thousandths. */
    public int[] chances(Page page) {
        Features features = new Features(new Survey(page), lexicons);
        int[] chances = new int[page.size()];
        List<Row> open = new ArrayList<>();
        Row spare = new Row();
        for (int leaf = 0; leaf < chances.length; leaf++) {
            chances[leaf] = features.isJudged(leaf) ? first.judge(features.first(leaf, spare)) : 0;
            if (Features.isOpen(chances[leaf]) && open.size() < MOST_ROWS) {
                open.add(spare);
                spare = new Row();
            }
        }
        ObjIntConsumer<Row> company = features.second(chances);
        int next = 0;
        for (int leaf = 0; leaf < chances.length; leaf++) {
            if (Features.isOpen(chances[leaf])) {
                Row row = next < open.size() ? open.get(next++) : features.first(leaf, spare);
                company.accept(row, leaf);
                chances[leaf] = second.judge(row);
            }
        }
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
