package dev.mdb.reader.image;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import dev.mdb.reader.terminal.Ink;
import dev.mdb.reader.terminal.Input;
import dev.mdb.reader.text.Style;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Locale;
import org.jline.terminal.impl.SixelGraphics;
import org.jspecify.annotations.Nullable;

/** Draws an image in the best way that the terminal knows. */
public final class Graphics {
    /** Asks for the terminal's features and its cell size. The answers come as input, and nothing waits for them. */
    public static final String QUESTIONS = "\033[c\033[16t";

    private static final int KITTY_CHUNK = 4096;
    // The encoder would shrink anything larger, and the image would then be off centre.
    private static final double SIXEL_WIDTH = 800;
    private static final double SIXEL_HEIGHT = 480;

    private enum Protocol {
        KITTY,
        ITERM2,
        SIXEL,
        BLOCKS
    }

    private final @Nullable Protocol known;
    private final boolean trueColour;
    private boolean sixels;
    private Input.CellSize cell = new Input.CellSize(8, 16);

    /**
     * Takes the protocol from the user's variables.
     *
     * @throws MdbException {@code BAD_SETTING} if {@code MDBROWSE_GRAPHICS} names no protocol
     */
    public Graphics(Environment environment) {
        this.known =
                environment.variable("MDBROWSE_GRAPHICS").map(Graphics::named).orElseGet(() -> guess(environment));
        this.trueColour = environment.variable("COLORTERM").orElse("").matches("truecolor|24bit");
    }

    /** Takes an answer to the {@link #QUESTIONS}, and returns whether the input was one. */
    public boolean learn(Input input) {
        if (input instanceof Input.Sixels answer) {
            sixels = answer.supported();
        } else if (input instanceof Input.CellSize size) {
            cell = size;
        } else {
            return false;
        }
        return true;
    }

    /** Returns what draws the image in the middle of this many cells, from the screen's corner. */
    public String draw(BufferedImage image, int columns, int rows) {
        boolean blocks = protocol() == Protocol.BLOCKS;
        int cellWidth = blocks ? 1 : cell.width();
        int cellHeight = blocks ? 2 : cell.height();
        double scale = Math.min(
                1,
                Math.min(
                        (double) columns * cellWidth / image.getWidth(),
                        (double) rows * cellHeight / image.getHeight()));
        if (protocol() == Protocol.SIXEL) {
            scale = Math.min(scale, Math.min(SIXEL_WIDTH / image.getWidth(), SIXEL_HEIGHT / image.getHeight()));
        }
        BufferedImage fitted = Pictures.scaled(
                image, Math.max(1, (int) (image.getWidth() * scale)), Math.max(1, (int) (image.getHeight() * scale)));
        int width = (fitted.getWidth() + cellWidth - 1) / cellWidth;
        int height = (fitted.getHeight() + cellHeight - 1) / cellHeight;
        int top = Math.max(0, (rows - height) / 2);
        int left = (columns - width) / 2;
        return Ink.moveTo(top, left)
                + switch (protocol()) {
                    case KITTY -> kitty(Pictures.png(fitted), width, height);
                    case ITERM2 -> iterm2(Pictures.png(fitted), width, height);
                    case SIXEL -> sixel(fitted);
                    case BLOCKS -> blocks(fitted, top, left);
                };
    }

    /** Returns what removes an image that clearing the screen might leave. */
    public String erase() {
        return protocol() == Protocol.KITTY ? "\033_Ga=d,d=A,q=2\033\\" : "";
    }

    private Protocol protocol() {
        if (known != null) {
            return known;
        }
        return sixels ? Protocol.SIXEL : Protocol.BLOCKS;
    }

    private static String kitty(byte[] png, int width, int height) {
        String data = Base64.getEncoder().encodeToString(png);
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < data.length(); at += KITTY_CHUNK) {
            int end = Math.min(data.length(), at + KITTY_CHUNK);
            out.append("\033_G")
                    .append(at == 0 ? "a=T,f=100,q=2,C=1,c=" + width + ",r=" + height + "," : "")
                    .append(end < data.length() ? "m=1;" : "m=0;")
                    .append(data, at, end)
                    .append("\033\\");
        }
        return out.toString();
    }

    private static String iterm2(byte[] png, int width, int height) {
        return "\033]1337;File=inline=1;size=" + png.length + ";width=" + width + ";height=" + height + ":"
                + Base64.getEncoder().encodeToString(png) + "\007";
    }

    private static String sixel(BufferedImage image) {
        try {
            return SixelGraphics.convertToSixel(image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String blocks(BufferedImage image, int top, int left) {
        StringBuilder out = new StringBuilder();
        for (int y = 0; y < image.getHeight(); y += 2) {
            out.append(Ink.moveTo(top + y / 2, left));
            for (int x = 0; x < image.getWidth(); x++) {
                out.append("\033[38;").append(colour(image.getRGB(x, y)));
                if (y + 1 < image.getHeight()) {
                    out.append(";48;").append(colour(image.getRGB(x, y + 1)));
                }
                out.append("m▀");
            }
            out.append(Style.RESET);
        }
        return out.toString();
    }

    private String colour(int rgb) {
        int red = (rgb >> 16) & 0xff;
        int green = (rgb >> 8) & 0xff;
        int blue = rgb & 0xff;
        return trueColour
                ? "2;" + red + ";" + green + ";" + blue
                : "5;" + (16 + 36 * level(red) + 6 * level(green) + level(blue));
    }

    /** The 256-colour cube has the levels 0, 95, 135, 175, 215 and 255. */
    private static int level(int value) {
        return value < 48 ? 0 : Math.max(1, (value - 35) / 40);
    }

    private static Protocol named(String name) {
        try {
            return Protocol.valueOf(name.strip().toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new MdbException(
                    MdbException.Kind.BAD_SETTING,
                    "MDBROWSE_GRAPHICS",
                    "this is no way to draw images",
                    "set it to kitty, iterm2, sixel or blocks",
                    e);
        }
    }

    private static @Nullable Protocol guess(Environment environment) {
        String terminal = environment.variable("TERM").orElse("");
        // A multiplexer inherits the outer terminal's variables, but does not pass its graphics on.
        if (environment.variable("TMUX").isPresent() || terminal.matches("(screen|tmux).*")) {
            return null;
        }
        if (terminal.matches(".*(kitty|ghostty).*")) {
            return Protocol.KITTY;
        }
        boolean iterm = environment.variable("TERM_PROGRAM").orElse("").matches("iTerm\\.app|WezTerm")
                || environment.variable("LC_TERMINAL").orElse("").equals("iTerm2");
        return iterm ? Protocol.ITERM2 : null;
    }
}
