package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Look;
import dev.mdb.compiler.internal.dom.Tag;
import java.util.regex.Pattern;

/** Decides which emphasis an element gives its text: by computed style where there is one, else by tag. */
final class InlineStyles {
    private static final Pattern UNRAISED = Pattern.compile("st|nd|rd|th|TM|[®™©℠*†‡]+|\\[.*]");

    private InlineStyles() {}

    static int inside(Dom dom, Ledger ledger, int node, int outer) {
        // Markdown has no emphasis inside code.
        if ((outer & Span.CODE) != 0) {
            return outer;
        }
        Tag tag = dom.tag(node);
        Look look = dom.look(node);
        Look around = dom.look(dom.parent(node));
        boolean styled = look.weight > 0;
        int style = outer | byTag(tag);
        if (styled && !tag.isBlock()) {
            if (tag == Tag.B && look.weight <= 400) {
                // Some editors wrap a whole document in a <b> that is not bold.
                style = outer;
            }
            // A link's weight is how the site draws links, not what the author stressed.
            if (around.weight > 0 && tag != Tag.A && !dom.isBlock(node)) {
                style |= look.weight >= 600 && around.weight < 600 ? Span.BOLD : 0;
                style |= look.italic && !around.italic ? Span.ITALIC : 0;
                style |= look.monospace && !around.monospace ? Span.CODE : 0;
                style |= look.raised ? Span.SUPERSCRIPT : look.lowered ? Span.SUBSCRIPT : 0;
            }
        }
        style |= look.struck ? Span.STRUCK : 0;
        if (tag == Tag.DT && look.monospace && !around.monospace) {
            style = outer | Span.CODE;
        }
        if ((style & ~outer & Span.SUPERSCRIPT) != 0 && readsWellUnraised(ledger, node)) {
            style &= ~Span.SUPERSCRIPT;
        }
        return style;
    }

    private static int byTag(Tag tag) {
        return switch (tag) {
            case B, STRONG, DT, SUMMARY -> Span.BOLD;
            case I, EM, CITE, DFN, VAR -> Span.ITALIC;
            case S, DEL, STRIKE -> Span.STRUCK;
            case SUB -> Span.SUBSCRIPT;
            case SUP -> Span.SUPERSCRIPT;
            case CODE, KBD, SAMP, TT -> Span.CODE;
            default -> 0;
        };
    }

    private static boolean readsWellUnraised(Ledger ledger, int node) {
        return ledger.weight(node) > 20
                || ledger.linkWeight(node) > 0
                || UNRAISED.matcher(ledger.text(node)).matches();
    }
}
