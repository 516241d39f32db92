package dev.mdb.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Progress;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolError;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Runs tools side by side, keeps their clients posted, and interrupts those that are cancelled. */
final class Calls implements AutoCloseable {
    private static final int AT_ONCE = 64;
    private static final long HEARTBEAT_SECONDS = 2;
    private static final long CLEAN_UP_SECONDS = 5;

    private final ThreadPoolExecutor workers =
            new ThreadPoolExecutor(AT_ONCE, AT_ONCE, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), Calls::daemon);
    private final ScheduledExecutorService heartbeats = Executors.newSingleThreadScheduledExecutor(Calls::daemon);

    Calls() {
        workers.allowCoreThreadTimeOut(true);
    }

    /** Returns the call, which starts when it is subscribed to. It never fails: a failure is a result. */
    Mono<CallToolResult> start(Tool tool, @Nullable Map<String, Object> given, Progress progress) {
        JsonNode arguments = given == null ? Json.object() : Json.MAPPER.valueToTree(given);
        return Mono.create(answer -> {
            Future<?> heartbeat = heartbeats.scheduleWithFixedDelay(
                    progress::repeat, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS);
            Future<?> work = workers.submit(() -> {
                CallToolResult result = run(tool, arguments, progress);
                progress.end();
                answer.success(result);
            });
            answer.onCancel(() -> {
                progress.end();
                work.cancel(tool.isInterruptible());
            });
            answer.onDispose(() -> heartbeat.cancel(false));
        });
    }

    private static CallToolResult run(Tool tool, JsonNode arguments, Progress progress) {
        try {
            return tool.call(arguments, progress).toResult();
        } catch (RuntimeException | Error e) {
            return CallToolResult.builder()
                    .isError(true)
                    .addTextContent(ToolError.describe(e))
                    .build();
        }
    }

    /** Gives the calls, which have been cancelled, a moment to take away what they have half written. */
    @Override
    public void close() {
        heartbeats.shutdownNow();
        workers.shutdown();
        try {
            workers.awaitTermination(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "mdb-mcp");
        thread.setDaemon(true);
        return thread;
    }
}
