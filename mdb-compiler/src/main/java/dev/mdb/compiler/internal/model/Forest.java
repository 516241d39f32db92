package dev.mdb.compiler.internal.model;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Boosted decision trees of one depth, each stored as a complete binary tree in breadth-first order from index 1. A
 * walk takes no branch, so the processor overlaps the walks of several leaves.
 */
public final class Forest {
    /** The margin that stands for odds of e to 1. */
    public static final int UNIT = 4096;

    private final int depth;
    private final int width;
    private final int[] features;
    private final int[] thresholds;
    private final int[] margins;

    /**
     * Creates a forest. Each array has {@code 2^depth} entries for each tree.
     *
     * @param width the number of features that it was trained on
     * @param thresholds the least value that goes to the right
     */
    public Forest(int depth, int width, int[] features, int[] thresholds, int[] margins) {
        this.depth = depth;
        this.width = width;
        this.features = features.clone();
        this.thresholds = thresholds.clone();
        this.margins = margins.clone();
    }

    /** Returns each row's chance, in thousandths. */
    public int[] chances(Table table) {
        if (table.rows() > 0 && table.width() != width) {
            throw new IllegalStateException(
                    "The model has " + width + " features and the code " + table.width() + "; retrain it");
        }
        int[] cells = table.cells();
        int[] chances = new int[table.rows()];
        int size = 1 << depth;
        int[] sums = new int[chances.length];
        for (int tree = 0; tree < margins.length; tree += size) {
            for (int row = 0, start = 0; row < sums.length; row++, start += width) {
                int at = 1;
                while (at < size) {
                    at = 2 * at + 1 + ((cells[start + features[tree + at]] - thresholds[tree + at]) >> 31);
                }
                sums[row] += margins[tree + at - size];
            }
        }
        Arrays.setAll(chances, row -> (int) (1000 / (1 + StrictMath.exp(-(double) sums[row] / UNIT))));
        return chances;
    }

    void write(ByteBuffer out) {
        out.putInt(depth).putInt(width).putInt(margins.length);
        for (int i = 0; i < margins.length; i++) {
            out.put((byte) features[i]).putInt(thresholds[i]).putShort((short) margins[i]);
        }
    }

    static Forest read(ByteBuffer in) {
        int depth = in.getInt();
        int width = in.getInt();
        int[] features = new int[in.getInt()];
        int[] thresholds = new int[features.length];
        int[] margins = new int[features.length];
        for (int i = 0; i < features.length; i++) {
            features[i] = Byte.toUnsignedInt(in.get());
            thresholds[i] = in.getInt();
            margins[i] = in.getShort();
        }
        return new Forest(depth, width, features, thresholds, margins);
    }
}
