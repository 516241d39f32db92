package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.facts.Page;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The trained model: lexicons, a forest that judges each leaf, and one that judges it again beside its company.
 *
 * @param lexicons one for each {@link Lexicon.Subject}, in that order
 */
public record ContentModel(List<Lexicon> lexicons, Forest first, Forest second) {
    private static final int MAX_BYTES = 1_000_000;
    // A longer page has its features worked out twice, which costs less than the memory to keep them all.
    private static final int WINDOW = 4_096;

    /** The model in the jar. */
    public static ContentModel packed() {
        return ModelResource.MODEL;
    }

    /** Returns each leaf's chance of being main content, in thousandths. */
    public int[] chances(Page page) {
        Features features = new Features(new Survey(page), lexicons);
        int size = page.size();
        Table table = new Table(Math.min(size, WINDOW));
        int[] chances = new int[size];
        for (int from = 0; from < size; from += WINDOW) {
            int[] leaves = IntStream.range(from, Math.min(size, from + WINDOW)).toArray();
            features.fillFirst(table, leaves);
            first.judge(table, leaves, chances);
        }
        Consumer<int[]> fillSecond = features.secondFiller(table, chances);
        for (int from = 0; from < size; from += WINDOW) {
            int[] open = Features.open(
                    IntStream.range(from, Math.min(size, from + WINDOW)).toArray(), chances);
            if (size > WINDOW) {
                features.fillFirst(table, open);
            }
            fillSecond.accept(open);
            second.judge(table, open, chances);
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
