package dev.mdb.reader.assistant;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.engine.Environment;
import dev.mdb.reader.system.Program;

/** Any command that reads a prompt on standard input, and prints the answer. */
record CommandAssistant(String line, Environment environment) implements Assistant {
    @Override
    public boolean isInstalled() {
        return true;
    }

    @Override
    public String answer(Question question) {
        String remedy = "check the command in MDBROWSE_ASSISTANT";
        Program program = Program.inShell(line, environment);
        question.screenshot.ifPresent(file -> program.withVariable("MDBROWSE_SCREENSHOT", file.toString()));
        return Questions.said(program.run(question.prompt().getBytes(UTF_8), question.deadline, remedy), remedy);
    }
}
