package dev.mdb.cli.run;

import dev.mdb.MdbException;
import dev.mdb.cdp.CdpException;
import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.JShellException;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.UnresolvedReferenceException;
import org.jspecify.annotations.Nullable;

/** Runs the user's helpers and then one script in a JShell of their own, inside this process, up to the first error. */
final class Interpreter {
    private static final String IMPORTS = """
            import java.nio.file.*;
            import java.time.*;
            import java.util.*;
            import java.util.stream.*;
            import dev.mdb.*;
            import dev.mdb.cdp.CdpValue;
            import dev.mdb.scout.*;
            import static dev.mdb.cli.run.Helpers.*;
            """;
    private static final Pattern BEFORE_CODE = Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+");

    /** Ends the run. It carries no trace, as it is the script that failed. */
    private static final class End extends Exception {
        private static final long serialVersionUID = 1L;

        final int status;

        End(int status, String message) {
            super(message, null, false, false);
            this.status = status;
        }
    }

    /** Where a snippet starts. */
    private record Origin(String file, List<String> lines, int first) {
        String at(int offset) {
            int line = Math.max(0, Math.min(first + offset, lines.size() - 1));
            String code = lines.get(line).strip();
            return file + " line " + (line + 1) + ": " + (code.length() > 200 ? code.substring(0, 200) + "…" : code);
        }
    }

    private final Map<String, Origin> origins = new HashMap<>();
    private volatile @Nullable JShell running;
    private volatile boolean stopped;

    /** Returns the exit status. */
    int run(String helpers, String script, Consumer<String> notes) {
        try (JShell shell = JShell.builder()
                .executionEngine("local")
                .compilerOptions("-proc:none", "-Xlint:none")
                .build()) {
            running = shell;
            Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .forEach(shell::addToClasspath);
            run(shell, "imports", IMPORTS);
            run(shell, Workspace.HELPERS, helpers);
            run(shell, "script", script);
            return 0;
        } catch (End end) {
            String.valueOf(end.getMessage()).lines().forEach(notes);
            return end.status;
        }
    }

    void stop() {
        stopped = true;
        JShell shell = running;
        if (shell != null) {
            shell.stop();
        }
    }

    private void run(JShell shell, String file, String source) throws End {
        List<String> lines = source.lines().toList();
        String text = String.join("\n", lines);
        String rest = code(text);
        while (!rest.isEmpty()) {
            if (stopped) {
                throw new End(1, "");
            }
            Origin origin = new Origin(file, lines, lineBreaks(text, text.length() - rest.length()));
            SourceCodeAnalysis.CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
            // What is unfinished is given as it is, for the compiler to say what it lacks.
            boolean whole = next.completeness().isComplete();
            evaluate(shell, whole ? next.source() : rest, origin);
            rest = whole && rest.endsWith(next.remaining()) ? code(next.remaining()) : "";
        }
    }

    private static String code(String text) {
        Matcher skipped = BEFORE_CODE.matcher(text);
        return skipped.lookingAt() ? text.substring(skipped.end()) : text;
    }

    private void evaluate(JShell shell, String snippet, Origin origin) throws End {
        for (SnippetEvent event : shell.eval(snippet)) {
            if (event.causeSnippet() != null) {
                continue;
            }
            origins.put("#" + event.snippet().id(), origin);
            if (event.status() == Snippet.Status.REJECTED) {
                Optional<Diag> error =
                        shell.diagnostics(event.snippet()).filter(Diag::isError).findFirst();
                int offset = error.map(found -> lineBreaks(snippet, (int) found.getStartPosition()))
                        .orElse(0);
                throw new End(
                        1,
                        origin.at(offset) + "\n" + error.map(Interpreter::words).orElse("this is not Java"));
            }
            if (event.status() == Snippet.Status.RECOVERABLE_NOT_DEFINED
                    && event.snippet().kind() == Snippet.Kind.VAR) {
                throw new End(1, origin.at(0) + "\n" + unresolved(shell, (DeclarationSnippet) event.snippet()));
            }
            if (event.exception() != null) {
                throw failure(shell, event.exception(), origin);
            }
        }
    }

    private End failure(JShell shell, JShellException thrown, Origin origin) {
        String what;
        if (thrown instanceof EvalException eval) {
            String type = eval.getExceptionClassName();
            if (type.equals(Helpers.Exit.class.getName())) {
                return new End(Integer.parseInt(String.valueOf(eval.getMessage())), "");
            }
            boolean worded = type.equals(MdbException.class.getName()) || type.equals(CdpException.class.getName());
            what = worded
                    ? String.valueOf(eval.getMessage())
                    : type.substring(type.lastIndexOf('.') + 1)
                            + (eval.getMessage() == null ? "" : ": " + eval.getMessage());
        } else {
            what = thrown instanceof UnresolvedReferenceException missing
                    ? unresolved(shell, missing.getSnippet())
                    : thrown.toString();
        }
        List<String> places = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getLineNumber() > 0)
                .flatMap(
                        frame -> Optional.ofNullable(origins.get(frame.getFileName()))
                                .map(at -> at.at(frame.getLineNumber() - 1))
                                .stream())
                .distinct()
                .limit(5)
                .toList();
        return new End(
                1, String.join("\ncalled from ", places.isEmpty() ? List.of(origin.at(0)) : places) + "\n" + what);
    }

    private static String unresolved(JShell shell, DeclarationSnippet snippet) {
        return snippet.name() + " needs "
                + shell.unresolvedDependencies(snippet).collect(Collectors.joining(", ")) + ", which is not declared";
    }

    private static String words(Diag error) {
        return error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.startsWith("location:"))
                .collect(Collectors.joining("; "));
    }

    private static int lineBreaks(String text, int end) {
        return (int) text.chars()
                .limit(Math.max(0, end))
                .filter(character -> character == '\n')
                .count();
    }
}
