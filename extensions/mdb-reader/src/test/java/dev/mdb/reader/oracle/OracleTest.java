package dev.mdb.reader.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Environment;
import dev.mdb.markdown.MarkdownParser;
import dev.mdb.reader.Desk;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Uses the real browser and the real tesseract. */
class OracleTest {
    private static final String LOST = "The water then runs fastest at half tide, when a quarter of the whole range"
            + " comes in within a single hour, and the causeway is covered before most walkers expect it.";
    private static final String INVENTED = "Dolphins were counted from the lighthouse gallery every Thursday evening.";
    private static final String HTML = """
            <title>Tides</title><body style="font: 16px sans-serif; max-width: 640px">
            <nav><a href=/a>Harbour office</a> <a href=/b>Berths and moorings</a></nav>
            <article><h1>The rule of twelfths</h1>
            <p>A tide table gives the times of high and low water, and says nothing about the hours between them.
            <p>%s
            <p hidden>%s
            <p>The water takes about six hours to rise, and the whole range can be shared out in twelve parts.
            <button>Send this article to a friend</button></article>""".formatted(LOST, LOST);

    @Test
    void itPassesACorrectDocumentAndCatchesAParagraphThatWentAndOneThatCame() {
        CaptureOptions options = CaptureOptions.builder()
                .screenshot(true)
                .offline(true)
                .timeout(Duration.ofMinutes(5))
                .build();
        Bundle bundle;
        Document correct;
        try (Mdb mdb = Mdb.create()) {
            bundle = mdb.capture(Target.html(HTML, Desk.SITE + "/"), options);
            correct = mdb.compile(bundle);
        }
        Environment user = Environment.ofThisProcess();
        assertThat(correct.body()).containsOnlyOnce(LOST).doesNotContain("to a friend");
        assertThat(new Oracle(bundle, correct, user).byOcr("eng"))
                .contains("for a reason\n\nNothing.")
                .endsWith("not on screen\n\nNothing.");

        Document faulty = Document.builder(correct.manifest(), correct.body().replace(LOST, INVENTED))
                .omissions(correct.omissions())
                .build();
        String report = new Oracle(bundle, MarkdownParser.ensureTree(faulty), user).byOcr("eng");
        assertThat(report.lines().filter(line -> line.startsWith("- "))).hasSize(2);
        assertThat(report)
                .containsSubsequence("for a reason", "fastest at half tide", "walkers", "not on screen", INVENTED);
    }
}
