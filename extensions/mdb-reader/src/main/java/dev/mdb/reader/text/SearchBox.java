package dev.mdb.reader.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Form;
import dev.mdb.FormField;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A form that takes one line of text to search for. */
public record SearchBox(Form form, FormField field) {
    private static final int MOST_ON_A_PAGE = 3;
    private static final Set<String> TEXT_TYPES = Set.of("text", "search", "textarea");
    private static final Set<String> SETTING_TYPES = Set.of("hidden", "select", "checkbox", "radio");
    private static final Pattern SEARCH_WORD = Pattern.compile("(?i)search|query|\\bq\\b");

    /** Returns the page's search forms. Pages often repeat one in their header and footer. */
    public static List<SearchBox> in(List<Form> forms) {
        Map<String, SearchBox> boxes = new LinkedHashMap<>();
        for (Form form : forms) {
            List<FormField> typed = form.fields().stream()
                    .filter(field -> !SETTING_TYPES.contains(field.type()))
                    .toList();
            if (typed.size() == 1 && searches(form, typed.get(0))) {
                boxes.putIfAbsent(form.action() + " " + typed.get(0).name(), new SearchBox(form, typed.get(0)));
            }
        }
        return boxes.values().stream().limit(MOST_ON_A_PAGE).toList();
    }

    /** A form that posts may publish what is typed, so it has to say that it searches. */
    private static boolean searches(Form form, FormField field) {
        String words = String.join(" ", field.type(), field.name(), field.label(), field.placeholder(), form.name());
        return TEXT_TYPES.contains(field.type())
                && (!form.method().equals("POST")
                        || SEARCH_WORD.matcher(words + " " + form.submitLabel()).find());
    }

    public String label() {
        return firstOf(field.label(), field.placeholder(), form.submitLabel(), "Search");
    }

    /** What finds the field in a browser. */
    public String key() {
        return firstOf(field.name(), field.placeholder(), field.label(), "search");
    }

    /** The address that the form leads to; empty if only a browser can tell. */
    public Optional<String> address(String terms) {
        if (!form.method().equals("GET")
                || field.name().isEmpty()
                || form.fields().stream().filter(each -> !isHidden(each)).count() > 1) {
            return Optional.empty();
        }
        return Optional.of(form.fields().stream()
                .filter(each -> !each.name().isEmpty())
                .map(each -> URLEncoder.encode(each.name(), UTF_8) + "="
                        + URLEncoder.encode(isHidden(each) ? each.value() : terms, UTF_8))
                .collect(Collectors.joining("&", form.action().replaceFirst("[?#].*", "") + "?", "")));
    }

    private static boolean isHidden(FormField field) {
        return field.type().equals("hidden");
    }

    private static String firstOf(String... texts) {
        return Arrays.stream(texts).filter(text -> !text.isBlank()).findFirst().orElse("");
    }
}
