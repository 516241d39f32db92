package dev.mdb.store;

/** One result of {@link Archive#search}. Immutable. */
public final class SearchHit {
    private final ArchiveEntry entry;
    private final double score;
    private final String snippet;

    SearchHit(ArchiveEntry entry, double score, String snippet) {
        this.entry = entry;
        this.score = score;
        this.snippet = snippet;
    }

    /** The page that was found. */
    public ArchiveEntry entry() {
        return entry;
    }

    /** How well it matches. Higher is better; scores compare only within one search. */
    public double score() {
        return score;
    }

    /** The line of the page that matches best, as plain text of at most 240 characters. */
    public String snippet() {
        return snippet;
    }

    /** Returns {@code {path, title, source, retrieved, score, snippet}}. */
    public String toJson() {
        return Json.object(out -> {
            out.writeStringField("path", entry.path().toString());
            out.writeStringField("title", entry.title());
            out.writeStringField("source", entry.source());
            out.writeStringField("retrieved", entry.retrieved());
            out.writeNumberField("score", Math.round(score * 1000) / 1000.0);
            out.writeStringField("snippet", snippet);
        });
    }

    @Override
    public String toString() {
        return "SearchHit[" + entry.name() + ", score=" + score + "]";
    }
}
