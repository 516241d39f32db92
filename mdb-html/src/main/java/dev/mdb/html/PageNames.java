package dev.mdb.html;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jsoup.nodes.Element;

/**
 * The tags, classes and ids of a page, whatever their case. Only hashes are held, so it may claim a name that the page
 * lacks, but it never denies one that the page has.
 */
final class PageNames {
    static final char TAG = '<';
    static final char CLASS = '.';
    static final char ID = '#';

    private static final int BITS = 18;

    private final BitSet hashes = new BitSet(1 << BITS);

    PageNames(List<Element> elements) {
        for (Element element : elements) {
            forEachHash(element, hashes::set);
        }
    }

    /** Whether an element may have this name of this kind. */
    boolean mayHave(char kind, CharSequence name) {
        return hashes.get(hash(kind, name));
    }

    static int hash(char kind, CharSequence name) {
        int hash = kind;
        for (int i = 0; i < name.length(); i++) {
            hash = next(hash, name.charAt(i));
        }
        return slot(hash);
    }

    /** Gives the {@link #hash} of an element's tag, its id and each of its classes. */
    static void forEachHash(Element element, IntConsumer action) {
        forEachWord(TAG, element.normalName(), action);
        if (element.attributesSize() > 0) {
            forEachWord(CLASS, element.attributes().getIgnoreCase("class"), action);
            forEachWord(ID, element.id(), action);
        }
    }

    private static void forEachWord(char kind, String words, IntConsumer action) {
        int hash = kind;
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (c > ' ') {
                hash = next(hash, c);
            } else {
                action.accept(slot(hash));
                hash = kind;
            }
        }
        action.accept(slot(hash));
    }

    private static int next(int hash, char c) {
        return hash * 31 + ((c < 0x80 ? c : Character.toLowerCase(Character.toUpperCase(c))) | 0x20);
    }

    private static int slot(int hash) {
        return (hash * 0x9E3779B9) >>> (Integer.SIZE - BITS);
    }
}
