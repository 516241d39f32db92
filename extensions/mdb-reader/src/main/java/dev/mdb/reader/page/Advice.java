package dev.mdb.reader.page;

import static dev.mdb.reader.page.Nodes.code;
import static dev.mdb.reader.page.Nodes.list;
import static dev.mdb.reader.page.Nodes.text;

import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.Paragraph;
import dev.mdb.tree.Quote;
import java.util.List;
import java.util.Objects;

/** What the reader says when there is nothing to read. */
public final class Advice {
    private static final Paragraph RETRY = Nodes.line(code("r"), text(" tries again"));
    private static final Paragraph BACK =
            Nodes.line(code("H"), text(" goes back, and "), code(":"), text(" goes somewhere else"));
    private static final String OPENS = " opens the page in your browser";

    private Advice() {}

    /** Returns the advice for a wall or an app. */
    static ListBlock on(Document document, boolean privateMode) {
        Paragraph signIn = privateMode
                ? Nodes.line(code("--private"), text(" is on, so the site saw none of your cookies"))
                : Nodes.line(
                        text("To read it signed in, start mdb with "),
                        code("--cookies FILE"),
                        text(", "),
                        code("--profile-dir DIR"),
                        text(" or "),
                        code("--attach"));
        Paragraph first = document.manifest()
                .wall()
                .map(wall -> switch (wall) {
                    case LOGIN, PAYWALL -> signIn;
                    case CHALLENGE, ACCESS_DENIED ->
                        Nodes.line(
                                text("With "),
                                code("--headed --profile-dir DIR"),
                                text(", mdb shows a window in which you can answer the site"));
                    case RATE_LIMIT -> Nodes.line(text("Wait a while; then "), code("r"), text(" tries again"));
                    default -> RETRY;
                })
                .orElse(Nodes.line(text("If its text comes late, start mdb with "), code("--wait SELECTOR")));
        return list(List.of(first, Nodes.line(code("O"), text(OPENS)), BACK));
    }

    public static List<BlockNode> onGettingAnAssistant() {
        return List.of(
                Paragraph.of("Summaries and answers come from a command on your machine, and mdb found none. Either:"),
                list(List.of(
                        Nodes.line(
                                text("Install Claude Code, so that "),
                                code("claude"),
                                text(" is on your "),
                                code("PATH"),
                                text(", and sign in.")),
                        Nodes.line(
                                text("Set "),
                                code("MDBROWSE_ASSISTANT"),
                                text(" to any command that reads a prompt on standard input and prints the answer.")))),
                Nodes.line(
                        text("A page is sent to it only when you press "),
                        code("S"),
                        text(" or "),
                        code("a"),
                        text(". "),
                        code("H"),
                        text(" goes back.")));
    }

    public static Page failure(Destination destination, Throwable failure) {
        Quote problem = failure instanceof MdbException known
                ? Nodes.notice(known.problem(), known.remedy())
                : Nodes.notice(line(failure));
        List<Paragraph> keys = destination.address().matches("https?:.*")
                ? List.of(RETRY, Nodes.line(code("O"), text(OPENS + ", and "), code("d"), text(" downloads it")), BACK)
                : List.of(RETRY, BACK);
        return Page.written(
                "This page did not load",
                destination.address(),
                List.of(Nodes.line(text(destination.label())), problem, list(keys)));
    }

    /** Returns one line for anything that work can throw. */
    public static String line(Throwable failure) {
        if (failure instanceof MdbException known) {
            return known.problem() + "; " + known.remedy();
        }
        if (failure instanceof OutOfMemoryError || failure instanceof StackOverflowError) {
            return "this is too large or too deeply nested to show; try --raw";
        }
        return Objects.requireNonNullElse(failure.getMessage(), "internal error, " + failure);
    }
}
