package dev.mdb.reader.assistant;

import dev.mdb.reader.text.Prose;
import dev.mdb.store.Change;
import java.util.List;

/** Has the assistant tell what changed on the watched pages. */
public final class Digest {
    private static final int ROOM_FOR_A_HEADING = 300;

    private Digest() {}

    /** Returns the account in markdown. When nothing changed, the assistant is not asked. */
    public static String of(List<Change> changes, int days, Assistant assistant) {
        if (changes.isEmpty()) {
            return "No watched page changed in the last " + (days == 1 ? "day" : days + " days") + ".";
        }
        List<String> patches = changes.stream()
                .map(change -> String.join("\n", change.lines()))
                .toList();
        // The longest changes are cut first, so that one busy page cannot crowd out the rest.
        long room = Assistant.Question.LONGEST_TEXT - (long) ROOM_FOR_A_HEADING * changes.size();
        int share = Prose.first(
                Assistant.Question.LONGEST_TEXT,
                cap -> patches.stream()
                                .mapToLong(patch -> Math.min(cap, patch.length()))
                                .sum()
                        > room);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            String patch = patches.get(i);
            int kept = Math.max(share, ROOM_FOR_A_HEADING);
            text.append("## " + change.watch().name() + " (" + change.watch().url() + "), ")
                    .append(change.revision().time())
                    .append('\n')
                    .append(patch.length() <= kept ? patch : patch.substring(0, kept) + "\n(cut short)")
                    .append("\n\n");
        }
        Assistant.Question question = Questions.digest(text.toString(), days);
        return assistant.answer(question) + question.footnote();
    }
}
