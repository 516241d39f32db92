package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.content.Anchor;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.compiler.internal.metadata.Bylines.Line;
import dev.mdb.compiler.internal.page.Page;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides who wrote a page. Here an empty string is no name. */
final class Authors {
    private static final Pattern NOT_WRITTEN = WordList.OTHER_CREDITS.pattern("(?iu)", "[\\s:]*$");
    private static final Pattern OTHERS_LINE =
            WordList.OTHER_CREDITS.pattern("(?iu)(?:\\p{L}+ )?", "(?:\\s?:| by| von)");
    private static final Pattern BARE_LEAD_IN = WordList.BARE_LEAD_INS.pattern("(?iu)", "\\s");
    private static final Pattern SEPARATOR = Pattern.compile("\\s?[|·•,–—/-]\\s|\t");
    private static final Pattern END_OF_ITEM = Pattern.compile("(?:[|·•–—(]|\\s[/-])\\s?$");
    private static final Pattern HOST = Pattern.compile("\\S+\\.[a-z]{2,4}");
    private static final WordSearch COMPANY = WordList.COMPANY_FORMS.search(" ", "(?!\\p{L})");
    private static final Pattern AGENCY =
            WordList.NEWS_AGENCIES.pattern("[^()]{0,40}\\((", "(?:[/-][\\w/]{1,12})?)\\)");
    private static final WordSearch NOT_A_NAME = WordList.AUTHOR_DETAIL_NAMES.search("(?i)author[-_]*", "");
    private static final int LONGEST_TIME_OF_DAY = 16;
    private static final int MOST_AUTHORS = 12;
    private static final int LONGEST_CREDIT = 30;
    private static final int LONGEST_NAMED_BOX = 120;
    private static final int MOST_WORDS_OF_BARE_NAME = 2;
    private static final int FARTHEST_BARE_NAME = 4;

    private final Page page;
    private final Dom dom;
    private final Bylines bylines;
    private final Dates dates;

    Authors(Page page, Bylines bylines, Dates dates) {
        this.page = page;
        this.dom = page.dom();
        this.bylines = bylines;
        this.dates = dates;
    }

    /** The names, or an empty string. */
    String find() {
        List<String> declared = declared();
        String person = declared.stream()
                .filter(name -> !isPublisher(name))
                .min(Comparator.comparing(name -> !isShown(name)))
                .orElse("");
        // What a page declares is often the account that entered the text, and its byline says who wrote it.
        List<Line> near = bylines.header().stream().filter(Line::isNearTitle).toList();
        String credited = first(near, this::credited);
        if (!person.isEmpty()) {
            String shown = credited;
            if (shown.isEmpty() && !person.contains(" ")) {
                String marked = first(near, this::marked);
                shown = marked.isEmpty() ? first(bylines.header(), line -> fullName(line, person)) : marked;
            }
            return outranks(shown, person) ? shown : person;
        }
        String name = credited.isEmpty() ? first(near, this::marked) : credited;
        name = name.isEmpty() ? first(bylines.header(), this::credited) : name;
        name = name.isEmpty() ? first(bylines.header(), this::marked) : name;
        name = name.isEmpty() ? first(near, this::besideDate) : name;
        name = name.isEmpty() ? first(near, this::confirmed) : name;
        name = name.isEmpty() ? below() : name;
        name = name.isEmpty() ? first(bylines.opening(), Authors::agency) : name;
        // A meta element with the site's name is a default, but in JSON-LD it is a statement.
        String stated = joined(page.head().linkedData().authors().stream());
        return name.isEmpty() && !HOST.matcher(stated).matches() ? stated : name;
    }

    /** An account is often only the first name of the one that the byline gives. */
    private static String fullName(Line line, String account) {
        return line.text().startsWith(account + " ") ? PersonNames.at(line.text(), 0, false) : "";
    }

    private boolean isShown(String names) {
        String first = names.split("[,;]", 2)[0];
        return bylines.header().stream().anyMatch(line -> line.text().contains(first));
    }

    private boolean outranks(String credited, String declared) {
        List<String> words = Texts.words(credited);
        return words.size() > 1
                && !isPublisher(credited)
                && !Texts.words(declared).containsAll(words)
                && !(declared.contains(", ") && Texts.words(declared).contains(words.get(0)));
    }

    /** What JSON-LD, microdata and meta elements say, the most trusted first. */
    private List<String> declared() {
        List<String> names = new ArrayList<>();
        names.add(joined(page.head().linkedData().authors().stream()));
        names.add(joined(bylines.microdata("author").stream().map(this::itemName)));
        for (String meta : WordList.AUTHOR_META_NAMES.entries()) {
            List<String> values = page.head().named(meta);
            if (!values.isEmpty()) {
                names.add(joined(values.stream()));
            }
        }
        // A card's first pair of label and value is often "Written by".
        if (PersonNames.isLeadIn(page.head().meta("twitter:label1"))) {
            names.add(joined(Stream.of(page.head().meta("twitter:data1"))));
        }
        names.removeIf(String::isEmpty);
        return names;
    }

    private static String joined(Stream<String> names) {
        List<String> checked = names.limit(MOST_AUTHORS)
                .map(name -> PersonNames.checked(PersonNames.withoutLeadIn(Entities.decode(name))))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        // "Reed, Ann; Moss, Tom"
        return String.join(checked.stream().anyMatch(name -> name.contains(",")) ? "; " : ", ", checked);
    }

    private String itemName(int item) {
        int name = dom.find(item, at -> dom.attribute(at, "itemprop").equals("name"));
        int node = name < 0 ? item : name;
        if (dom.has(node, "content")) {
            return dom.attribute(node, "content");
        }
        String text = bylines.text(node);
        return name >= 0 ? text : PersonNames.at(PersonNames.withoutLeadIn(text), 0, true);
    }

    /** Whether the name is that of the site, or of a company. */
    private boolean isPublisher(String name) {
        String letters = String.join("", Texts.words(name));
        String host = Urls.host(dom.url()).replaceFirst("^www\\.", "");
        return COMPANY.isIn(name)
                || HOST.matcher(name).matches()
                || page.head().linkedData().isOrganization(name)
                || letters.equals(String.join("", Texts.words(page.head().site())))
                || letters.equals(String.join("", Texts.words(host)));
    }

    /** The names after a "by". */
    private String credited(Line line) {
        String text = line.text();
        for (MatchResult leadIn : PersonNames.leadIns(text)) {
            String before = text.substring(0, leadIn.start());
            boolean bare = BARE_LEAD_IN.matcher(leadIn.group()).matches();
            if (!opensItem(line, before, bare)
                    || NOT_WRITTEN
                            .matcher(before.substring(Math.max(0, before.length() - LONGEST_CREDIT)))
                            .find()) {
                continue;
            }
            boolean sure = !bare
                    || text.charAt(leadIn.end() - 1) == Bylines.EDGE
                    || !dates.find(text).isEmpty()
                    || authorElement(line) >= 0;
            String names = PersonNames.at(text, leadIn.end(), sure);
            if (!names.isEmpty()) {
                return names;
            }
        }
        return "";
    }

    /** Whether a new item of a byline can start after this text: a sentence that has a "by" in it is no byline. */
    private boolean opensItem(Line line, String before, boolean bare) {
        if (before.isEmpty() || END_OF_ITEM.matcher(before).find()) {
            return true;
        }
        char last = before.charAt(before.length() - 1);
        if (last == Bylines.EDGE
                && (!bare || (line.isNearTitle() && !line.leaf().isHeading()))) {
            return true;
        }
        List<Dates.Found> days = dates.find(before);
        return Texts.isSpace(last)
                && (days.isEmpty()
                        ? !bare && before.strip().endsWith(".")
                        : before.length() - days.get(days.size() - 1).end() <= LONGEST_TIME_OF_DAY);
    }

    /** "Hamburg (dpa) – " opens an agency's report. */
    private static String agency(Line line) {
        Matcher agency = AGENCY.matcher(line.text());
        return agency.lookingAt() ? agency.group(1) : "";
    }

    /** The names in links to authors' pages, or in an element that is named for the author. */
    private String marked(Line line) {
        Set<String> linked = new LinkedHashSet<>();
        for (Span span : line.leaf().spans()) {
            Anchor anchor = span.anchor();
            if (anchor != null && Bylines.isAuthorLink(dom, anchor.node())) {
                linked.add(nameIn(bylines.text(anchor.node())));
            }
        }
        linked.remove("");
        int element = linked.isEmpty() ? authorElement(line) : -1;
        String names = element < 0
                ? joined(linked.stream())
                : nameIn(dom.contains(element, line.element()) ? line.text() : bylines.text(element));
        return names.isEmpty() || OTHERS_LINE.matcher(line.text()).lookingAt() ? "" : names;
    }

    private String nameIn(String text) {
        String rest = PersonNames.withoutLeadIn(text);
        List<Dates.Found> days = dates.find(rest);
        boolean oneWord = !rest.split("\t", 2)[0].contains(" ");
        return !days.isEmpty() && days.get(0).start() == 0 ? "" : PersonNames.at(rest, 0, oneWord);
    }

    private int authorElement(Line line) {
        return bylines.element(
                line,
                at -> (dom.suggests(at, Hint.BYLINE)
                                || dom.classes(at).has("autor")
                                || dom.classes(at).has("authors"))
                        && !NOT_A_NAME.isIn(dom.classes(at).source())
                        && page.remaining().textLength(at) > 0
                        && (page.remaining().textLength(at) <= LONGEST_NAMED_BOX
                                || dom.classes(at).has("name")));
    }

    /** "4 May 2021 | Ann Reed": a line under the title that has a day, a name and no other words. */
    private String besideDate(Line line) {
        List<Dates.Found> days = dates.find(line.text());
        if (days.size() != 1
                || line.distance() < 0
                || line.distance() > FARTHEST_BARE_NAME
                || line.leaf().hasLinks()) {
            return "";
        }
        String rest = line.text().substring(0, days.get(0).start())
                + Bylines.EDGE
                + line.text().substring(days.get(0).end());
        List<String> items = SEPARATOR
                .splitAsStream(rest)
                .map(String::strip)
                .filter(item -> item.chars().anyMatch(Character::isLetter)
                        && item.chars().noneMatch(Character::isDigit))
                .toList();
        return items.size() == 1
                        && Texts.words(items.get(0)).size() <= MOST_WORDS_OF_BARE_NAME
                        && items.get(0).equals(PersonNames.at(items.get(0), 0, false))
                ? items.get(0)
                : "";
    }

    /** A name that opens a line with no "by" could be a topic's, unless the page has it elsewhere as a person's. */
    private String confirmed(Line line) {
        String name = PersonNames.at(line.text(), 0, false);
        if (name.isEmpty() || line.leaf().text().equals(page.title().text()) || isPublisher(name)) {
            return "";
        }
        for (int link = dom.first(Tag.A); link > 0; link = dom.nextOfSameTag(link)) {
            if (page.remaining().textLength(link) == Texts.length(name)
                    && Bylines.isAuthorLink(dom, link)
                    && bylines.text(link).equals(name)) {
                return name;
            }
        }
        return hasPortrait(line, name) ? name : "";
    }

    /** In a shop such a picture shows goods, and that of someone whom the title names shows the subject. */
    private boolean hasPortrait(Line line, String name) {
        IntPredicate portrait =
                at -> dom.tag(at) == Tag.IMG && dom.attribute(at, "alt").strip().equals(name);
        return page.head().declaresArticle()
                && !page.title().text().contains(name)
                && bylines.element(
                                line,
                                box -> page.remaining().textLength(box) <= LONGEST_NAMED_BOX
                                        && dom.find(box, portrait) >= 0)
                        >= 0;
    }

    /** Under the text, a name counts if it is the only one. Several are those of a list. */
    private String below() {
        List<Line> lines = bylines.below();
        String name = only(lines, this::credited);
        return name.isEmpty() ? only(lines, line -> isSignature(line) ? marked(line) : "") : name;
    }

    /** Sites call the name under a customer's praise an author too. */
    private boolean isSignature(Line line) {
        return bylines.isInArticle(line.element())
                || dom.classes(line.element()).source().contains("post-author")
                || (line.leaf().hasLinks() && bylines.element(line, at -> Bylines.isAuthorLink(dom, at)) >= 0);
    }

    private String only(List<Line> lines, Function<Line, String> reader) {
        String only = "";
        for (Line line : lines) {
            String name = reader.apply(line);
            if (!name.isEmpty() && !name.equals(only) && bylines.isOwn(line)) {
                if (!only.isEmpty()) {
                    return "";
                }
                only = name;
            }
        }
        return only;
    }

    private static String first(List<Line> lines, Function<Line, String> reader) {
        return lines.stream()
                .map(reader)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }
}
