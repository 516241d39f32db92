package dev.mdb.reader.assistant;

import dev.mdb.Document;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.system.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Everything that mdb asks an assistant. */
public final class Questions {
    static final String REMEDY = "install Claude Code, or set MDBROWSE_ASSISTANT to a command that answers a prompt";
    private static final Duration DEADLINE = Duration.ofMinutes(3);
    private static final Duration JUDGE_DEADLINE = Duration.ofMinutes(5);

    private Questions() {}

    public static Assistant.Question summary(Page page) {
        return on(
                page,
                "Summarise this web page in its own language, in markdown with no title: one short paragraph,"
                        + " then its main points as a list.");
    }

    public static Assistant.Question about(Page page, String question) {
        return on(
                page,
                "Answer this question from the web page below, in markdown with no title. If the page does not"
                        + " say, say so.\n\nQuestion: " + question);
    }

    static Assistant.Question digest(String changes, int days) {
        String task = "Below is what changed on some watched web pages in the last " + days + " days. A line with"
                + " \"-\" went, and one with \"+\" came. Tell briefly, in markdown, what happened on each page, with"
                + " what matters most first.";
        return new Assistant.Question(task, changes, Optional.empty(), DEADLINE);
    }

    public static Assistant.Question verdict(Document document, Path screenshot) {
        String task = "The screenshot shows a web page from the top down, perhaps in parts and not to its end. Its"
                + " images were not loaded. The material below is markdown that was made from the page, which was"
                + " classed as \"" + document.shape().id() + "\" (of article, feed, page, app and wall). Navigation"
                + " may have been moved to the end, and banners and adverts left out, on purpose. Judge how faithful"
                + " the markdown is. Answer in exactly these lines:\n\nscore: N/10\nshape: whether the class is right\n"
                + "missing: content that is on the page but not in the markdown\nmangled: content that is garbled\n"
                + "misordered: content that is out of order\nverdict: one sentence";
        return new Assistant.Question(task, document.body(), Optional.of(screenshot), JUDGE_DEADLINE);
    }

    /** Returns an answer, which must not be empty. */
    static String said(String output, String remedy) {
        if (output.isBlank()) {
            throw Program.failure("the assistant gave no answer", remedy, null);
        }
        return output.replaceAll("\033\\[[0-9;?]*[A-Za-z]", "")
                .replace("\r\n", "\n")
                .strip();
    }

    private static Assistant.Question on(Page page, String task) {
        return new Assistant.Question(task, page.address() + "\n\n" + page.markdown(), Optional.empty(), DEADLINE);
    }
}
