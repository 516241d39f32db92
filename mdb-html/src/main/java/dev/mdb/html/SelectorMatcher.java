package dev.mdb.html;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.htmlunit.cssparser.parser.condition.Condition;
import org.htmlunit.cssparser.parser.condition.IsPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.NotPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.WherePseudoClassCondition;
import org.htmlunit.cssparser.parser.selector.ChildSelector;
import org.htmlunit.cssparser.parser.selector.DescendantSelector;
import org.htmlunit.cssparser.parser.selector.DirectAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.ElementSelector;
import org.htmlunit.cssparser.parser.selector.GeneralAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.htmlunit.cssparser.parser.selector.SelectorList;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;
import org.jspecify.annotations.Nullable;

/** Matches the selectors of a page's own rules, in a page that nobody has touched: nothing is hovered or focused. */
final class SelectorMatcher {
    private final IdentityHashMap<Condition, Optional<Evaluator>> evaluators = new IdentityHashMap<>();
    private final Map<String, Optional<Evaluator>> byText = new HashMap<>();
    private final Ancestors ancestors = new Ancestors();
    private int steps;

    /** The {@linkplain PageNames#hash hashes} of names that a match must have above it. */
    static int[] namesAbove(Selector selector) {
        IntStream.Builder names = IntStream.builder();
        for (Selector at = selector; at != null; ) {
            Selector above = at instanceof DescendantSelector descendant
                    ? descendant.getAncestorSelector()
                    : at instanceof ChildSelector child ? child.getAncestorSelector() : null;
            if (above != null && above.getSimpleSelector() instanceof ElementSelector compound) {
                for (Condition condition : conditions(compound)) {
                    Condition.ConditionType type = condition.getConditionType();
                    // An escape can put a space in a name, whose parts an element gives one by one.
                    if ((type == Condition.ConditionType.CLASS_CONDITION
                                    || type == Condition.ConditionType.ID_CONDITION)
                            && condition.getValue().chars().allMatch(c -> c > ' ')) {
                        names.add(PageNames.hash(
                                type == Condition.ConditionType.ID_CONDITION ? PageNames.ID : PageNames.CLASS,
                                condition.getValue()));
                    }
                }
            }
            at = above;
        }
        return names.build().toArray();
    }

    static List<Condition> conditions(ElementSelector selector) {
        return selector.getConditions() == null ? List.of() : selector.getConditions();
    }

    /** Matches a selector, given its {@link #namesAbove}. */
    boolean matches(Selector selector, int[] namesAbove, Element element) {
        step();
        return ancestors.mayHave(element, namesAbove) && matches(selector, element);
    }

    private void step() {
        if (++steps > Limits.SELECTOR_STEPS) {
            throw Limits.tooLarge(Limits.SELECTOR_STEPS + " steps of matching its CSS");
        }
    }

    private boolean matches(Selector selector, Element element) {
        step();
        if (!(selector.getSimpleSelector() instanceof ElementSelector last) || !matchesCompound(last, element)) {
            return false;
        }
        if (selector instanceof DescendantSelector descendant) {
            return matchesAlong(descendant.getAncestorSelector(), element, Element::parent, true);
        }
        if (selector instanceof ChildSelector child) {
            return matchesAlong(child.getAncestorSelector(), element, Element::parent, false);
        }
        if (selector instanceof DirectAdjacentSelector next) {
            return matchesAlong(next.getSelector(), element, Element::previousElementSibling, false);
        }
        if (selector instanceof GeneralAdjacentSelector later) {
            return matchesAlong(later.getSelector(), element, Element::previousElementSibling, true);
        }
        return selector instanceof ElementSelector;
    }

    private boolean matchesAlong(
            Selector selector, Element from, Function<Element, @Nullable Element> step, boolean anyDistance) {
        for (Element at = step.apply(from);
                at != null && !(at instanceof org.jsoup.nodes.Document);
                at = anyDistance ? step.apply(at) : null) {
            if (matches(selector, at)) {
                return true;
            }
        }
        return false;
    }

    private boolean matchesCompound(ElementSelector selector, Element element) {
        String tag = selector.getLocalNameLowerCase();
        if (tag != null && !tag.equals("*") && !tag.equals(element.normalName())) {
            return false;
        }
        for (Condition condition : conditions(selector)) {
            if (!holds(condition, element)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(Condition condition, Element element) {
        if (condition instanceof NotPseudoClassCondition not) {
            return !matchesAny(not.getSelectors(), element);
        }
        if (condition instanceof IsPseudoClassCondition is) {
            return matchesAny(is.getSelectors(), element);
        }
        if (condition instanceof WherePseudoClassCondition where) {
            return matchesAny(where.getSelectors(), element);
        }
        return switch (condition.getConditionType()) {
            case CLASS_CONDITION -> element.hasClass(condition.getValue());
            case ID_CONDITION -> element.id().equals(condition.getValue());
            default ->
                evaluators
                        .computeIfAbsent(
                                condition,
                                unknown -> byText.computeIfAbsent(unknown.toString(), SelectorMatcher::evaluator))
                        .filter(element::is)
                        .isPresent();
        };
    }

    private boolean matchesAny(SelectorList selectors, Element element) {
        for (Selector selector : selectors) {
            if (matches(selector, element)) {
                return true;
            }
        }
        return false;
    }

    /** jsoup knows attributes and positions. What it does not know is a state that a fresh page is not in. */
    private static Optional<Evaluator> evaluator(String condition) {
        String query = switch (condition) {
            case ":checked" -> "[checked]";
            case ":disabled" -> "[disabled]";
            case ":link", ":any-link" -> "a[href]";
            case ":defined" -> "*";
            default -> condition;
        };
        try {
            return Optional.of(QueryParser.parse(query));
        } catch (org.jsoup.select.Selector.SelectorParseException | IllegalArgumentException unknownState) {
            return Optional.empty();
        }
    }
}
