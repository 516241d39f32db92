package dev.mdb.cli.flags;

import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import picocli.CommandLine.Option;

/** The flags that go with {@code --scope}, which each command declares itself because its default differs. */
public final class SelectionFlags {
    public static final String SCOPES = "main|content|page|all";
    public static final String NO_WALLS = "--no-walls";

    @Option(names = "--comments", description = "Keep the comments under an article.")
    boolean comments;

    @Option(names = NO_WALLS, description = "Never take the page for a wall, such as a login or a challenge.")
    boolean noWalls;

    /** Starts options that have these flags and the scope. */
    public CompileOptions.Builder options(Scope scope) {
        return CompileOptions.builder().scope(scope).comments(comments).detectWalls(!noWalls);
    }
}
