package dev.mdb.scout.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives requests that differ only in ids or parameters the same name. */
public final class EndpointNames {
    private static final Pattern ID = Pattern.compile(
            "\\d+|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=\\D*\\d)\\p{XDigit}{8,}|(?=(\\D*\\d){3})\\w{10,}");
    private static final Pattern ADDRESS = Pattern.compile("\\w+://(?:[^/@]*@)?([^/?#]*)([^?#]*)(?:\\?([^#]*))?");
    private static final Pattern OPERATION =
            Pattern.compile("\\s*(?:(?:query|mutation|subscription)\\b\\s*(\\w*)[^{]*)?\\{\\s*(\\w+)");

    // One address often serves a whole application, and a parameter chooses what it does.
    private static final List<String> ACTION_PARAMETERS = List.of("action", "call", "cmd", "do", "method", "op");
    private static final Pattern ACTION = Pattern.compile("[A-Za-z][\\w./-]{0,39}");

    private EndpointNames() {}

    public static boolean isId(String text) {
        return text.length() <= 200 && ID.matcher(text).matches();
    }

    public static String host(String url) {
        Matcher address = ADDRESS.matcher(url);
        return address.lookingAt() ? address.group(1) : "";
    }

    public static String of(String method, String url, String body) {
        Matcher address = ADDRESS.matcher(url);
        if (!address.lookingAt()) {
            return method + " " + Texts.clip(url, 60);
        }
        String path = Arrays.stream(address.group(2).split("/", -1))
                .map(EndpointNames::fold)
                .collect(Collectors.joining("/"));
        String operation = operation(Objects.requireNonNullElse(address.group(3), ""), body);
        return Texts.clip(method + " " + address.group(1) + path + (operation.isEmpty() ? "" : " " + operation), 500);
    }

    private static String fold(String segment) {
        String whole = segment.replaceFirst(";.*", "");
        int dot = whole.indexOf('.');
        String stem = dot < 0 || whole.matches("[\\d.]+") ? whole : whole.substring(0, dot);
        return isId(stem) ? "{id}" + whole.substring(stem.length()) : whole;
    }

    private static String operation(String query, String body) {
        Map<String, String> parameters = parameters(query + "&" + Texts.cut(body, 10_000));
        JsonNode request = Json.parse(body).orElseGet(() -> Json.MAPPER.valueToTree(parameters));
        List<String> names = new ArrayList<>();
        for (JsonNode call : request.isArray() ? request : List.of(request)) {
            Matcher source = OPERATION.matcher(call.path("query").asText(""));
            if (!call.path("operationName").asText("").isEmpty()) {
                names.add(call.path("operationName").asText());
            } else if (source.lookingAt()) {
                names.add(source.group(1) == null || source.group(1).isEmpty() ? source.group(2) : source.group(1));
            }
        }
        return !names.isEmpty()
                ? String.join("+", names)
                : ACTION_PARAMETERS.stream()
                        .flatMap(name -> Optional.of(
                                parameters.getOrDefault(name, request.path(name).asText("")))
                                .filter(ACTION.asMatchPredicate())
                                .map(value -> name + "=" + value)
                                .stream())
                        .collect(Collectors.joining(" "));
    }

    private static Map<String, String> parameters(String query) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : query.split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                parameters.put(pair.substring(0, equals), decode(pair.substring(equals + 1)));
            }
        }
        return parameters;
    }

    public static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException strayPercent) {
            return encoded;
        }
    }
}
