package dev.mdb.scout.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Masks credentials by the names that they go under. It learns the names of the password fields that it is shown. */
public final class Secrets {
    public static final String MASK = "***";

    private static final int MAX_LEARNED = 200;
    private static final Pattern NAME =
            Pattern.compile("(?i).*(passw(or)?d|secret|authorization|cookie|api.?key|[cx]srf|sectok"
                    + "|(access|refresh|id|auth|api|session|bearer|security|private|authenticity).?token|sess(ion)?.?id).*"
                    + "|(x-)?(token|pass|pwd|jwt|sid|auth|session)");
    private static final Pattern JSON_FIELD =
            Pattern.compile("(\"([^\"\\\\]{1,60})\"\\s*:\\s*\")((?:[^\"\\\\]++|\\\\.)++)");
    private static final Pattern PARAMETER = Pattern.compile("((?:^|[?&#;])([\\w.%\\[\\]-]{1,60})=)([^&#\\s\"'<>]+)");
    private static final Pattern FORM_PART = Pattern.compile("(; name=\"([^\"]{1,60})\"\r\n\r\n)([^\r]+)");
    private static final Pattern HTML_FIELD =
            Pattern.compile("(\\bname=\"([^\"]{1,60})\"[^<>]{0,100}?\\b(?:value|content)=\")([^\"]+)");
    private static final Pattern USER_INFO = Pattern.compile("^(\\w+://[^/:@]*:)[^/@]*@");

    private final Set<String> learned = ConcurrentHashMap.newKeySet();

    public void learn(String passwordField) {
        if (learned.size() < MAX_LEARNED && passwordField.length() <= 60) {
            learned.add(passwordField);
            learned.add(URLEncoder.encode(passwordField, UTF_8));
        }
    }

    public static boolean isSecret(String name) {
        return name.length() <= 100 && NAME.matcher(name).matches();
    }

    public static Map<String, String> maskHeaders(Map<String, String> headers) {
        Map<String, String> masked = new LinkedHashMap<>();
        headers.forEach((name, value) -> masked.put(name, isSecret(name) ? MASK : maskUrl(value)));
        return Collections.unmodifiableMap(masked);
    }

    public static String maskUrl(String url) {
        return mask(USER_INFO.matcher(url).replaceFirst("$1" + MASK + "@"), Secrets::isSecret, PARAMETER);
    }

    public static String maskText(String text) {
        return mask(text, Secrets::isSecret, JSON_FIELD, PARAMETER, HTML_FIELD);
    }

    /** A learned name may be as short as "p", so it counts only in what the page posts. */
    public String maskPosted(String body) {
        return mask(body, name -> learned.contains(name) || isSecret(name), JSON_FIELD, PARAMETER, FORM_PART);
    }

    // Each pattern has three groups: all before the value, the name, and the value.
    private static String mask(String text, Predicate<String> secret, Pattern... forms) {
        Map<String, Boolean> verdicts = new HashMap<>();
        String masked = text;
        for (Pattern form : forms) {
            masked = form.matcher(masked)
                    .replaceAll(found -> verdicts.computeIfAbsent(found.group(2), secret::test) ? "$1" + MASK : "$0");
        }
        return masked;
    }
}
