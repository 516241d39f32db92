package dev.mdb.reader.oracle;

import dev.mdb.engine.Environment;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.system.Program;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the lines of text in a screenshot, with {@code tesseract}. */
final class Ocr {
    static final String REMEDY = "on Debian, get it with: sudo apt-get install tesseract-ocr";

    // Text at a screen's resolution is read far better when it is enlarged.
    private static final int ZOOM = 2;
    private static final int STRIP = 3000;
    private static final int OVERLAP = 100;
    private static final Duration DEADLINE = Duration.ofMinutes(10);

    /** A line; the top is in the page's pixels, and the confidence runs from 0 to 100. */
    record Sighting(String text, int top, double confidence) {}

    private Ocr() {}

    static List<Sighting> read(BufferedImage page, String languages, Environment environment) {
        List<Sighting> all = new ArrayList<>();
        for (int start = 0; start < page.getHeight(); start += STRIP) {
            // Strips overlap, so that each line is whole in the strip where it starts.
            int top = Math.max(0, start - OVERLAP);
            int height = Math.min(page.getHeight(), start + STRIP + OVERLAP) - top;
            BufferedImage strip = Pictures.scaled(
                    page.getSubimage(0, top, page.getWidth(), height), page.getWidth() * ZOOM, height * ZOOM);
            String table = Program.require("tesseract", environment, REMEDY)
                    .with("stdin", "stdout", "-l", languages, "--dpi", Integer.toString(96 * ZOOM), "tsv")
                    // Its threads spin, which is slower than one thread unless the machine is idle.
                    .withVariable("OMP_THREAD_LIMIT", "1")
                    .run(
                            Pictures.png(grey(strip)),
                            DEADLINE,
                            "\"tesseract --list-langs\" lists the languages that it has");
            for (Sighting line : lines(table, top)) {
                if (line.top() >= start && line.top() < start + STRIP) {
                    all.add(line);
                }
            }
        }
        return all;
    }

    /** In colour, tesseract takes a tinted box for ink, and passes over the text in it. */
    private static BufferedImage grey(BufferedImage image) {
        BufferedImage grey = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = grey.createGraphics();
        pen.drawImage(image, 0, 0, null);
        pen.dispose();
        return grey;
    }

    /** The columns are level, page, block, paragraph, line, word, left, top, width, height, confidence and text. */
    private static List<Sighting> lines(String table, int top) {
        Map<String, List<String[]>> lines = table.lines()
                .map(row -> row.split("\t", -1))
                .filter(cells -> cells.length == 12 && cells[0].equals("5") && !cells[11].isBlank())
                .collect(Collectors.groupingBy(
                        cells -> cells[2] + "." + cells[3] + "." + cells[4], LinkedHashMap::new, Collectors.toList()));
        return lines.values().stream()
                .map(words -> new Sighting(
                        words.stream().map(cells -> cells[11]).collect(Collectors.joining(" ")),
                        top + Integer.parseInt(words.get(0)[7]) / ZOOM,
                        words.stream().collect(Collectors.averagingDouble(cells -> Double.parseDouble(cells[10])))))
                .toList();
    }
}
