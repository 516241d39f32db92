package dev.mdb.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.htmlunit.cssparser.dom.Property;
import org.jspecify.annotations.Nullable;

/**
 * Reads the declarations of one page. The parser's tokenizer is too large a method for the JVM to compile, so it gets as
 * little text as will do: no block before an element needs it, no declaration twice, and no value that reads as written.
 */
final class DeclarationReader {
    /** The property whose value is the number of a block that is kept for later. No real one has this name. */
    private static final String LATER = "\ue000";

    private static final String PLAIN_PART =
            "(?:[a-z][a-z-]*+|0|-?[1-9]\\d{0,5}+(?:\\.\\d{0,3}[1-9])?(?:px|r?em|%|v[wh])?)";
    private static final Pattern PLAIN = Pattern.compile(
            "(?!font:|background:)([a-z-]++): ?(" + PLAIN_PART + "(?: " + PLAIN_PART + "){0,3})( ?!important)?\\s*+");

    private final CssParser parser;
    private final List<List<String>> later = new ArrayList<>();
    private final Map<String, Declarations> single = new HashMap<>();
    private final Map<List<String>, Declarations> blocks = new HashMap<>();

    DeclarationReader(CssParser parser) {
        this.parser = parser;
    }

    /** Keeps a block, and returns a short declaration that stands for it in a style sheet. */
    String standIn(List<String> block) {
        later.add(block);
        return LATER + ":" + (later.size() - 1);
    }

    /** The declarations of a parsed rule, which may hold a {@link #standIn}. */
    Supplier<Declarations> of(List<Property> properties) {
        if (properties.size() == 1
                && properties.get(0).getName().equals(LATER)
                && properties.get(0).getValue() != null) {
            double index = CssValues.pixels(properties.get(0).getValue().getCssText(), 1);
            if (index >= 0 && index < later.size()) {
                return once(() -> read(later.get((int) index)));
            }
        }
        return once(() -> Declarations.of(properties));
    }

    private static Supplier<Declarations> once(Supplier<Declarations> read) {
        return new Supplier<>() {
            private @Nullable Declarations known;

            @Override
            public Declarations get() {
                if (known == null) {
                    known = read.get();
                }
                return known;
            }
        };
    }

    /** Reads a block, given as the texts between its semicolons. Blocks that are alike give one instance. */
    Declarations read(List<String> block) {
        return blocks.computeIfAbsent(block, texts -> {
            List<Declarations> parts = new ArrayList<>(texts.size());
            texts.forEach(text -> parts.add(single.computeIfAbsent(text, this::readOne)));
            return Declarations.joined(parts);
        });
    }

    private Declarations readOne(String text) {
        Matcher plain = PLAIN.matcher(text);
        return plain.matches()
                ? Declarations.of(plain.group(1), plain.group(2), plain.start(3) >= 0)
                : Declarations.of(parser.declarations(text));
    }
}
