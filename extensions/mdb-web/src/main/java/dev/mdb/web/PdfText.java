package dev.mdb.web;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads the text of a PDF as paragraphs. A short one in type well above the usual size is a heading. */
final class PdfText extends PDFTextStripper {
    private static final double HEADING_SCALE = 1.15;
    private static final int LONGEST_HEADING = 160;
    private static final Pattern BROKEN_WORD = Pattern.compile("(?<=\\p{Ll})[-\\u00ad]\\n(?=\\p{Ll})");
    private static final Pattern UNFINISHED = Pattern.compile("[\\p{L},]$");
    private static final Pattern LEADER = Pattern.compile("(?: ?\\.){4,}+ ?\\w+$");
    private static final Pattern BULLET = Pattern.compile("[•▪◦‣]\\s*");

    private record Paragraph(String text, int size) {}

    private final long deadline;
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private final Map<Integer, Integer> charsBySize = new TreeMap<>();
    private int openSize;
    private boolean cutShort;

    private PdfText(Duration allowed) {
        deadline = System.nanoTime() + allowed.toNanos();
    }

    static void read(Resource resource, Duration allowed, Draft draft) {
        String url = resource.url();
        PdfText reader = new PdfText(allowed);
        try (PDDocument pdf = Loader.loadPDF(resource.bytes())) {
            if (!pdf.getCurrentAccessPermission().canExtractContent()) {
                throw refusal(url, "this PDF forbids copying its text", null);
            }
            reader.writeText(pdf, Writer.nullWriter());
            PDDocumentInformation about = pdf.getDocumentInformation();
            if (about.getTitle() != null && !about.getTitle().isBlank()) {
                draft.title(about.getTitle());
            }
            draft.meta("author", about.getAuthor());
        } catch (InvalidPasswordException e) {
            throw refusal(url, "this PDF needs a password", e);
        } catch (MdbException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw refusal(url, "this PDF is damaged (" + e.getMessage() + ")", e);
        }
        if (reader.paragraphs.isEmpty()) {
            throw refusal(url, "this PDF holds no text, so it may be a scan", null);
        }
        reader.writeTo(draft);
    }

    private static MdbException refusal(String url, String problem, @Nullable Throwable cause) {
        String remedy = url.startsWith("file:") ? "open it in a viewer" : "download it with 'mdb get'";
        return new MdbException(Kind.BAD_TARGET, url, problem, remedy, cause);
    }

    private void writeTo(Draft draft) {
        int usual = Collections.max(charsBySize.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        Predicate<Paragraph> isHeading = paragraph ->
                paragraph.size() >= usual * HEADING_SCALE && paragraph.text().length() <= LONGEST_HEADING;
        List<Integer> levels = paragraphs.stream()
                .filter(isHeading)
                .map(Paragraph::size)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        Element list = null;
        for (Paragraph paragraph : paragraphs) {
            Matcher bullet = BULLET.matcher(paragraph.text());
            if (bullet.lookingAt()) {
                list = list == null ? draft.body().appendElement("ul") : list;
                list.appendElement("li").text(paragraph.text().substring(bullet.end()));
            } else {
                list = null;
                String tag = isHeading.test(paragraph) ? "h" + Math.min(6, levels.indexOf(paragraph.size()) + 1) : "p";
                draft.body().appendElement(tag).text(paragraph.text());
            }
        }
        if (cutShort) {
            draft.partial();
        }
    }

    @Override
    public void processPage(PDPage page) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw Failures.interrupted(null);
        }
        cutShort |= !paragraphs.isEmpty() && System.nanoTime() - deadline > 0;
        if (!cutShort) {
            super.processPage(page);
            endParagraph();
        }
    }

    @Override
    protected void writeString(String text, List<TextPosition> glyphs) {
        int size = glyphs.stream()
                .mapToInt(glyph -> Math.round(Math.abs(glyph.getYScale())))
                .max()
                .orElse(openSize);
        boolean startsLine = open.isEmpty() || open.charAt(open.length() - 1) == '\n';
        boolean resized = Math.max(size, openSize) >= Math.min(size, openSize) * HEADING_SCALE;
        if (startsLine && (resized || BULLET.matcher(text).lookingAt())) {
            endParagraph();
        }
        openSize = open.isEmpty() ? size : openSize;
        charsBySize.merge(size, text.length(), Integer::sum);
        open.append(text);
    }

    @Override
    protected void writeWordSeparator() {
        open.append(' ');
    }

    @Override
    protected void writeLineSeparator() {
        // A line of a table of contents is a paragraph by itself.
        if (LEADER.matcher(open.substring(Math.max(0, open.length() - 24))).find()) {
            endParagraph();
        } else {
            open.append('\n');
        }
    }

    @Override
    protected void writeParagraphEnd() {
        endParagraph();
    }

    private void endParagraph() {
        String text = Texts.oneLine(BROKEN_WORD.matcher(open).replaceAll(""));
        Paragraph last = paragraphs.isEmpty() ? null : paragraphs.get(paragraphs.size() - 1);
        if (last != null
                && last.size() == openSize
                && UNFINISHED.matcher(last.text()).find()
                && text.matches("\\p{Ll}.*")) {
            // A centred or indented line looks like a new paragraph, though it goes on with the sentence.
            paragraphs.set(paragraphs.size() - 1, new Paragraph(last.text() + " " + text, openSize));
        } else if (!text.isEmpty()) {
            paragraphs.add(new Paragraph(text, openSize));
        }
        open.setLength(0);
    }
}
