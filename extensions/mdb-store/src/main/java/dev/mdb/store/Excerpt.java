package dev.mdb.store;

/** Cuts a long line so that the part which matters stays in view. */
final class Excerpt {
    private Excerpt() {}

    /** Returns at most {@code length} characters that start about {@code leadIn} before {@code focus}. */
    static String around(String line, int focus, int leadIn, int length) {
        if (line.length() <= length) {
            return line;
        }
        int start = Math.max(0, Math.min(focus - leadIn, line.length() - length + 1));
        int space = line.indexOf(' ', start);
        if (start > 0 && space >= 0 && space < Math.min(focus, start + 20)) {
            start = space + 1;
        } else if (Character.isLowSurrogate(line.charAt(start))) {
            start++;
        }
        String rest = (start > 0 ? "\u2026" : "") + line.substring(start);
        if (rest.length() <= length) {
            return rest;
        }
        return rest.substring(0, Character.isLowSurrogate(rest.charAt(length - 1)) ? length - 2 : length - 1)
                + "\u2026";
    }
}
