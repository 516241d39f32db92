package dev.mdb.mcp.excerpt;

import dev.mdb.mcp.excerpt.Outline.Part;
import dev.mdb.store.Relevance;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.Node;
import dev.mdb.tree.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cuts one page into passages, and picks those that best match a query. */
final class Passages {
    private static final int MAX_PASSAGES = 5;
    private static final int PASSAGE_CHARS = 2_400;
    private static final double SHARE_OF_BEST = 0.5;

    private record Passage(List<String> path, List<Piece> blocks, String title, String text) {}

    private Passages() {}

    /** Returns their blocks, the best passage first and each under its path; none if no word of the query occurs. */
    static List<String> best(Outline outline, String section, String query) {
        List<Passage> all = new ArrayList<>();
        outline.sections(section).forEach(parts -> parts.forEach(part -> split(outline, part, all)));
        List<Double> scores = Relevance.scores(query, all, Passage::title, Passage::text);
        List<Integer> ranked = IntStream.range(0, all.size())
                .boxed()
                .filter(index -> scores.get(index) > 0)
                .sorted(Comparator.comparingDouble(index -> -scores.get(index)))
                .limit(MAX_PASSAGES)
                .toList();
        List<Piece> blocks = new ArrayList<>();
        for (int index : ranked) {
            if (scores.get(index) >= SHARE_OF_BEST * scores.get(ranked.get(0))) {
                blocks.addAll(Outline.label(all.get(index).path()));
                blocks.addAll(all.get(index).blocks());
            }
        }
        return outline.withFootnotes(blocks);
    }

    /** A long part becomes several passages, so that one match does not bring it all. */
    private static void split(Outline outline, Part part, List<Passage> into) {
        List<Piece> pieces = new ArrayList<>();
        part.blocks().forEach(block -> pieces.addAll(pieces(outline, block)));
        String title = String.join(" ", part.names());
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
            into.add(new Passage(from == 0 ? part.path() : laterPath, blocks, title, text));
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
}
