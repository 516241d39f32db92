package dev.mdb.html;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jsoup.nodes.Element;

/**
 * The tags, classes and ids above an element, as a few bits. Most selectors name an ancestor that the element lacks, and
 * are refused here without a walk up the tree. Cheap when elements come in the order of the page.
 */
final class Ancestors {
    private static final int WORDS = 8;

    private final List<Element> path = new ArrayList<>();
    /** For each element of the path, the bits of its names and those of all above it. */
    private long[] bits = new long[32 * WORDS];

    /** Whether, for each {@linkplain PageNames#hash hash}, something above the element may have that name. */
    boolean mayHave(Element element, int[] names) {
        if (names.length == 0) {
            return true;
        }
        Element parent = element.parent();
        if (parent == null) {
            return false;
        }
        if (path.isEmpty() || !path.get(path.size() - 1).equals(parent)) {
            moveTo(parent);
        }
        int start = (path.size() - 1) * WORDS;
        for (int name : names) {
            if ((bits[start + word(name)] & (1L << name)) == 0) {
                return false;
            }
        }
        return true;
    }

    private void moveTo(Element element) {
        List<Element> upwards = new ArrayList<>();
        for (Element at = element; at != null; at = at.parent()) {
            upwards.add(at);
        }
        int shared = Math.min(path.size(), upwards.size());
        while (shared > 0 && !path.get(shared - 1).equals(upwards.get(upwards.size() - shared))) {
            shared--;
        }
        path.subList(shared, path.size()).clear();
        while (path.size() < upwards.size()) {
            push(upwards.get(upwards.size() - 1 - path.size()));
        }
    }

    private void push(Element element) {
        int start = path.size() * WORDS;
        if (start == bits.length) {
            bits = Arrays.copyOf(bits, 2 * start);
        }
        if (start > 0) {
            System.arraycopy(bits, start - WORDS, bits, start, WORDS);
        }
        PageNames.forEachHash(element, name -> bits[start + word(name)] |= 1L << name);
        path.add(element);
    }

    private static int word(int name) {
        return (name >>> 6) % WORDS;
    }
}
