package dev.mdb.mcp.excerpt;

import dev.mdb.mcp.excerpt.Outline.Part;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.Node;
import dev.mdb.tree.Table;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final Pattern ENDING = Pattern.compile("(?<=\\p{L}{3})(?:ies|y|ing|ed|es|e|(?<!s)s)$");

    private record Passage(List<String> path, List<Piece> blocks, List<String> title, List<String> words) {}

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
        List<Piece> blocks = new ArrayList<>();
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
        List<Piece> pieces = new ArrayList<>();
        part.blocks().forEach(block -> pieces.addAll(pieces(outline, block)));
        List<String> title = words(String.join(" ", part.names()));
        List<String> laterPath = new ArrayList<>(part.path());
        part.names().stream().limit(1).forEach(laterPath::add);
        for (int from = 0, to; from < pieces.size(); from = to) {
            // A heading is never a passage by itself if text follows.
            to = Math.min(pieces.size(), from + 1 + (from == 0 ? part.names().size() : 0));
            int chars = pieces.subList(from, to).stream()
                    .mapToInt(piece -> piece.markdown().length())
                    .sum();
            while (to < pieces.size() && chars + pieces.get(to).markdown().length() <= PASSAGE_CHARS) {
                chars += pieces.get(to++).markdown().length();
            }
            List<Piece> blocks = pieces.subList(from, to);
            String text = blocks.stream().map(Piece::text).collect(Collectors.joining(" "));
            into.add(new Passage(from == 0 ? part.path() : laterPath, blocks, title, words(text)));
        }
    }

    /** Cuts a long list between its items, and a long table between its rows with the header over each piece. */
    private static List<Piece> pieces(Outline outline, BlockNode block) {
        Piece whole = outline.piece(block);
        List<Node> children = block.children();
        int headRows = block instanceof Table ? 1 : 0;
        if (whole.markdown().length() <= PASSAGE_CHARS
                || !(block instanceof Table || block instanceof ListBlock)
                || children.size() <= headRows) {
            return List.of(whole);
        }
        String head = outline.markdown(
                block.position().start(), children.get(headRows).position().start());
        List<Piece> pieces = new ArrayList<>();
        for (int from = headRows, to; from < children.size(); from = to) {
            int start = children.get(from).position().start();
            to = from + 1;
            while (to < children.size() && children.get(to).position().end() - start <= PASSAGE_CHARS) {
                to++;
            }
            List<Node> nodes = new ArrayList<>(children.subList(0, headRows));
            nodes.addAll(children.subList(from, to));
            pieces.add(new Piece(
                    head
                            + outline.markdown(
                                    start, children.get(to - 1).position().end()),
                    nodes));
        }
        return pieces;
    }

    /** Case, accents and English endings do not count. Scripts without spaces give characters and pairs of them. */
    private static List<String> words(String text) {
        String folded = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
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
