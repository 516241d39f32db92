package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.compiler.internal.metadata.Bylines.Line;
import dev.mdb.compiler.internal.page.Head;
import dev.mdb.compiler.internal.page.Page;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides when a page was published and changed. Its sources often disagree, so each has a vote. */
final class PageDates {
    private static final Pattern PUBLISHED_LABEL = WordList.PUBLISHED_LABELS.pattern("(?<!\\p{L})", "");
    private static final Pattern MODIFIED_LABEL = WordList.MODIFIED_LABELS.pattern("(?<!\\p{L})", "");
    private static final Pattern OTHER_LABEL = WordList.OTHER_DAY_LABELS.pattern("(?<!\\p{L})", "[\\s:]*$");
    private static final WordSearch DATE_NAME = WordList.DATE_NAMES.search();
    private static final WordSearch MODIFIED_NAME = WordList.MODIFIED_NAMES.search();
    private static final Pattern DAY_IN_PATH =
            Pattern.compile("[/_-]((?:19|20)\\d\\d)([/_-]?)(0[1-9]|1[0-2])\\2([0-3]\\d)(?![\\p{L}\\d])");
    private static final Pattern AFTER_DATELINE = Pattern.compile("\\s?[-–—|:)/\t]");
    private static final Pattern AFTER_OPENING_DAY = Pattern.compile(AFTER_DATELINE.pattern() + "|\\.\\s");

    // Systems write the first days of their calendars where they have no date.
    private static final LocalDate EARLIEST_DECLARED = LocalDate.of(1970, 1, 3);
    private static final LocalDate EARLIEST_SHOWN = LocalDate.of(1993, 1, 1);
    private static final int LONGEST_VALUE = 80;
    private static final int LONGEST_LABEL = 32;
    private static final int MOST_TEXT_BESIDE_BARE_DATE = 14;
    private static final int MOST_WORDS_OF_BYLINE = 5;
    private static final int MOST_TEXT_BEFORE_DATELINE = 40;

    private static final int VOTES_OF_LINKED_DATA = 6;
    private static final int VOTES_OF_META = 5;
    private static final int VOTES_OF_MICRODATA = 4;
    private static final int VOTES_OF_MARKED_LINE = 7;
    private static final int VOTES_OF_BARE_LINE = 3;
    private static final int VOTES_OF_ADDRESS = 4;

    /** What a page says about a day that it shows. */
    private enum Mark {
        PUBLISHED,
        MODIFIED,
        /** It is a {@code time} element, or named as a date. */
        DATE,
        NONE
    }

    private record Shown(LocalDate day, Mark mark, Line line) {
        boolean isSure() {
            return mark != Mark.NONE && line.isNearTitle();
        }
    }

    private final Page page;
    private final Dom dom;
    private final Bylines bylines;
    private final Dates dates;
    private final LocalDate latest;
    private final Map<LocalDate, Integer> votes = new LinkedHashMap<>();
    private @Nullable LocalDate modified;
    private @Nullable LocalDate published;

    PageDates(Page page, Bylines bylines, Dates dates) {
        this.page = page;
        this.dom = page.dom();
        this.bylines = bylines;
        this.dates = dates;
        // Somewhere it is tomorrow already. A bundle that was made with no clock has no time.
        LocalDate captured =
                LocalDate.ofEpochDay(Math.floorDiv(dom.bundle().capturedAt().getEpochSecond(), 86_400L));
        latest = captured.isBefore(EARLIEST_SHOWN) ? LocalDate.MAX : captured.plusDays(1);
        decide();
    }

    @Nullable
    LocalDate published() {
        return published;
    }

    /** Never before the day of publication. */
    @Nullable
    LocalDate modified() {
        return modified != null && published != null && modified.isBefore(published) ? null : modified;
    }

    private void decide() {
        Head head = page.head();
        List<Shown> header = new ArrayList<>();
        bylines.header().forEach(line -> header.addAll(shown(line)));
        modified = declared(head.linkedData().modified())
                .or(() -> meta(WordList.MODIFIED_META_NAMES))
                .or(() -> microdata("dateModified"))
                .or(() -> first(header, Mark.MODIFIED))
                .orElse(null);
        vote(declared(head.linkedData().published()), VOTES_OF_LINKED_DATA);
        vote(meta(WordList.DATE_META_NAMES), VOTES_OF_META);
        vote(microdata("datePublished"), VOTES_OF_MICRODATA);
        vote(inAddress(), VOTES_OF_ADDRESS);
        voteForHeader(header);
        published = votes.entrySet().stream()
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .map(Map.Entry::getKey)
                .or(this::inDateline)
                // A page that shows one day goes by that day, whatever it calls it.
                .or(() -> first(header, Mark.MODIFIED))
                .or(this::below)
                .orElse(null);
    }

    private void voteForHeader(List<Shown> header) {
        Shown shown = header.stream()
                .filter(candidate -> candidate.mark() != Mark.MODIFIED)
                .min(Comparator.comparing(candidate -> !candidate.isSure()))
                .orElse(null);
        if (shown == null) {
            return;
        }
        LocalDate day = shown.day();
        // Machines tell the time in UTC, and the page tells it as its readers have it.
        int nearby = votes.getOrDefault(day.minusDays(1), 0) + votes.getOrDefault(day.plusDays(1), 0);
        boolean ofChange = day.equals(modified) && !votes.isEmpty() && !votes.containsKey(day) && nearby == 0;
        if (!ofChange) {
            vote(Optional.of(day), nearby + (shown.isSure() ? VOTES_OF_MARKED_LINE : VOTES_OF_BARE_LINE));
        }
    }

    private void vote(Optional<LocalDate> day, int count) {
        day.ifPresent(value -> votes.merge(value, count, Integer::sum));
    }

    private static Optional<LocalDate> first(List<Shown> days, Mark mark) {
        return days.stream()
                .filter(shown -> shown.mark() == mark)
                .map(Shown::day)
                .findFirst();
    }

    private Optional<LocalDate> declared(String value) {
        return dates.parse(Texts.collapse(value.substring(0, Math.min(value.length(), LONGEST_VALUE))))
                .filter(day -> !day.isBefore(EARLIEST_DECLARED) && !day.isAfter(latest));
    }

    private Optional<LocalDate> meta(WordList names) {
        return names.entries().stream()
                .flatMap(name -> page.head().named(name).stream())
                .flatMap(value -> declared(value).stream())
                .findFirst();
    }

    private Optional<LocalDate> microdata(String property) {
        return bylines.microdata(property).stream()
                .flatMap(node -> stated(node).or(() -> declared(dom.sourceText(node))).stream())
                .findFirst();
    }

    /** The day in an element's attributes. */
    private Optional<LocalDate> stated(int node) {
        return declared(dom.attribute(node, "datetime"))
                .or(() -> declared(dom.attribute(node, "content")))
                .or(() -> declared(dom.attribute(node, "title")));
    }

    private Optional<LocalDate> inAddress() {
        for (String url :
                List.of(dom.url(), Objects.requireNonNullElse(page.head().related("canonical"), ""))) {
            Matcher match = DAY_IN_PATH.matcher(Urls.path(url));
            if (match.find()) {
                return declared(match.group(1) + match.group(3) + match.group(4))
                        .filter(this::isPlausible);
            }
        }
        return Optional.empty();
    }

    private boolean isPlausible(LocalDate day) {
        return !day.isBefore(EARLIEST_SHOWN) && !day.isAfter(latest);
    }

    /** The days of a line, unless it is a sentence that only mentions them. */
    private List<Shown> shown(Line line) {
        String text = line.text();
        List<Shown> days = new ArrayList<>();
        List<Dates.Found> found = dates.find(text);
        if (found.isEmpty()) {
            int time = bylines.element(line, at -> dom.tag(at) == Tag.TIME || dom.has(at, "datetime"));
            // "Yesterday" and "3 May" need the element's own value.
            if (time >= 0) {
                stated(time).ifPresent(day -> days.add(new Shown(day, mark(line, Texts.lower(text)), line)));
            }
            return days;
        }
        int from = 0;
        for (Dates.Found day : found) {
            int start = Math.max(from, day.start());
            String label = Texts.lower(text.substring(Math.max(from, start - LONGEST_LABEL), start));
            Mark mark = mark(line, label);
            if (isPlausible(day.day())
                    && !OTHER_LABEL.matcher(label).find()
                    && (mark != Mark.NONE || standsApart(line, day))) {
                days.add(new Shown(day.day(), mark, line));
            }
            from = day.end();
        }
        // Two days with no label are the ends of a period.
        return days.stream().filter(day -> day.mark() == Mark.NONE).count() > 1 ? List.of() : days;
    }

    private Mark mark(Line line, String label) {
        int changed = lastIndex(MODIFIED_LABEL, label);
        int made = lastIndex(PUBLISHED_LABEL, label);
        if (changed >= 0 || made >= 0) {
            return changed > made ? Mark.MODIFIED : Mark.PUBLISHED;
        }
        int named = bylines.element(line, at -> dom.tag(at) == Tag.TIME || DATE_NAME.isIn(names(at)));
        if (named < 0) {
            return Mark.NONE;
        }
        String names = names(named);
        return MODIFIED_NAME.isIn(names) && !names.contains("publish") ? Mark.MODIFIED : Mark.DATE;
    }

    private static int lastIndex(Pattern pattern, String text) {
        int index = -1;
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            index = match.start();
        }
        return index;
    }

    private String names(int element) {
        return Texts.lower(dom.classes(element).source() + " " + dom.id(element).source() + " "
                + dom.attribute(element, "itemprop"));
    }

    /** Whether the day is an item of a byline, with few words between it and the next separator. */
    private static boolean standsApart(Line line, Dates.Found day) {
        if (!line.isNearTitle()) {
            return line.text().length() - (day.end() - day.start()) <= MOST_TEXT_BESIDE_BARE_DATE;
        }
        int start = day.start();
        int end = day.end();
        String text = line.text();
        while (start > 0 && "|·•\t".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        while (end < text.length() && "|·•\t".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return Texts.words(text.substring(start, day.start())).size() <= MOST_WORDS_OF_BYLINE
                && Texts.words(text.substring(day.end(), end)).size() <= MOST_WORDS_OF_BYLINE;
    }

    /** "Berlin, 4 May 2021 – " opens a press release, and some titles open with their day. */
    private Optional<LocalDate> inDateline() {
        List<Line> lines = new ArrayList<>(bylines.title());
        lines.addAll(bylines.opening());
        for (Line line : lines) {
            String text = line.text();
            for (Dates.Found day : dates.find(text)) {
                if (day.start() <= (line.distance() == 0 ? 0 : MOST_TEXT_BEFORE_DATELINE)
                        && (day.start() == 0 ? AFTER_OPENING_DAY : AFTER_DATELINE)
                                .matcher(text)
                                .region(day.end(), text.length())
                                .lookingAt()
                        && isPlausible(day.day())) {
                    return Optional.of(day.day());
                }
            }
        }
        return Optional.empty();
    }

    /** Under the text, a day counts if it is labelled or the only one. Several are those of a list. */
    private Optional<LocalDate> below() {
        List<Shown> days = new ArrayList<>();
        for (Line line : bylines.below()) {
            List<Shown> shown = shown(line);
            if (!shown.isEmpty() && bylines.isOwn(line)) {
                days.addAll(shown);
            }
        }
        Optional<LocalDate> changed = only(days, Mark.MODIFIED);
        modified = modified == null ? changed.orElse(null) : modified;
        return only(days, Mark.PUBLISHED)
                .or(() -> only(days, Mark.DATE))
                .or(() -> changed)
                .or(() -> only(days, Mark.NONE));
    }

    private static Optional<LocalDate> only(List<Shown> days, Mark mark) {
        return first(days, mark)
                .filter(first -> days.stream()
                        .allMatch(shown -> shown.mark() != mark || shown.day().equals(first)));
    }
}
