package dev.mdb.compiler.internal.model;

import java.util.Arrays;

/** The features of one leaf, written in a fixed order. Changing that order, or any meaning, calls for retraining. */
final class Row {
    /** Stands for a feature that does not apply, below every real value. */
    static final int ABSENT = -(1 << 24);

    private static final int MAX_WIDTH = 256;

    final int[] values = new int[MAX_WIDTH];
    int width;

    void put(long value) {
        values[width++] = (int) Math.max(ABSENT, Math.min(-ABSENT, value));
    }

    void put(boolean value) {
        values[width++] = value ? 1 : 0;
    }

    /** Writes a ratio in thousandths. */
    void share(long part, long whole) {
        put(whole == 0 ? 0 : 1000 * part / whole);
    }

    void mean(long sum, long count) {
        put(count == 0 ? 0 : sum / count);
    }

    void absent(int features) {
        Arrays.fill(values, width, width + features, ABSENT);
        width += features;
    }
}
