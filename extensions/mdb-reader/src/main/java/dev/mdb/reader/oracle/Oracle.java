package dev.mdb.reader.oracle;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.Omission;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.engine.Environment;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.reader.assistant.Questions;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.page.Nodes;
import dev.mdb.reader.system.Program;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Passage;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.ProseBuilder;
import dev.mdb.reader.text.Style;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.Paragraph;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Judges a document against the screenshot of the page that it was made from. */
public final class Oracle {
    private static final String ENGLISH = "eng";
    private static final int LEAST_CONFIDENCE = 75;
    private static final int SHORTEST_MISSING = 8;
    private static final int SHORTEST_UNSEEN = 24;
    private static final int FEW_WORDS = 40;
    private static final double FOUND = 0.5;
    private static final double SEEN = 0.3;
    private static final int LINE_DISTANCE = 45;
    private static final int LONGEST_EXCERPT = 400;

    private final Bundle bundle;
    private final Document document;
    private final Environment environment;

    /** Prepares to judge. The bundle must have a screenshot. */
    public Oracle(Bundle bundle, Document document, Environment environment) {
        this.bundle = bundle;
        this.document = document;
        this.environment = environment;
    }

    /** Returns why text cannot be read from a screenshot here, and the remedy; empty if it can. */
    public static Optional<String> obstacleToOcr(Environment environment) {
        return Program.find("tesseract", environment).isPresent()
                ? Optional.empty()
                : Optional.of("tesseract was not found; " + Ocr.REMEDY);
    }

    /**
     * Reads the screenshot by OCR, and returns the differences as sections of markdown.
     *
     * @param languages tesseract's names for the page's languages, such as {@code eng+jpn}
     */
    public String byOcr(String languages) {
        BufferedImage picture =
                Pictures.decode(bundle.screenshot().orElseThrow().png(), Integer.MAX_VALUE);
        List<Ocr.Sighting> lines = Ocr.read(picture, languages, environment);
        Prose prose = ProseBuilder.build(document.tree(), List.of());
        Phrases onScreen = new Phrases(lines.stream().map(Ocr.Sighting::text).collect(Collectors.joining(" ")));
        NavigableMap<Integer, Block> blocks = new TreeMap<>();
        document.blocks().forEach(block -> blocks.put(block.start(), block));

        List<String> unseen = new ArrayList<>();
        int compared = 0;
        int skipped = 0;
        for (Passage passage : prose.passages()) {
            String text = prose.textWithout(passage.span(), Style.IMAGE | Style.FORMULA | Style.ADDED);
            Optional<Block> block =
                    Optional.ofNullable(blocks.floorEntry(passage.source())).map(Map.Entry::getValue);
            boolean addedByCompiler = block.filter(made -> made.firstNode() < 0).isPresent();
            if (Phrases.weight(text) < SHORTEST_UNSEEN || addedByCompiler) {
                continue;
            }
            boolean seen = onScreen.share(text) >= SEEN;
            boolean belowPicture = block.flatMap(Block::box)
                    .filter(box -> box.y() + box.height() > picture.getHeight())
                    .isPresent();
            if (!seen && (belowPicture || (languages.equals(ENGLISH) && !isLatin(text)))) {
                skipped++;
                continue;
            }
            compared++;
            if (!seen) {
                unseen.add(excerpt(text));
            }
        }
        String unchecked = skipped == 0
                ? ""
                : " Not compared, being below the screenshot or in a script that needs --ocr-language: " + skipped
                        + ".";
        return "Lines read from the screenshot: " + lines.size() + ". Passages compared: " + compared + "." + unchecked
                + section("On screen, but neither emitted nor dropped for a reason", missing(lines, prose))
                + section("Emitted, but not on screen", unseen);
    }

    /** Returns the assistant's scored report, as a section of markdown. */
    public String byAssistant(Assistant assistant, Path screenshot) {
        Assistant.Question question = Questions.verdict(document, screenshot);
        return "## The assistant's report\n\n" + assistant.answer(question) + question.footnote();
    }

    /** Returns the report's title. */
    public String title() {
        return Nodes.markdown(List.of(Nodes.heading(1, "Fidelity of " + document.url())));
    }

    /** Returns a line that links a file. */
    public static String linkTo(String label, Path file) {
        return Nodes.markdown(List.of(
                Nodes.list(List.of(Nodes.line(Nodes.link(label, file.toUri().toString()))))));
    }

    /** Neighbouring lines make one finding, so that a lost paragraph is told once. */
    private List<String> missing(List<Ocr.Sighting> lines, Prose prose) {
        Phrases accounted = new Phrases(prose.text() + "\n" + dropped());
        List<Ocr.Sighting> found = new ArrayList<>();
        Ocr.Sighting previous = null;
        for (Ocr.Sighting line : lines) {
            int weight = Phrases.weight(line.text());
            boolean lost = line.confidence() >= LEAST_CONFIDENCE
                    && weight >= SHORTEST_MISSING
                    && accounted.share(line.text()) < FOUND
                    && !(weight < FEW_WORDS && accounted.hasEachWord(line.text()));
            if (lost && previous != null && Math.abs(line.top() - previous.top()) < LINE_DISTANCE) {
                Ocr.Sighting start = found.remove(found.size() - 1);
                found.add(new Ocr.Sighting(start.text() + " " + line.text(), start.top(), start.confidence()));
            } else if (lost) {
                found.add(line);
            }
            previous = lost ? line : null;
        }
        return found.stream()
                .map(line -> excerpt(line.text()) + " (at " + line.top() + " px)")
                .toList();
    }

    /** "Hidden" is no reason for text that is on the screen. What controls show is in their attributes. */
    private String dropped() {
        NodeTree tree = bundle.tree();
        StringBuilder text = new StringBuilder();
        for (Omission omission : document.omissions()) {
            if (omission.reason() != Omission.Reason.HIDDEN) {
                IntStream.rangeClosed(omission.firstNode(), omission.lastNode())
                        .forEach(node -> text.append(tree.text(node)));
            }
        }
        for (int node = 0; node < tree.size(); node++) {
            for (String name : List.of("placeholder", "value", "alt")) {
                tree.attribute(node, name).ifPresent(text::append);
            }
        }
        return text.toString();
    }

    private static boolean isLatin(String text) {
        long latin = text.codePoints()
                .filter(point -> Character.UnicodeScript.of(point) == Character.UnicodeScript.LATIN)
                .count();
        return 2 * latin >= text.codePoints().filter(Character::isLetter).count();
    }

    private static String excerpt(String text) {
        return Cells.cut(text.replaceAll("\\s+", " ").strip(), LONGEST_EXCERPT);
    }

    private static String section(String title, List<String> findings) {
        BlockNode body = findings.isEmpty()
                ? Paragraph.of("Nothing.")
                : Nodes.list(findings.stream()
                        .map(finding -> Nodes.line(Nodes.text(finding)))
                        .toList());
        return "\n\n" + Nodes.markdown(List.of(Nodes.heading(2, title), body));
    }
}
