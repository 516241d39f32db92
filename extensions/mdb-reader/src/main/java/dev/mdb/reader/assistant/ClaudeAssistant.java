package dev.mdb.reader.assistant;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.engine.Environment;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.system.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;

/** The {@code claude} command, with its tools and the user's MCP servers turned off. */
record ClaudeAssistant(Environment environment) implements Assistant {
    private static final String REMEDY = "run claude by itself, to see that it is up to date and signed in";
    // A taller picture would be scaled down until its text could not be read.
    private static final int TILE_HEIGHT = 1200;
    private static final int MOST_TILES = 16;

    @Override
    public boolean isInstalled() {
        return Program.find("claude", environment).isPresent();
    }

    @Override
    public String answer(Question question) {
        Program claude = Program.require("claude", environment, Questions.REMEDY)
                .with("-p", "--tools", "", "--strict-mcp-config")
                .inEmptyFolder();
        // In a prompt, @ before a path attaches that file, which needs no tool.
        String prompt = question.prompt().replaceAll("(?<![A-Za-z0-9])@", "＠");
        if (question.screenshot.isEmpty()) {
            return Questions.said(claude.run(prompt.getBytes(UTF_8), question.deadline, REMEDY), REMEDY);
        }
        // Without a tool to read a file, a picture can only come inside the message.
        claude.with("--input-format", "stream-json", "--output-format", "stream-json", "--verbose");
        try {
            String message = message(prompt, Files.readAllBytes(question.screenshot.get()));
            return Questions.said(result(claude.run(message.getBytes(UTF_8), question.deadline, REMEDY)), REMEDY);
        } catch (IOException e) {
            throw Program.failure("claude could not be given the screenshot, or its answer read", REMEDY, e);
        }
    }

    private static String message(String prompt, byte[] png) {
        ObjectNode event = new ObjectMapper().createObjectNode().put("type", "user");
        ArrayNode content = event.putObject("message").put("role", "user").putArray("content");
        BufferedImage page = Pictures.decode(png, Integer.MAX_VALUE);
        for (int top = 0; top < Math.min(page.getHeight(), MOST_TILES * TILE_HEIGHT); top += TILE_HEIGHT) {
            int height = Math.min(TILE_HEIGHT, page.getHeight() - top);
            content.addObject()
                    .put("type", "image")
                    .putObject("source")
                    .put("type", "base64")
                    .put("media_type", "image/png")
                    .put("data", Pictures.png(page.getSubimage(0, top, page.getWidth(), height)));
        }
        content.addObject().put("type", "text").put("text", prompt);
        return event + "\n";
    }

    private static String result(String events) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (String line : events.lines().filter(text -> text.startsWith("{")).toList()) {
            JsonNode event = json.readTree(line);
            if (event.path("type").asText().equals("result")) {
                if (event.path("is_error").asBoolean()) {
                    throw Program.failure(
                            "claude failed (" + event.path("result").asText() + ")", REMEDY, null);
                }
                return event.path("result").asText();
            }
        }
        return "";
    }
}
