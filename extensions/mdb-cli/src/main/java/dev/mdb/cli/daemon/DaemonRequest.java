package dev.mdb.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.engine.Environment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A command with all that it may know about its caller. On the wire its parts are separated by NUL, which no argument or
 * variable can hold. The stamp comes first, so that a daemon can refuse another build's request without reading on.
 */
record DaemonRequest(
        String stamp, List<String> args, Environment environment, boolean outIsTerminal, boolean errIsTerminal) {
    private static final String SEPARATOR = "\0";
    private static final int FIXED_PARTS = 5;

    static boolean hasStamp(String text, String stamp) {
        return text.startsWith(stamp + SEPARATOR);
    }

    static DaemonRequest parse(String text) {
        List<String> parts = List.of(text.split(SEPARATOR, -1));
        int variablesStart = FIXED_PARTS + Integer.parseInt(parts.get(4));
        Map<String, String> variables = new HashMap<>();
        for (int i = variablesStart; i < parts.size(); i += 2) {
            variables.put(parts.get(i), parts.get(i + 1));
        }
        return new DaemonRequest(
                parts.get(0),
                parts.subList(FIXED_PARTS, variablesStart),
                Environment.of(variables, Path.of(parts.get(1))),
                Boolean.parseBoolean(parts.get(2)),
                Boolean.parseBoolean(parts.get(3)));
    }

    byte[] bytes() {
        List<String> parts = new ArrayList<>(List.of(
                stamp,
                environment.workingFolder().toString(),
                String.valueOf(outIsTerminal),
                String.valueOf(errIsTerminal),
                String.valueOf(args.size())));
        parts.addAll(args);
        for (Map.Entry<String, String> variable : environment.variables().entrySet()) {
            parts.add(variable.getKey());
            parts.add(variable.getValue());
        }
        return String.join(SEPARATOR, parts).getBytes(UTF_8);
    }
}
