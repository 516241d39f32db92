package dev.mdb.mcp.tool;

import java.util.List;

/** Tools that share some state. Making a set starts no browser, since the handshake waits for it. */
public interface ToolSet extends AutoCloseable {
    List<Tool> tools();

    /** What an agent should know about the set as a whole, in a few sentences. */
    String instructions();

    /** Ends whatever the tools have started. Their calls have been interrupted by then. */
    @Override
    void close();
}
