package dev.mdb.compiler.internal.data;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The lists in {@code words.txt}, which says what each is for. The file is read once, when the first list is used. */
public enum WordList {
    // Class names and ids
    NAVIGATION_NAMES,
    SIDEBAR_NAMES,
    FOOTER_NAMES,
    POPUP_NAMES,
    CONSENT_NAMES,
    PANEL_NAMES,
    CAROUSEL_NAMES,
    REVEAL_NAMES,
    ICON_NAMES,
    LINE_NUMBER_NAMES,
    COPY_BUTTON_NAMES,
    PERMALINK_NAMES,
    FOOTNOTE_NAMES,
    SIDENOTE_NAMES,
    BYLINE_NAMES,
    PAGINATION_NAMES,
    SCREEN_READER_NAMES,
    FORMULA_NAMES,
    TEX_NAMES,

    // Addresses
    TRACKING_PARAMETERS,
    PROFILE_PATHS,

    // Overlays and controls
    CONSENT_TOPICS,
    CONSENT_ANSWERS,
    UNSPACED_CONSENT_ANSWERS,
    PERMALINK_SIGNS,
    PERMALINK_OPENINGS,
    QUANTITY_FIELDS,
    PANEL_TARGET_ATTRIBUTES,
    MORE_LABELS,

    // Walls and applications
    CHALLENGE_NAMES,
    BACKGROUND_CHECK_NAMES,
    FIREWALL_LABELS,
    LOGIN_PATHS,
    PAYWALL_NAMES,
    SUBSCRIPTION_PATHS,
    CHALLENGE_PHRASES,
    RATE_LIMIT_PHRASES,
    DENIAL_PHRASES,
    LOGIN_PHRASES,
    LOGIN_TITLES,
    PAYWALL_PHRASES,
    NOT_STARTED_PHRASES,

    // Code and formulas
    CODE_LANGUAGES,
    NOT_CODE_LANGUAGES,
    CODE_LANGUAGE_PREFIXES,
    HUMAN_LANGUAGES,
    TEX_COMMANDS,
    TEX_ATTRIBUTES,

    // Callouts, tables, lists and notes
    CALLOUT_NAMES,
    CALLOUT_KINDS,
    COLUMN_HEADER_NAMES,
    LIST_LEVEL_PREFIXES,
    TASK_LIST_NAMES,
    DONE_TASK_NAMES,
    OPEN_TASK_NAMES,
    TASK_STATE_ATTRIBUTES,
    NOTES_TITLES,
    NOTE_WRAPPER_IDS,
    // Icons and embeds
    TICK_NAMES,
    CROSS_NAMES,
    ICON_VARIANTS,
    ICON_ATTRIBUTES,
    TICK_SIGNS,
    CROSS_SIGNS,
    ICON_FONTS,
    EMOJI_WORDS,
    UNWANTED_FRAMES,
    WIDGET_FRAMES,
    PLAYER_ADDRESSES,
    ERROR_PAGE_PHRASES,
    // Pictures
    PLACEHOLDER_IMAGES,
    PICTURE_WORDS,
    DECORATION_WORDS,

    // Feeds and shops
    DISCUSSION_LABELS,
    FEED_FILLER,
    RECOMMENDATION_TITLES,
    // Stock phrases
    FURTHER_READING_WORDS,
    APPEAL_WORDS,
    FEEDBACK_WORDS,
    CREDIT_WORDS,

    // Threads
    POSTER_NAMES,
    POST_TIME_NAMES,
    AVATAR_NAMES,
    COMMENT_NAMES,
    POST_NAMES,
    REVIEW_NAMES,
    REPLIES_NAMES,
    SIGNATURE_NAMES,
    POST_TYPES,
    FORUM_TYPES,
    FORUM_ADDRESSES,
    RELATIVE_TIMES,
    AFTER_POSTER_WORDS,

    // Metadata
    NEXT_PAGE_LABELS,
    PREVIOUS_PAGE_LABELS,
    BANNER_NAMES,
    TITLE_NAMES,
    BYLINE_LEAD_INS,
    BARE_LEAD_INS,
    OTHER_CREDITS,
    NAME_PARTICLES,
    NAME_CONJUNCTIONS,
    AFTER_NAME_WORDS,
    NOT_AUTHORS,
    JOB_AND_PLACE_WORDS,
    COMPANY_FORMS,
    NEWS_AGENCIES,
    AUTHOR_DETAIL_NAMES,
    AUTHOR_PATHS,
    AUTHOR_META_NAMES,
    DATE_META_NAMES,
    MODIFIED_META_NAMES,
    PUBLISHED_LABELS,
    MODIFIED_LABELS,
    OTHER_DAY_LABELS,
    DATE_NAMES,
    MODIFIED_NAMES,
    MONTH_NAMES,
    DAY_FIRST_ENGLISH,
    OTHER_VOICE_NAMES,
    TEASER_NAMES,
    OTHERS_SCHEMA_TYPES,
    OPEN_GRAPH_PREFIXES,
    SCHEMA_TYPES;

    private static final String HEADER = "== ";
    private static final Map<WordList, List<String>> ENTRIES =
            parse(new String(Resources.read(WordList.class, "words.txt"), StandardCharsets.UTF_8));

    /** The entries, in the file's order. */
    public List<String> entries() {
        return Objects.requireNonNull(ENTRIES.get(this));
    }

    /** A new set of the entries, for the caller to keep. */
    public Set<String> set() {
        return Set.copyOf(entries());
    }

    /** A regular expression, in one group that captures nothing, for any entry of a list of patterns. */
    public String alternatives() {
        return "(?:" + String.join("|", entries()) + ")";
    }

    /** Compiles {@link #alternatives}, for the caller to keep. */
    public Pattern pattern() {
        return Pattern.compile(alternatives());
    }

    /** Compiles {@link #alternatives} between two other expressions. */
    public Pattern pattern(String before, String after) {
        return Pattern.compile(before + alternatives() + after);
    }

    /** Reads the clues of a list of patterns, for the caller to keep. */
    public Clues clues() {
        return new Clues(entries());
    }

    /** {@link #pattern()}, for searching many texts. */
    public WordSearch search() {
        return search("", "");
    }

    /** The same between two other expressions, which must leave no way to match without an entry. */
    public WordSearch search(String before, String after) {
        return new WordSearch(pattern(before, after), clues());
    }

    private static Map<WordList, List<String>> parse(String file) {
        Map<WordList, List<String>> lists = new EnumMap<>(WordList.class);
        Pattern comma = Pattern.compile(", ");
        List<String> entries = new ArrayList<>();
        for (String line : file.split("\n", -1)) {
            if (line.startsWith(HEADER)) {
                entries = new ArrayList<>();
                if (lists.put(valueOf(line.substring(HEADER.length()).strip()), Collections.unmodifiableList(entries))
                        != null) {
                    throw new IllegalStateException("words.txt has this line twice: " + line);
                }
            } else if (!line.isBlank() && !line.startsWith("#")) {
                Collections.addAll(entries, comma.split(line.strip(), -1));
            }
        }
        for (WordList list : values()) {
            // An empty entry would make a pattern match everything.
            List<String> found = lists.getOrDefault(list, List.of());
            if (found.isEmpty() || found.contains("")) {
                throw new IllegalStateException("words.txt has no entries, or an empty one, for " + list);
            }
        }
        return lists;
    }
}
