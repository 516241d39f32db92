package dev.mdb.reader;

import com.vladsch.flexmark.parser.InlineParser;
import com.vladsch.flexmark.parser.InlineParserExtension;
import com.vladsch.flexmark.parser.InlineParserExtensionFactory;
import com.vladsch.flexmark.parser.LightInlineParser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the TeX between dollar signs from being read as emphasis and escapes. */
final class Formulas implements InlineParserExtensionFactory, InlineParserExtension {
    private static final Pattern FORMULA =
            Pattern.compile("^(?:\\$\\$[^$]++\\$\\$|\\$(?!\\s)(?:[^$\\\\\\n]++|\\\\.)++(?<!\\s)\\$(?!\\d))");

    /** A formula, with its dollar signs. */
    static final class Formula extends Node {
        Formula(BasedSequence chars) {
            super(chars);
        }

        @Override
        public BasedSequence[] getSegments() {
            return EMPTY_SEGMENTS;
        }
    }

    @Override
    public boolean parse(LightInlineParser parser) {
        BasedSequence formula = parser.match(FORMULA);
        if (formula == null) {
            return false;
        }
        parser.flushTextNode();
        parser.getBlock().appendChild(new Formula(formula));
        return true;
    }

    @Override
    public CharSequence getCharacters() {
        return "$";
    }

    @Override
    public InlineParserExtension apply(LightInlineParser parser) {
        return this;
    }

    @Override
    public void finalizeDocument(InlineParser parser) {}

    @Override
    public void finalizeBlock(InlineParser parser) {}

    @Override
    public @Nullable Set<Class<?>> getAfterDependents() {
        return null;
    }

    @Override
    public @Nullable Set<Class<?>> getBeforeDependents() {
        return null;
    }

    @Override
    public boolean affectsGlobalScope() {
        return false;
    }
}
