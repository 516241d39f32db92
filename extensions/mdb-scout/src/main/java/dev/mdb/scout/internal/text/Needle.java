package dev.mdb.scout.internal.text;

import dev.mdb.scout.internal.Problems;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A value as a page shows it. Data may hold the same as a number, with other separators, or in cents. */
public final class Needle {
    private static final Pattern AMOUNT = Pattern.compile(
            "(?:[A-Z]{0,3}\\p{Sc}|[A-Z]{3})?\\h?(-?\\d(?:[\\d.,'\\h]{0,24}\\d)?)\\h?(?:\\p{Sc}|%|\\p{L}{2,3})?");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?");

    private final String text;
    private final List<BigDecimal> numbers = new ArrayList<>();
    private final List<String> spellings = new ArrayList<>();

    public Needle(String shown) {
        text = shown.strip();
        if (text.isEmpty()) {
            throw Problems.badArgument("there is nothing to look for", "give a value");
        }
        spellings.add(text);
        Matcher amount = AMOUNT.matcher(text);
        if (amount.matches()) {
            String digits = amount.group(1).replaceAll("['\\h]", "");
            // "1.299" is one number in English and another in German, so both are sought.
            addIf(digits, "-?(\\d+|\\d{1,3}(,\\d{2,3})*,\\d{3})(\\.\\d+)?", digits.replace(",", ""));
            addIf(
                    digits,
                    "-?(\\d+|\\d{1,3}(\\.\\d{3})+)(,\\d+)?",
                    digits.replace(".", "").replace(',', '.'));
        }
    }

    private void addIf(String digits, String form, String plain) {
        if (digits.matches(form)) {
            BigDecimal number = new BigDecimal(plain);
            numbers.add(number);
            if (number.scale() == 2 || text.chars().anyMatch(c -> Character.getType(c) == Character.CURRENCY_SYMBOL)) {
                numbers.add(number.movePointRight(2));
            }
            spellings.add(plain);
        }
    }

    public String text() {
        return text;
    }

    /** Whether a value is this one, and does not merely hold it. */
    public boolean equalsValue(String value) {
        return value.equalsIgnoreCase(text)
                || (NUMBER.matcher(value).matches()
                        && numbers.stream().anyMatch(number -> number.compareTo(new BigDecimal(value)) == 0));
    }

    /** Where the value stands in a text, or -1. A number inside a longer one does not count. */
    public int indexIn(String other) {
        for (String spelling : spellings) {
            for (int at = Texts.indexOfIgnoringCase(other, spelling, 0);
                    at >= 0;
                    at = Texts.indexOfIgnoringCase(other, spelling, at + 1)) {
                if (numbers.isEmpty() || !(isDigit(other, at - 1) || isDigit(other, at + spelling.length()))) {
                    return at;
                }
            }
        }
        return -1;
    }

    public Optional<String> snippetOf(String other) {
        int at = indexIn(other);
        return at < 0 ? Optional.empty() : Optional.of(Texts.around(other, at, at + text.length()));
    }

    private static boolean isDigit(String text, int index) {
        return index >= 0 && index < text.length() && Character.isDigit(text.charAt(index));
    }
}
