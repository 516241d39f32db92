package dev.mdb;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a page says about itself, in its meta tags, JSON-LD and byline. Immutable. */
public final class Metadata {
    private final @Nullable String author;
    private final @Nullable String published;
    private final @Nullable String site;
    private final @Nullable String language;
    private final @Nullable String canonicalUrl;
    private final @Nullable String description;

    private Metadata(Builder builder) {
        this.author = builder.author;
        this.published = builder.published;
        this.site = builder.site;
        this.language = builder.language;
        this.canonicalUrl = builder.canonicalUrl;
        this.description = builder.description;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** The author, or several joined by commas. */
    public Optional<String> author() {
        return Optional.ofNullable(author);
    }

    /** The day of publication as {@code yyyy-MM-dd}, in the time zone that the page used. */
    public Optional<String> published() {
        return Optional.ofNullable(published);
    }

    /** The name of the site or publisher. */
    public Optional<String> site() {
        return Optional.ofNullable(site);
    }

    /** The declared language, such as {@code en-GB}. */
    public Optional<String> language() {
        return Optional.ofNullable(language);
    }

    /** The address that the page prefers. */
    public Optional<String> canonicalUrl() {
        return Optional.ofNullable(canonicalUrl);
    }

    /** The page's own summary. */
    public Optional<String> description() {
        return Optional.ofNullable(description);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Metadata that
                && Objects.equals(author, that.author)
                && Objects.equals(published, that.published)
                && Objects.equals(site, that.site)
                && Objects.equals(language, that.language)
                && Objects.equals(canonicalUrl, that.canonicalUrl)
                && Objects.equals(description, that.description);
    }

    @Override
    public int hashCode() {
        return Objects.hash(author, published, site, language, canonicalUrl, description);
    }

    @Override
    public String toString() {
        return "Metadata[author=" + author + ", published=" + published + ", site=" + site + ", language=" + language
                + ", canonicalUrl=" + canonicalUrl + ", description=" + description + "]";
    }

    /** Builds {@link Metadata} values. Not thread-safe. */
    public static final class Builder {
        private @Nullable String author;
        private @Nullable String published;
        private @Nullable String site;
        private @Nullable String language;
        private @Nullable String canonicalUrl;
        private @Nullable String description;

        private Builder() {}

        /** Sets {@link Metadata#author()}. */
        public Builder author(@Nullable String author) {
            this.author = author;
            return this;
        }

        /** Sets {@link Metadata#published()}. */
        public Builder published(@Nullable String published) {
            this.published = published;
            return this;
        }

        /** Sets {@link Metadata#site()}. */
        public Builder site(@Nullable String site) {
            this.site = site;
            return this;
        }

        /** Sets {@link Metadata#language()}. */
        public Builder language(@Nullable String language) {
            this.language = language;
            return this;
        }

        /** Sets {@link Metadata#canonicalUrl()}. */
        public Builder canonicalUrl(@Nullable String canonicalUrl) {
            this.canonicalUrl = canonicalUrl;
            return this;
        }

        /** Sets {@link Metadata#description()}. */
        public Builder description(@Nullable String description) {
            this.description = description;
            return this;
        }

        /** Returns the immutable value. */
        public Metadata build() {
            return new Metadata(this);
        }
    }
}
