package dev.mdb.mcp;

import dev.mdb.mcp.pages.PageTools;
import dev.mdb.mcp.scout.ScoutTools;
import dev.mdb.mcp.tool.Setup;
import dev.mdb.mcp.tool.ToolSet;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The values of {@code --tools}. */
public enum ToolChoice {
    /** Reading, saving and watching pages. */
    PAGES,
    /** Driving a browser that stays open. */
    SCOUT,
    /** Every set. */
    ALL;

    /** Returns the choice of this name, in any case. */
    public static Optional<ToolChoice> named(String name) {
        return Arrays.stream(values())
                .filter(choice -> choice.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** Returns the names, as they are typed. */
    public static List<String> names() {
        return Arrays.stream(values())
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    List<ToolSet> open(Setup setup) {
        return switch (this) {
            case PAGES -> List.of(new PageTools(setup));
            case SCOUT -> List.of(new ScoutTools(setup, false));
            case ALL -> List.of(new PageTools(setup), new ScoutTools(setup, true));
        };
    }
}
