package dev.mdb.policy;

import dev.mdb.policy.Rule.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the rules of a policy file. What it does not understand is an error, so no rule is lost to a typo. */
final class PolicyJson {
    private static final Pattern COMMENT_KEY = Pattern.compile("(?://|#|_+comment|_+note|\\$schema$|\\$comment$).*");
    private static final Pattern BETWEEN_HOSTS = Pattern.compile("\\s*,\\s*");
    private static final Map<String, Action> HOST_LISTS = Map.of(
            "_desktop", Action.DESKTOP, "_mobile", Action.MOBILE, "_block", Action.BLOCK, "_allow", Action.ALLOW);

    private final List<Rule> rules = new ArrayList<>();

    private PolicyJson() {}

    static List<Rule> parse(String text, String file) {
        PolicyJson reader = new PolicyJson();
        Json.parse(text, file).ifPresent(reader::top);
        return reader.rules;
    }

    private void top(Json root) {
        if (root.type() != Json.Type.OBJECT) {
            throw root.bad("a policy is an object whose keys are hosts", "write {\"example.com\": [\".advert\"]}");
        }
        for (Json entry : root.children()) {
            String key = name(entry);
            Action listed = HOST_LISTS.get(key);
            if (listed != null) {
                strings(entry, "hosts").forEach(host -> add(host.text(), listed, host, ""));
            } else if (key.startsWith("_") && !isComment(key)) {
                throw entry.bad("\"" + entry.key() + "\" is no known list", "use _desktop, _mobile, _block or _allow");
            } else if (!isComment(key)) {
                for (String host : BETWEEN_HOSTS.split(entry.key(), -1)) {
                    at(entry, () -> Rule.checkedHost(host));
                    host(host, entry);
                }
            }
        }
    }

    private void host(String host, Json entry) {
        if (entry.type() != Json.Type.OBJECT) {
            strings(entry, "selectors").forEach(selector -> add(host, Action.DROP, selector, ""));
            return;
        }
        String reason = entry.member("reason")
                .or(() -> entry.member("note"))
                .map(Json::text)
                .orElse("");
        for (Json field : entry.children()) {
            if (field.type() != Json.Type.NULL && !isComment(name(field))) {
                field(host, field, reason);
            }
        }
    }

    private void field(String host, Json field, String reason) {
        switch (name(field)) {
            case "kill" -> strings(field, "selectors").forEach(selector -> add(host, Action.DROP, selector, reason));
            case "wait" -> add(host, Action.WAIT, string(field), reason);
            case "rewrite" -> add(host, Action.REWRITE, string(field), reason);
            case "block" -> add(host, either(field, "true", "false") ? Action.BLOCK : Action.ALLOW, field, reason);
            case "profile" ->
                add(host, either(field, "mobile", "desktop") ? Action.MOBILE : Action.DESKTOP, field, reason);
            case "reason", "note" -> string(field);
            default ->
                throw field.bad(
                        "\"" + field.key() + "\" is no kind of rule",
                        "use kill, wait, rewrite, block, profile or reason");
        }
    }

    private void add(String host, Action action, Json value, String reason) {
        at(value, () -> rules.add(Rule.of(host, action, value.text(), reason, value.place())));
    }

    private static void at(Json place, Runnable step) {
        try {
            step.run();
        } catch (IllegalArgumentException e) {
            throw UserFile.bad(place.place(), String.valueOf(e.getMessage()), "correct it", e);
        }
    }

    /** One string stands for a list of one. */
    private static List<Json> strings(Json value, String what) {
        List<Json> items =
                value.type() == Json.Type.LIST || value.type() == Json.Type.NULL ? value.children() : List.of(value);
        for (Json item : items) {
            if (item.type() != Json.Type.STRING) {
                throw item.bad("\"" + value.key() + "\" takes a list of " + what, "write each as a string in quotes");
            }
        }
        return items;
    }

    private static Json string(Json field) {
        if (field.type() != Json.Type.STRING) {
            throw field.bad("\"" + field.key() + "\" takes one string", "write it in quotes");
        }
        return field;
    }

    private static boolean either(Json field, String yes, String no) {
        String text = field.text().strip();
        if (!text.equalsIgnoreCase(yes) && !text.equalsIgnoreCase(no)) {
            throw field.bad("\"" + field.key() + "\" has no such value", "use " + yes + " or " + no);
        }
        return text.equalsIgnoreCase(yes);
    }

    private static String name(Json member) {
        return member.key().strip().toLowerCase(Locale.ROOT);
    }

    private static boolean isComment(String key) {
        return COMMENT_KEY.matcher(key).matches();
    }
}
