package dev.mdb.mcp.pages;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import java.util.Locale;

/** The arguments that several tools of the set {@code pages} share. */
public final class PageParams {
    static final Param<String> URL = Param.text("url", "");
    static final Param<Boolean> PRIVATE = Param.flag("private", "Send none of the user's cookies.");
    static final Param<String> WAIT_SELECTOR =
            Param.text("wait_selector", "CSS selector to wait for.").orElse("");
    public static final Param<String> SCOPE = Param.choice(
                    "scope",
                    "main: the content; content: the main region whole, for manuals; page: also navigation; all: everything visible.",
                    "main",
                    "content",
                    "page",
                    "all")
            .orElse("main");
    static final Param<Boolean> COMMENTS = Param.flag("comments", "Keep the comments under an article.");
    static final Param<Boolean> DETECT_WALLS = Param.flag(
                    "detect_walls", "false: read a page that was wrongly taken for a wall.")
            .orElse(true);

    private PageParams() {}

    /** A tool that lacks one of these arguments gets its default. */
    static CaptureOptions captureOptions(Call call) {
        String selector = call.get(WAIT_SELECTOR);
        CaptureOptions options = CaptureOptions.builder()
                .privateMode(call.get(PRIVATE))
                .waitFor(selector.isBlank() ? null : selector)
                .build();
        return ActionParams.added(options, call);
    }

    static CompileOptions compileOptions(Call call) {
        return CompileOptions.builder()
                .scope(Scope.valueOf(call.get(SCOPE).toUpperCase(Locale.ROOT)))
                .comments(call.get(COMMENTS))
                .detectWalls(call.get(DETECT_WALLS))
                .build();
    }

    public static CompileOptions in(Scope scope) {
        return CompileOptions.builder().scope(scope).build();
    }
}
