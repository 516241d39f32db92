package dev.mdb.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.engine.Environment;
import dev.mdb.reader.layout.Layout;
import dev.mdb.reader.layout.Line;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.system.Program;
import dev.mdb.reader.terminal.Ink;
import dev.mdb.reader.terminal.TerminalScreen;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.ProseBuilder;
import dev.mdb.reader.text.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalInt;

/** Renders a page once, as the reader would. */
public final class PlainPrinter {
    private PlainPrinter() {}

    /** Returns the page for a terminal of this many columns, with styles unless the terminal is dumb. */
    public static String forTerminal(Page page, Look look, int columns, Environment environment) {
        return render(page, look, look.on(columns), !TerminalScreen.isDumb(environment));
    }

    /** Returns the page with no escape sequence. It is centred only if {@code COLUMNS} says in what. */
    public static String forFile(Page page, Look look, Environment environment) {
        OptionalInt columns = TerminalScreen.declaredColumns(environment);
        return render(page, look, columns.isPresent() ? look.on(columns.getAsInt()) : look.alone(), false);
    }

    /**
     * Shows the text in {@code PAGER}, or else {@code less}, until the user leaves it.
     *
     * @return false if there is no pager that runs, so that the text is still to be printed
     */
    public static boolean page(String text, Environment environment) {
        String pager = environment.variables().getOrDefault("PAGER", "less");
        if (pager.isBlank()
                || (pager.equals("less") && Program.find("less", environment).isEmpty())) {
            return false;
        }
        ProcessBuilder command = Program.inShell(pager, environment)
                .builder()
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // Pass styles on, and leave at once if the text fits on the screen.
        command.environment().merge("LESS", "FRX", (own, usual) -> own + " -R");
        command.environment().putIfAbsent("LESSCHARSET", "utf-8");
        try {
            Process process = command.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(text.getBytes(UTF_8));
            } catch (IOException leftEarly) {
                // The user quit before the end.
            }
            return process.waitFor() != Program.NOT_FOUND;
        } catch (IOException noShell) {
            return false;
        } catch (InterruptedException e) {
            throw Program.interrupted(e);
        }
    }

    private static String render(Page page, Look look, Look.Column column, boolean styled) {
        Prose prose = ProseBuilder.build(page.content(), List.of());
        StringBuilder text = new StringBuilder();
        for (Line line : new Layout(prose, column).lines()) {
            text.append(new Ink(styled, look.colour())
                            .add(" ".repeat(column.left()), Style.PLAIN)
                            .add(prose, line, at -> Style.PLAIN)
                            .finish())
                    .append('\n');
        }
        return text.toString();
    }
}
