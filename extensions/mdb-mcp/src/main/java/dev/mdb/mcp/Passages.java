package dev.mdb.mcp;

import dev.mdb.Block;
import dev.mdb.mcp.Outline.Part;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the passages of one page that best match a query, by BM25 with extra weight on their own headings. */
final class Passages {
    private static final int MAX_PASSAGES = 5;
    private static final int MAX_TERMS = 64;
    private static final int PASSAGE_CHARS = 2_400;
    private static final double SHARE_OF_BEST = 0.5;
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;
    private static final double TITLE_WEIGHT = 1.5;
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}";
    private static final Pattern WORD =
            Pattern.compile("([" + UNSPACED + "]+)|[\\p{L}\\p{N}\\p{M}&&[^" + UNSPACED + "]]+");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern LINK_TARGET = Pattern.compile("]\\([^)\\s]{0,2000}+\\)");
    private static final Pattern ENDING = Pattern.compile("(?<=\\p{L}{3})(?:ies|y|ing|ed|es|e|(?<!s)s)$");
    private static final Pattern BEFORE_ITEM = Pattern.compile("\\n(?=\\S)");

    private record Passage(List<String> path, List<String> blocks, List<String> title, List<String> words) {}

    private Passages() {}

    /** Returns their blocks, the best passage first and each under its path; none if no word of the query occurs. */
    static List<String> best(Outline outline, String section, String query) {
        List<Passage> all = new ArrayList<>();
        outline.sections(section).forEach(parts -> parts.forEach(part -> split(outline, part, all)));
        double[] scores =
                scores(all, words(query).stream().distinct().limit(MAX_TERMS).toList());
        List<Integer> ranked = IntStream.range(0, all.size())
                .boxed()
                .filter(index -> scores[index] > 0)
                .sorted(Comparator.comparingDouble(index -> -scores[index]))
                .limit(MAX_PASSAGES)
                .toList();
        List<String> blocks = new ArrayList<>();
        for (int index : ranked) {
            if (scores[index] >= SHARE_OF_BEST * scores[ranked.get(0)]) {
                blocks.addAll(Outline.label(all.get(index).path()));
                blocks.addAll(all.get(index).blocks());
            }
        }
        return outline.withFootnotes(blocks);
    }

    private static double[] scores(List<Passage> all, List<String> terms) {
        double[] scores = new double[all.size()];
        double usualLength = Math.max(
                1, all.stream().mapToInt(one -> one.words().size()).average().orElse(0));
        for (String term : terms) {
            int[] counts = all.stream()
                    .mapToInt(one -> Collections.frequency(one.words(), term))
                    .toArray();
            long having = IntStream.of(counts).filter(count -> count > 0).count();
            double rarity = Math.log(1 + (all.size() - having + 0.5) / (having + 0.5));
            for (int i = 0; i < scores.length; i++) {
                Passage passage = all.get(i);
                double length =
                        1 - LENGTH_WEIGHT + LENGTH_WEIGHT * passage.words().size() / usualLength;
                double inText = counts[i] * (SATURATION + 1) / (counts[i] + SATURATION * length);
                scores[i] += rarity * (inText + (passage.title().contains(term) ? TITLE_WEIGHT : 0));
            }
        }
        return scores;
    }

    /** A long part becomes several passages, so that one match does not bring it all. */
    private static void split(Outline outline, Part part, List<Passage> into) {
        List<String> pieces = new ArrayList<>();
        part.blocks().forEach(block -> pieces.addAll(pieces(block, outline.text(block))));
        List<String> title = words(String.join(" ", part.names()));
        List<String> laterPath = new ArrayList<>(part.path());
        part.names().stream().limit(1).forEach(laterPath::add);
        for (int from = 0, to; from < pieces.size(); from = to) {
            // A heading is never a passage by itself if text follows.
            to = Math.min(pieces.size(), from + 1 + (from == 0 ? part.names().size() : 0));
            int chars =
                    pieces.subList(from, to).stream().mapToInt(String::length).sum();
            while (to < pieces.size() && chars + pieces.get(to).length() <= PASSAGE_CHARS) {
                chars += pieces.get(to++).length();
            }
            List<String> blocks = pieces.subList(from, to);
            into.add(new Passage(from == 0 ? part.path() : laterPath, blocks, title, words(String.join(" ", blocks))));
        }
    }

    /** Cuts a long list between its items, and a long table between its rows with the header over each piece. */
    private static List<String> pieces(Block block, String text) {
        boolean table = block.kind() == Block.Kind.TABLE;
        if (text.length() <= PASSAGE_CHARS || !(table || block.kind() == Block.Kind.LIST)) {
            return List.of(text);
        }
        int rows = table ? text.indexOf('\n', text.indexOf('\n') + 1) + 1 : 0;
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        for (String item : BEFORE_ITEM.splitAsStream(text.substring(rows)).toList()) {
            if (!piece.isEmpty() && piece.length() + item.length() > PASSAGE_CHARS) {
                pieces.add(text.substring(0, rows) + piece.toString().stripTrailing());
                piece.setLength(0);
            }
            piece.append(item).append('\n');
        }
        pieces.add(text.substring(0, rows) + piece.toString().stripTrailing());
        return pieces;
    }

    /** Case, accents and English endings do not count. Scripts without spaces give characters and pairs of them. */
    private static List<String> words(String text) {
        String visible = LINK_TARGET.matcher(text).replaceAll(" ");
        String folded = ACCENTS.matcher(Normalizer.normalize(visible, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(Normalizer.normalize(folded, Normalizer.Form.NFC)); word.find(); ) {
            if (word.group(1) == null) {
                words.add(ENDING.matcher(word.group()).replaceFirst(""));
                continue;
            }
            int[] run = word.group().codePoints().toArray();
            for (int i = 0; i < run.length; i++) {
                words.add(new String(run, i, 1));
                if (i > 0) {
                    words.add(new String(run, i - 1, 2));
                }
            }
        }
        return words;
    }
}
