package dev.mdb.mcp.scout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps answers short: lists come in pages, and what is still too long is cut and saved whole. */
final class ScoutOutput {
    static final Param<Integer> OFFSET = Param.integer("offset", "", 0).orElse(0);
    static final Param<Integer> LIMIT = Param.integer("limit", "", 1, 100).orElse(30);
    /** The room for one page of a list or text, which leaves some for what stands around it. */
    static final int PAGE = 7_000;

    private static final int MAX_ANSWER = 8_000;
    private static final int MAX_LINE = 2_000;
    private static final int SPILLS_KEPT = 32;

    private final Optional<Path> spillFolder;

    ScoutOutput(Optional<Path> responseFolder) {
        this.spillFolder = responseFolder.map(folder -> folder.resolve("_spill"));
    }

    static String page(String noun, List<?> items, Call call) {
        return page(noun, items, call.get(OFFSET), call.get(LIMIT), true);
    }

    /** The start of a list, for a tool that takes no offset. */
    static String first(String noun, List<?> items, int limit) {
        return page(noun, items, 0, limit, false);
    }

    private static String page(String noun, List<?> items, int offset, int limit, boolean paged) {
        StringBuilder text = new StringBuilder();
        int end = offset;
        for (; end < items.size() && end - offset < limit; end++) {
            String line = cut(items.get(end).toString(), MAX_LINE);
            if (text.length() + line.length() > PAGE) {
                break;
            }
            text.append(line).append('\n');
        }
        if (end == offset) {
            return "[" + noun + ": " + (items.isEmpty() ? "none" : items.size() + ", none from offset " + offset) + "]";
        }
        return text + "[" + noun + " " + (offset + 1) + "-" + end + " of " + items.size()
                + (paged && end < items.size() ? "; next offset " + end : "") + "]";
    }

    static String cut(String text, int max) {
        return text.length() <= max ? text : text.substring(0, boundary(text, max - 1)) + "…";
    }

    static int boundary(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }

    static List<String> commaList(String text) {
        return Arrays.stream(text.split("[,，]", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    String fit(String answer) {
        if (answer.length() <= MAX_ANSWER) {
            return answer;
        }
        String note = "\n[cut from " + answer.length() + " characters"
                + spillFolder.map(folder -> spill(folder, answer)).orElse("") + "]";
        return cut(answer, Math.max(1, MAX_ANSWER - note.length())) + note;
    }

    private static String spill(Path folder, String answer) {
        try {
            Path saved = Files.write(
                    Files.createTempFile(Files.createDirectories(folder), "answer_", ".txt"), answer.getBytes(UTF_8));
            Map<Path, FileTime> written = new HashMap<>();
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.filter(
                                file -> String.valueOf(file.getFileName()).startsWith("answer_"))
                        .toList()) {
                    written.put(file, Files.getLastModifiedTime(file));
                }
            }
            for (Map.Entry<Path, FileTime> old : written.entrySet().stream()
                    .sorted(Map.Entry.<Path, FileTime>comparingByValue().reversed())
                    .skip(SPILLS_KEPT)
                    .toList()) {
                Files.deleteIfExists(old.getKey());
            }
            return "; all of it is in " + saved;
        } catch (IOException e) {
            return "; saving the rest failed: " + e.getMessage();
        }
    }
}
