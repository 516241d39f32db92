package dev.mdb.reader.speech;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.speech.Narration.Utterance;
import dev.mdb.reader.system.Program;
import dev.mdb.reader.text.Item;
import dev.mdb.spi.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads pages aloud: through {@code say} on macOS, and {@code espeak-ng} elsewhere. Immutable. */
public final class Speech {
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);
    // Far slower than any voice.
    private static final Duration TIME_PER_CHARACTER = Duration.ofMillis(500);

    private final Environment environment;
    private final Optional<String> voice;

    /** Speaks with this voice, else that of {@code MDBROWSE_VOICE}, else the system's own. */
    public Speech(Environment environment, @Nullable String voice) {
        this.environment = environment;
        this.voice = Optional.ofNullable(voice).or(() -> environment.variable("MDBROWSE_VOICE"));
    }

    /**
     * Fails early, before a page is loaded for nothing.
     *
     * @throws MdbException {@code BAD_SETTING}, saying how to get the program, if there is none
     */
    public void check() {
        program();
    }

    /** Reads a page aloud, and returns when it is done. */
    public void read(Page page) {
        read(page, 0);
    }

    /** Writes a page's reading to a sound file, which appears whole or not at all. */
    public void write(Page page, Path file) {
        // The format that say writes follows from the name's ending.
        try (PendingFile pending = PendingFile.in(file.resolveSibling(""), "-" + file.getFileName())) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.delete(Files.createFile(pending.path()));
            String name = pending.path().toString();
            if (environment.isMac() && name.toLowerCase(Locale.ROOT).endsWith(".wav")) {
                speak(page, Narration.of(page.prose(), 0), "-o", name, "--data-format=LEI16@22050");
            } else {
                speak(page, Narration.of(page.prose(), 0), environment.isMac() ? "-o" : "-w", name);
            }
            pending.replace(file);
        } catch (IOException e) {
            throw new MdbException(
                    MdbException.Kind.STORAGE,
                    file.toString(),
                    "the sound cannot be written",
                    "choose a file in a folder that you may write to",
                    e);
        }
    }

    public void read(Page page, int offset) {
        speak(page, Narration.of(page.prose(), offset));
    }

    public void announce(Page page, Item item) {
        speak(page, List.of(Narration.of(page.prose(), item)));
    }

    private void speak(Page page, List<Utterance> utterances, String... arguments) {
        if (utterances.isEmpty()) {
            throw Program.failure("this page has no text to read aloud", "try another", null);
        }
        Program program = program().with(arguments);
        voice.ifPresent(name -> program.with("-v", name));
        String script = environment.isMac() ? forSay(utterances) : forEspeak(utterances, page);
        String voices = environment.isMac() ? "say -v '?'" : "espeak-ng --voices";
        program.run(
                script.getBytes(UTF_8),
                TIME_TO_START.plus(TIME_PER_CHARACTER.multipliedBy(script.length())),
                voice.isPresent() ? "\"" + voices + "\" lists the voices" : "check the sound, or use --speak-out");
    }

    private Program program() {
        return environment.isMac()
                ? Program.require("say", environment, "put /usr/bin on the PATH")
                        .with("-f", "-")
                : Program.require("espeak-ng", environment, "on Debian, get it with: sudo apt-get install espeak-ng")
                        .with("-m", "-b", "1", "--stdin")
                        // With no sound device, it says so and still exits with 0.
                        .failingOn("error:");
    }

    private static String forSay(List<Utterance> utterances) {
        StringBuilder script = new StringBuilder();
        for (Utterance utterance : utterances) {
            script.append(script.isEmpty() ? "" : "[[slnc " + utterance.pauseMillis() + "]] ")
                    .append(withoutCommands(utterance.words()))
                    .append('\n');
        }
        return script.toString();
    }

    private String forEspeak(List<Utterance> utterances, Page page) {
        StringBuilder script = new StringBuilder();
        for (Utterance utterance : utterances) {
            script.append(script.isEmpty() ? "" : "<break time=\"" + utterance.pauseMillis() + "ms\"/>")
                    .append(withoutCommands(utterance.words())
                            .replace("&", "&amp;")
                            .replace("<", "&lt;")
                            .replace(">", "&gt;"))
                    .append('\n');
        }
        Optional<String> language = page.document()
                .flatMap(document -> document.metadata().language())
                .map(tag -> Locale.forLanguageTag(tag).getLanguage())
                .filter(code -> voice.isEmpty() && !code.isEmpty());
        return language.map(code -> "<speak xml:lang=\"" + code + "\">").orElse("<speak>") + script + "</speak>\n";
    }

    /** Both programs take what is between double brackets as an order. */
    private static String withoutCommands(String words) {
        return words.replace('[', '(').replace(']', ')');
    }
}
