package dev.mdb.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import org.htmlunit.cssparser.dom.AbstractCSSRuleImpl;
import org.htmlunit.cssparser.dom.CSSImportRuleImpl;
import org.htmlunit.cssparser.dom.CSSMediaRuleImpl;
import org.htmlunit.cssparser.dom.CSSStyleRuleImpl;
import org.htmlunit.cssparser.dom.CSSUnknownRuleImpl;
import org.htmlunit.cssparser.parser.condition.Condition;
import org.htmlunit.cssparser.parser.selector.ElementSelector;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.htmlunit.cssparser.parser.selector.SelectorSpecificity;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The rules of the {@code style} elements of a document or a shadow root, filed by what their element must have. */
final class StyleRules {
    static final int DEEPEST_GROUP = 8;
    // Matching recurses once for each part.
    private static final int LONGEST_SELECTOR = 2_000;
    private static final Comparator<Rule> CASCADE = Comparator.comparing((Rule rule) -> !rule.layered())
            .thenComparing(Rule::specificity)
            .thenComparingInt(Rule::order);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Rule(
            Selector selector,
            int[] namesAbove,
            SelectorSpecificity specificity,
            boolean layered,
            int order,
            Supplier<Declarations> declarations) {}

    private final CssParser parser;
    private final DeclarationReader reader;

    private final Map<String, List<Rule>> byId = new HashMap<>();
    private final Map<String, List<Rule>> byClass = new HashMap<>();
    private final Map<String, List<Rule>> byTag = new HashMap<>();
    private int count;
    private boolean paintsElsewhere;

    StyleRules(CssParser parser, DeclarationReader reader) {
        this.parser = parser;
        this.reader = reader;
    }

    void add(String css, String media) {
        if (!css.isEmpty()
                && (media.isBlank()
                        || parser.media(media).filter(MediaQueries::hold).isPresent())) {
            add(parser.rules(css), false, 0);
        }
    }

    /** Whether a background may come from what is not read here: another file, or a generated box. */
    boolean paintsElsewhere() {
        return paintsElsewhere;
    }

    private void add(List<AbstractCSSRuleImpl> rules, boolean layered, int depth) {
        for (AbstractCSSRuleImpl rule : depth > DEEPEST_GROUP ? List.<AbstractCSSRuleImpl>of() : rules) {
            paintsElsewhere |= rule instanceof CSSImportRuleImpl;
            if (rule instanceof CSSStyleRuleImpl style) {
                add(style, layered);
            } else if (rule instanceof CSSMediaRuleImpl media && MediaQueries.hold(media.getMediaList())) {
                add(media.getCssRules().getRules(), layered, depth + 1);
            } else if (rule instanceof CSSUnknownRuleImpl) {
                // The parser hands these groups back as text.
                String text = rule.getCssText();
                boolean layer = text.startsWith("@layer");
                int open = text.indexOf('{');
                if (open > 0 && (layer || (text.startsWith("@supports") && !text.startsWith("@supports not")))) {
                    add(parser.rules(text.substring(open + 1)), layered || layer, depth + 1);
                }
            }
        }
    }

    private void add(CSSStyleRuleImpl rule, boolean layered) {
        if (rule.getStyle() == null) {
            return;
        }
        Supplier<Declarations> declarations = reader.of(rule.getStyle().getProperties());
        for (Selector selector : rule.getSelectors()) {
            if (selector.getSimpleSelector() instanceof ElementSelector last && isShort(selector)) {
                fileOf(last)
                        .add(new Rule(
                                selector,
                                SelectorMatcher.namesAbove(selector),
                                selector.getSelectorSpecificity(),
                                layered,
                                count++,
                                declarations));
            } else if (!paintsElsewhere && declarations.get().paintsBackground()) {
                paintsElsewhere = true;
            }
        }
    }

    private static boolean isShort(Selector selector) {
        try {
            return selector instanceof ElementSelector || selector.toString().length() <= LONGEST_SELECTOR;
        } catch (StackOverflowError endless) {
            return false;
        }
    }

    private List<Rule> fileOf(ElementSelector selector) {
        for (Condition condition : SelectorMatcher.conditions(selector)) {
            Condition.ConditionType type = condition.getConditionType();
            if (type == Condition.ConditionType.ID_CONDITION || type == Condition.ConditionType.CLASS_CONDITION) {
                return (type == Condition.ConditionType.ID_CONDITION ? byId : byClass)
                        .computeIfAbsent(condition.getValue(), unused -> new ArrayList<>());
            }
        }
        return byTag.computeIfAbsent(
                Objects.requireNonNullElse(selector.getLocalNameLowerCase(), "*"), unused -> new ArrayList<>());
    }

    /** Adds the declarations that apply to an element, the weakest first. */
    void collect(Element element, SelectorMatcher matcher, List<Declarations> into) {
        if (count == 0) {
            return;
        }
        List<Rule> matched = new ArrayList<>(0);
        match(byTag.get("*"), element, matcher, matched);
        match(byTag.get(element.normalName()), element, matcher, matched);
        if (!byId.isEmpty()) {
            match(byId.get(element.id()), element, matcher, matched);
        }
        for (StringTokenizer classes = new StringTokenizer(byClass.isEmpty() ? "" : element.className());
                classes.hasMoreTokens(); ) {
            match(byClass.get(classes.nextToken()), element, matcher, matched);
        }
        matched.sort(CASCADE);
        for (Rule rule : matched) {
            into.add(rule.declarations().get());
        }
    }

    private static void match(
            @Nullable List<Rule> rules, Element element, SelectorMatcher matcher, List<Rule> matched) {
        for (int i = 0; rules != null && i < rules.size(); i++) {
            if (matcher.matches(rules.get(i).selector(), rules.get(i).namesAbove(), element)) {
                matched.add(rules.get(i));
            }
        }
    }
}
