package dev.mdb;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a bundle is compiled. Immutable. */
public final class CompileOptions {
    private static final CompileOptions DEFAULTS = builder().build();

    private final Scope scope;
    private final LinkStyle links;
    private final ImageStyle images;

    private CompileOptions(Builder builder) {
        this.scope = builder.scope;
        this.links = builder.links;
        this.images = builder.images;
    }

    /** Returns the value with every setting at its default. */
    public static CompileOptions defaults() {
        return DEFAULTS;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a builder that holds these values. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.scope = scope;
        builder.links = links;
        builder.images = images;
        return builder;
    }

    /** How much of the page goes into the body. The default is {@link Scope#PAGE}. */
    public Scope scope() {
        return scope;
    }

    /** How links are written. The default is {@link LinkStyle#INLINE}. */
    public LinkStyle links() {
        return links;
    }

    /** How images are written. The default is {@link ImageStyle#KEEP}. */
    public ImageStyle images() {
        return images;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CompileOptions that
                && scope == that.scope
                && links == that.links
                && images == that.images;
    }

    @Override
    public int hashCode() {
        return Objects.hash(scope, links, images);
    }

    @Override
    public String toString() {
        return "CompileOptions[scope=" + scope + ", links=" + links + ", images=" + images + "]";
    }

    /** Builds {@link CompileOptions} values. Not thread-safe. */
    public static final class Builder {
        private Scope scope = Scope.PAGE;
        private LinkStyle links = LinkStyle.INLINE;
        private ImageStyle images = ImageStyle.KEEP;

        private Builder() {}

        /** Sets {@link CompileOptions#scope()}. */
        public Builder scope(Scope scope) {
            this.scope = Objects.requireNonNull(scope, "scope");
            return this;
        }

        /** Sets {@link CompileOptions#links()}. */
        public Builder links(LinkStyle links) {
            this.links = Objects.requireNonNull(links, "links");
            return this;
        }

        /** Sets {@link CompileOptions#images()}. */
        public Builder images(ImageStyle images) {
            this.images = Objects.requireNonNull(images, "images");
            return this;
        }

        /** Returns the immutable value. */
        public CompileOptions build() {
            return new CompileOptions(this);
        }
    }
}
