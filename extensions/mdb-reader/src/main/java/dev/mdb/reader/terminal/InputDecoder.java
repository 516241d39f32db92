package dev.mdb.reader.terminal;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads keys, clicks and answers from the characters that an xterm-like terminal sends. */
public final class InputDecoder {
    private static final int ESCAPE = 27;
    private static final int ESCAPE_MILLIS = 50;
    private static final int SEQUENCE_MILLIS = 1000;
    private static final int LONGEST_SEQUENCE = 128;
    private static final int LONGEST_PASTE = 1 << 16;
    private static final String PASTE_END = "\033[201~";
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})M");
    private static final Pattern CELL_SIZE = Pattern.compile("6;([1-9]\\d{0,2});([1-9]\\d{0,2})t");

    private final Screen screen;
    private int pushedBack = Screen.NOTHING;
    private long loneEscapeAt = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(SEQUENCE_MILLIS);

    public InputDecoder(Screen screen) {
        this.screen = screen;
    }

    /** Returns the next input; empty if none came in this time, or it was one that means nothing here. */
    public Optional<Input> next(int millis) {
        int c = pushedBack == Screen.NOTHING ? screen.read(millis) : pushedBack;
        pushedBack = Screen.NOTHING;
        // On a slow line, the rest of a sequence can come after its escape was taken for the key.
        if (c == '[' && System.nanoTime() - loneEscapeAt < TimeUnit.MILLISECONDS.toNanos(SEQUENCE_MILLIS)) {
            return sequence();
        }
        return switch (c) {
            case Screen.NOTHING -> Optional.empty();
            case Screen.END -> Optional.of(new Input.End());
            case ESCAPE -> afterEscape();
            case '\r', '\n' -> key("Enter");
            case '\t' -> key("Tab");
            case '\b', 127 -> key("Backspace");
            default -> c < ' ' ? key("C-" + (char) (c + '`')) : character((char) c);
        };
    }

    private Optional<Input> character(char c) {
        int low = Character.isHighSurrogate(c) ? screen.read(SEQUENCE_MILLIS) : Screen.NOTHING;
        return key(low < 0 ? String.valueOf(c) : new String(new char[] {c, (char) low}));
    }

    private Optional<Input> afterEscape() {
        int c = screen.read(ESCAPE_MILLIS);
        if (c == '[' || c == 'O') {
            return sequence();
        }
        if (c == Screen.NOTHING) {
            loneEscapeAt = System.nanoTime();
        }
        pushedBack = c;
        return key("Esc");
    }

    private Optional<Input> sequence() {
        StringBuilder sequence = new StringBuilder();
        int c;
        do {
            c = screen.read(SEQUENCE_MILLIS);
            if (c < 0 || sequence.length() > LONGEST_SEQUENCE) {
                return Optional.empty();
            }
            sequence.append((char) c);
        } while (c < '@');
        return switch (sequence.toString()) {
            case "A" -> key("Up");
            case "B" -> key("Down");
            case "C" -> key("Right");
            case "D" -> key("Left");
            case "H", "1~", "7~" -> key("Home");
            case "F", "4~", "8~" -> key("End");
            case "Z" -> key("S-Tab");
            case "3~" -> key("Delete");
            case "5~" -> key("PageUp");
            case "6~" -> key("PageDown");
            case "200~" -> paste();
            case "M" -> oldMouse();
            default -> report(sequence.toString());
        };
    }

    private static Optional<Input> report(String sequence) {
        Matcher mouse = MOUSE.matcher(sequence);
        if (mouse.matches()) {
            return mouse(number(mouse, 1), number(mouse, 2), number(mouse, 3));
        }
        Matcher cell = CELL_SIZE.matcher(sequence);
        if (cell.matches()) {
            return Optional.of(new Input.CellSize(number(cell, 2), number(cell, 1)));
        }
        return sequence.matches("\\?[\\d;]*c")
                ? Optional.of(new Input.Sixels(sequence.matches(".*;4[;c].*")))
                : Optional.empty();
    }

    /** A terminal without the newer report sends three characters, which must not be taken for keys. */
    private Optional<Input> oldMouse() {
        int button = screen.read(SEQUENCE_MILLIS) - ' ';
        int column = screen.read(SEQUENCE_MILLIS) - ' ';
        return mouse(button, column, screen.read(SEQUENCE_MILLIS) - ' ');
    }

    private static Optional<Input> mouse(int button, int column, int row) {
        return switch (button) {
            case 0 -> Optional.of(new Input.Click(column - 1, row - 1));
            case 64 -> key("WheelUp");
            case 65 -> key("WheelDown");
            default -> Optional.empty();
        };
    }

    private Optional<Input> paste() {
        StringBuilder text = new StringBuilder();
        for (int c = screen.read(SEQUENCE_MILLIS); c >= 0; c = screen.read(SEQUENCE_MILLIS)) {
            text.append((char) c);
            int end = text.length() - PASTE_END.length();
            if (end >= 0 && text.indexOf(PASTE_END, end) == end) {
                text.setLength(end);
                break;
            }
            if (end > LONGEST_PASTE) {
                text.deleteCharAt(LONGEST_PASTE);
            }
        }
        return Optional.of(new Input.Paste(text.toString()));
    }

    private static int number(Matcher matcher, int group) {
        return Integer.parseInt(matcher.group(group));
    }

    private static Optional<Input> key(String name) {
        return Optional.of(new Input.Key(name));
    }
}
