package dev.mdb.reader.text;

/** How a character looks, as a set of bits. Only the terminal's own eight colours are used, so any theme suits. */
public final class Style {
    public static final int PLAIN = 0;
    public static final int BOLD = 1;
    static final int ITALIC = 1 << 1;
    static final int STRUCK = 1 << 2;
    public static final int DIM = 1 << 3;
    static final int LINK = 1 << 4;
    public static final int CODE = 1 << 5;
    static final int HEADING = 1 << 6;
    public static final int IMAGE = 1 << 7;
    public static final int FORMULA = 1 << 8;
    public static final int FOCUS = 1 << 9;
    public static final int MATCH = 1 << 10;
    public static final int WARNING = 1 << 11;
    /** Text that the reader adds, such as a footnote's mark or a search field. */
    public static final int ADDED = 1 << 12;

    public static final String RESET = "\033[0m";

    private Style() {}

    public static boolean has(int style, int any) {
        return (style & any) != 0;
    }

    /** Returns the sequence that selects this style, whatever the one before it was. */
    public static String sequence(int style, boolean colour) {
        boolean marked = has(style, FOCUS | MATCH);
        return "\033[0"
                + (has(style, BOLD | HEADING | FOCUS) ? ";1" : "")
                + (has(style, DIM) && !marked ? ";2" : "")
                + (has(style, ITALIC | FORMULA) ? ";3" : "")
                + (has(style, LINK) && !marked ? ";4" : "")
                + (marked ? ";7" : "")
                + (has(style, STRUCK) ? ";9" : "")
                + (colour ? colour(style) : "")
                + "m";
    }

    private static String colour(int style) {
        if (has(style, MATCH | WARNING)) {
            return ";33";
        }
        if (has(style, IMAGE) && !has(style, FOCUS)) {
            return ";35";
        }
        if (has(style, LINK | FOCUS)) {
            return ";36";
        }
        if (has(style, HEADING)) {
            return ";34";
        }
        return has(style, CODE) ? ";32" : "";
    }
}
