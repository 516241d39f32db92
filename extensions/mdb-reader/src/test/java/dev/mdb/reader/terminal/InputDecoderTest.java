package dev.mdb.reader.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputDecoderTest {
    /** In the script, an underscore is a wait in which nothing comes. */
    private static List<Input> decode(String script) {
        Iterator<Integer> units = script.chars().iterator();
        InputDecoder decoder = new InputDecoder(new Screen() {
            @Override
            public int columns() {
                return 80;
            }

            @Override
            public int rows() {
                return 24;
            }

            @Override
            public int read(int millis) {
                int unit = units.hasNext() ? units.next() : END;
                return unit == '_' ? NOTHING : unit;
            }

            @Override
            public void write(String text) {}
        });
        return Stream.generate(() -> decoder.next(1))
                .flatMap(Optional::stream)
                .takeWhile(input -> !(input instanceof Input.End))
                .toList();
    }

    @Test
    void keys() {
        assertThat(decode("j🌊\t\033[Z\r\004\177\033OA\033[6~\033[1;5P\033_\033q"))
                .extracting(input -> ((Input.Key) input).name())
                .containsExactly(
                        "j", "🌊", "Tab", "S-Tab", "Enter", "C-d", "Backspace", "Up", "PageDown", "Esc", "Esc", "q");
    }

    @Test
    void theMouseAnswersAndPastes() {
        assertThat(decode("\033[<0;5;3M\033[<0;5;3m\033[<65;1;1M\033[M qq\033[?62;4;22c\033[?64;44c\033[6;20;9t"
                        + "\033[200~q\r\033[201~"))
                .containsExactly(
                        new Input.Click(4, 2),
                        new Input.Key("WheelDown"),
                        new Input.Click(80, 80),
                        new Input.Sixels(true),
                        new Input.Sixels(false),
                        new Input.CellSize(9, 20),
                        new Input.Paste("q\r"));
    }
}
