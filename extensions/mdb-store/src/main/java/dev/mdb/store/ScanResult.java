package dev.mdb.store;

import dev.mdb.MdbException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a scan found for one watch. Immutable. */
public final class ScanResult {
    static final int SAMPLE_LINES = 24;
    static final int SAMPLE_WIDTH = 160;

    /** The outcomes of a scan. Later releases may add constants. */
    public enum Status {
        /** The text is as it was, or a new {@linkplain ScanResult#baseline() baseline} was set. */
        OK,
        /** The text has changed, and the new snapshot is committed. */
        CHANGED,
        /** The page could not be read, and the last snapshot stands. */
        ERROR;

        /** The name in JSON and on the command line. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final String name;
    private final String url;
    private final Status status;
    private final Instant checked;
    private final String detail;
    private final List<String> sample;

    private ScanResult(String name, String url, Status status, Instant checked, String detail, List<String> sample) {
        this.name = name;
        this.url = url;
        this.status = status;
        this.checked = checked;
        this.detail = detail;
        this.sample = List.copyOf(sample.subList(0, Math.min(sample.size(), SAMPLE_LINES)));
    }

    static ScanResult unchanged(Watch watch, Instant checked) {
        return new ScanResult(watch.name(), watch.url(), Status.OK, checked, "", List.of());
    }

    static ScanResult newBaseline(Watch watch, Instant checked, String why) {
        return new ScanResult(watch.name(), watch.url(), Status.OK, checked, why, List.of());
    }

    static ScanResult changed(Watch watch, Instant checked, String stat, List<String> lines) {
        return new ScanResult(watch.name(), watch.url(), Status.CHANGED, checked, stat, lines);
    }

    static ScanResult failed(String name, String url, MdbException failure) {
        return new ScanResult(name, url, Status.ERROR, Instant.now(), String.valueOf(failure.getMessage()), List.of());
    }

    /** The watch's name. */
    public String name() {
        return name;
    }

    /** The watch's address; empty if its entry is malformed. */
    public String url() {
        return url;
    }

    /** The outcome. */
    public Status status() {
        return status;
    }

    /** When the scan ended. */
    public Instant checked() {
        return checked;
    }

    /** If the page could not be compared, so that the scan set a new baseline: a phrase that says why. */
    public Optional<String> baseline() {
        return detail(Status.OK);
    }

    /** For a change, git's one-line summary of the commit. */
    public Optional<String> stat() {
        return detail(Status.CHANGED);
    }

    /** For a change, up to 24 lines of up to 160 characters: visible text that went ("-") or came ("+"). */
    public List<String> diffSample() {
        return sample;
    }

    /** For an error, the cause and the remedy. */
    public Optional<String> error() {
        return detail(Status.ERROR);
    }

    /**
     * Returns {@code {name, status, url, checked}}, with {@code stat} and {@code diff_sample}, {@code error} or
     * {@code baseline} where they apply.
     */
    public String toJson() {
        return Json.object(out -> {
            out.writeStringField("name", name);
            out.writeStringField("status", status.id());
            out.writeStringField("url", url);
            out.writeStringField("checked", LocalTimes.format(checked));
            if (status == Status.CHANGED) {
                out.writeStringField("stat", detail);
                out.writeFieldName("diff_sample");
                out.writeArray(sample.toArray(String[]::new), 0, sample.size());
            } else if (!detail.isEmpty()) {
                out.writeStringField(status == Status.ERROR ? "error" : "baseline", detail);
            }
        });
    }

    private Optional<String> detail(Status of) {
        return status == of && !detail.isEmpty() ? Optional.of(detail) : Optional.empty();
    }

    @Override
    public String toString() {
        return "ScanResult[" + name + ", " + status.id() + (detail.isEmpty() ? "" : ", " + detail) + "]";
    }
}
