package dev.mdb;

import dev.mdb.internal.Checks;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** How {@link Document#chunks(ChunkOptions)} cuts a document. Immutable. */
public final class ChunkOptions {
    private static final ChunkOptions DEFAULTS = builder().build();

    private final int maxSize;
    private final ToIntFunction<String> counter;

    private ChunkOptions(Builder builder) {
        this.maxSize = builder.maxSize;
        this.counter = builder.counter;
    }

    /** Returns the value with every setting at its default. */
    public static ChunkOptions defaults() {
        return DEFAULTS;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a builder that holds these values. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.maxSize = maxSize;
        builder.counter = counter;
        return builder;
    }

    /** The largest size of a chunk, in the units of {@link #counter()}. The default is 512. */
    public int maxSize() {
        return maxSize;
    }

    /**
     * Measures a text, typically with the embedding model's tokenizer. The default estimates tokens: one for four
     * ASCII characters, and one for each other character.
     */
    public ToIntFunction<String> counter() {
        return counter;
    }

    private static int estimateTokens(String text) {
        long quarters = text.codePoints().mapToLong(c -> c < 0x80 ? 1 : 4).sum();
        return (int) ((quarters + 3) / 4);
    }

    @Override
    public String toString() {
        return "ChunkOptions[maxSize=" + maxSize + "]";
    }

    /** Builds {@link ChunkOptions} values. Not thread-safe. */
    public static final class Builder {
        private int maxSize = 512;
        private ToIntFunction<String> counter = ChunkOptions::estimateTokens;

        private Builder() {}

        /**
         * Sets {@link ChunkOptions#maxSize()}.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder maxSize(int maxSize) {
            this.maxSize = Checks.positive(maxSize, "maxSize");
            return this;
        }

        /** Sets {@link ChunkOptions#counter()}. */
        public Builder counter(ToIntFunction<String> counter) {
            this.counter = Objects.requireNonNull(counter, "counter");
            return this;
        }

        /** Returns the immutable value. */
        public ChunkOptions build() {
            return new ChunkOptions(this);
        }
    }
}
