package dev.mdb.reader;

import dev.mdb.Document;
import dev.mdb.MdbException;
import java.util.Objects;

/** What the reader says when there is nothing to read. */
final class Advice {
    private static final String OPEN = "- `O` opens the page in your browser";
    private static final String RETRY = "- `r` tries again";
    private static final String BACK = "- `H` goes back, and `:` goes somewhere else";

    private Advice() {}

    /** Returns the advice for a wall or an app, as a markdown list. */
    static String on(Document document, boolean privateMode) {
        String signIn = privateMode
                ? "- `--private` is on, so the site saw none of your cookies"
                : "- To read it signed in, start mdb with `--cookies FILE`, `--profile-dir DIR` or `--attach`";
        String first = document.manifest()
                .wall()
                .map(wall -> switch (wall) {
                    case LOGIN, PAYWALL -> signIn;
                    case CHALLENGE, ACCESS_DENIED ->
                        "- With `--headed --profile-dir DIR`, mdb shows a window in which you can answer the site";
                    case RATE_LIMIT -> "- Wait a while; then `r` tries again";
                    default -> RETRY;
                })
                .orElse("- If its text comes late, start mdb with `--wait SELECTOR`");
        return String.join("\n", first, OPEN, BACK);
    }

    static Page failure(Destination destination, Throwable failure) {
        String problem = failure instanceof MdbException known
                ? Markdown.sentence(known.problem()) + " " + Markdown.sentence(known.remedy())
                : Markdown.sentence(line(failure));
        String keys = destination.address().matches("https?:.*")
                ? String.join("\n", RETRY, OPEN + ", and `d` downloads it", BACK)
                : String.join("\n", RETRY, BACK);
        String markdown = String.join(
                "\n\n", "# This page did not load", Markdown.text(destination.label()), "> " + problem, keys);
        return Page.of("This page did not load", destination.address(), markdown);
    }

    /** Returns one line for anything that work can throw. */
    static String line(Throwable failure) {
        if (failure instanceof MdbException known) {
            return known.problem() + "; " + known.remedy();
        }
        if (failure instanceof OutOfMemoryError || failure instanceof StackOverflowError) {
            return "this is too large or too deeply nested to show; try --raw";
        }
        return Objects.requireNonNullElse(failure.getMessage(), "internal error, " + failure);
    }
}
