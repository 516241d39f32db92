package dev.mdb.reader.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.reader.Desk;
import dev.mdb.reader.terminal.Input;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GraphicsTest {
    private static Graphics in(String... variables) {
        return new Graphics(Desk.user(Path.of("."), variables));
    }

    private static BufferedImage noise() {
        BufferedImage image = new BufferedImage(160, 80, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 160, 80, new Random(9).ints(160 * 80).toArray(), 0, 160);
        return image;
    }

    @Test
    void kittyGetsAPngInChunks() {
        String drawn = in("TERM", "xterm-kitty").draw(noise(), 10, 20);
        List<String> chunks = Pattern.compile("\033_G[^;]*m=[01];([^\033]{1,4096})\033\\\\")
                .matcher(drawn)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(drawn).contains("a=T,f=100", "c=10,r=3,m=1;").containsOnlyOnce("m=0;");
        assertThat(Pictures.decode(Base64.getDecoder().decode(String.join("", chunks)))
                        .getWidth())
                .isEqualTo(80);
    }

    @Test
    void iterm2GetsAnInlineFileUnlessTmuxIsBetween() {
        assertThat(in("TERM_PROGRAM", "iTerm.app").draw(noise(), 80, 20))
                .containsPattern("\033]1337;File=inline=1;size=\\d+;width=20;height=5:iVBOR[^\033]*\007$");
        assertThat(in("TERM_PROGRAM", "iTerm.app", "TMUX", "x").draw(noise(), 80, 20))
                .contains("▀");
    }

    @Test
    void sixelsAreUsedOnceTheTerminalHasClaimedThem() {
        Graphics graphics = in();
        graphics.learn(new Input.Sixels(true));
        assertThat(graphics.draw(noise(), 80, 20))
                .containsPattern("\033P[0-9;]*q")
                .endsWith("\033\\");
    }

    @Test
    void aHalfBlockHoldsTwoPixels() {
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0xff0000);
        image.setRGB(0, 1, 0x0000ff);
        assertThat(in("COLORTERM", "truecolor").draw(image, 9, 9)).contains("38;2;255;0;0;48;2;0;0;255m▀");
        assertThat(in().draw(image, 9, 9)).contains("38;5;196;48;5;21m▀");
    }

    @Test
    void whatCannotBeShownSaysWhy() {
        assertThatThrownBy(() -> Pictures.decode("<svg/>".getBytes(UTF_8))).hasMessageContaining("only PNG");
        assertThatThrownBy(() -> Pictures.decode(Arrays.copyOf(Pictures.png(noise()), 200)))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> in("MDBROWSE_GRAPHICS", "vga")).hasMessageContaining("kitty, iterm2");
    }
}
