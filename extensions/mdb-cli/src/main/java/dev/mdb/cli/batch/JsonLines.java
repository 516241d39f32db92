package dev.mdb.cli.batch;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonpCharacterEscapes;
import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.files.OutputFolder;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.load.Source;
import dev.mdb.engine.Engine;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** A batch's result as one file with a line of JSON for each page or chunk, in the order of the input. */
final class JsonLines implements BatchResults {
    private static final Pattern NAME = Pattern.compile("(?i)\\.(jsonl|ndjson)$");
    // Some readers end a line at U+2028 and U+2029, which these escape.
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .characterEscapes(JsonpCharacterEscapes.instance())
            .build();
    private static final int HELD_BYTES = 16 << 20;
    private static final int HELD_LINES = 10_000;

    private final OutputFolder.Pending file;
    private final Output output;
    private final Engine engine;
    /** The lines that wait for a slower page before them. A failed page's is empty. */
    private final Map<Long, byte[]> held = new HashMap<>();

    private long heldBytes;
    private long given;
    private long due;
    private boolean empty = true;

    JsonLines(Path path, List<Path> inputFiles, Output output, Engine engine) {
        this.file = new OutputFolder(Objects.requireNonNull(path.getParent()), inputFiles)
                .start(path.getFileName().toString())
                .droppedOnExit();
        this.output = output;
        this.engine = engine;
    }

    /** Whether {@code --out} asks for this form. */
    static boolean isMeant(Path out) {
        return NAME.matcher(out.toString()).find() && !Files.isDirectory(out);
    }

    @Override
    public Slot slotFor(Source source) {
        return new Line(given++);
    }

    @Override
    public Slot slotFor(String address) {
        return new Line(given++);
    }

    /** A batch with no result leaves an earlier one in place. */
    @Override
    public synchronized void finish() {
        if (!empty) {
            file.finish();
        }
    }

    @Override
    public synchronized void close() {
        file.close();
    }

    /** The line that is due never waits, so no wait is longer than its page's timeout. */
    private synchronized void put(long index, byte[] line) throws InterruptedException {
        while (index != due && (heldBytes > HELD_BYTES || held.size() > HELD_LINES)) {
            wait();
        }
        held.put(index, line);
        heldBytes += line.length;
        for (byte[] next = held.remove(due); next != null; next = held.remove(++due)) {
            file.write(next);
            heldBytes -= next.length;
            empty &= next.length == 0;
        }
        notifyAll();
    }

    private String describe(Bundle bundle) {
        Document document = engine.compile(bundle, output.options());
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("url", document.url());
            json.writeStringField("requested_url", bundle.requestedUrl());
            json.writeStringField("title", document.title());
            json.writeNumberField("status", document.status());
            json.writeStringField("captured_at", bundle.capturedAt().toString());
            json.writeStringField("shape", document.shape().id());
            json.writeBooleanField("partial", document.partial());
            json.writeStringField("hash", document.hash());
            json.writeStringField(
                    "markdown", output.form() == Output.Form.BODY ? document.body() : document.markdown());
            switch (output.form()) {
                case MARKDOWN, BODY, CHUNKS -> {}
                case TEXT -> json.writeStringField("text", document.text());
                case JSON -> object(json, "document", document.toJson());
                case MANIFEST -> object(json, "manifest", document.manifest().toJson());
                case BUNDLE -> object(json, "bundle", bundle.toJson());
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    /** It is written anew, so that it has this line's escapes and no line ends. */
    private static void object(JsonGenerator json, String name, String value) throws IOException {
        try (JsonParser parser = JSON.createParser(value)) {
            json.writeFieldName(name);
            while (parser.nextToken() != null) {
                json.copyCurrentEventExact(parser);
            }
        }
    }

    private final class Line implements Slot {
        private final long index;
        private byte[] bytes = {};

        Line(long index) {
            this.index = index;
        }

        @Override
        public void fill(Bundle page) {
            bytes = (output.form() == Output.Form.CHUNKS ? output.render(page, engine) : describe(page))
                    .getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public void release() throws InterruptedException {
            put(index, bytes);
        }
    }
}
