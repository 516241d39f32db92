package dev.mdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
    @Test
    void aFeedStaysOneWhenItsAddressIsReadAgain() {
        Target feed = Target.url(" Feed://ann:secret@example.com/atom");
        assertThat(Target.url(feed.url())).isEqualTo(feed).hasToString("feed:https://example.com/atom");
        assertThat(feed.feed()).contains(Target.url("https://ann:secret@example.com/atom"));
        assertThat(Target.url("feed:8080/atom").feed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            example.com                      ; https://example.com
            '  example.com/a?b=c#d '         ; https://example.com/a?b=c#d
            example.com:8443/a               ; https://example.com:8443/a
            //example.com/a                  ; https://example.com/a
            HTTP://Example.com/A             ; http://Example.com/A
            https://example.com/a b|c        ; https://example.com/a b|c
            https://example.com/@ann         ; https://example.com/@ann
            example.com/wiki/Help:Contents   ; https://example.com/wiki/Help:Contents
            bücher.example/ü                 ; https://bücher.example/ü
            localhost                        ; http://localhost
            LocalHost:8080/x                 ; http://LocalHost:8080/x
            app.localhost:3000               ; http://app.localhost:3000
            localhost.example.com            ; https://localhost.example.com
            printer.local                    ; http://printer.local
            127.0.0.1:8000                   ; http://127.0.0.1:8000
            [::1]:8000/x                     ; http://[::1]:8000/x
            https://localhost                ; https://localhost
            https://ann:pw@example.com/      ; https://ann:pw@example.com/
            """)
    void anAddressIsCompletedAsTyped(String typed, String address) {
        Target target = Target.url(typed);

        assertThat(target.url()).isEqualTo(address);
        assertThat(target.file()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ' '                    ; the address is empty
            two words              ; not a web address
            https://               ; not a web address
            ./page.html            ; not a web address
            /page.html             ; not a web address
            example.com:99999      ; the port is above 65535
            javascript:alert(1)    ; javascript: addresses
            chrome://settings      ; chrome: addresses
            ftp://example.com      ; ftp: addresses
            file://server/share    ; not the address of a local file
            """)
    void anythingElseIsABadTarget(String typed, String problem) {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> Target.url(typed))
                .returns(MdbException.Kind.BAD_TARGET, MdbException::kind)
                .withMessageContaining(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            file:///pages/a%20b.html          ; /pages/a b.html
            FILE:///pages/a b.html#part       ; /pages/a b.html
            file://localhost/pages/../a.html  ; /a.html
            file:///pages/a[1] 100%.html      ; /pages/a[1] 100%.html
            """)
    void aFileAddressIsAFile(String typed, String path) {
        assertThat(Target.url(typed)).isEqualTo(Target.file(Path.of(path)));
    }

    @Test
    void aBaseAddressStandsInForTheSource() {
        Target saved = Target.file(Path.of("a.html"), "example.com/a");
        Target inline = Target.html("<p>Hi", "example.com/a");

        assertThat(saved.url()).isEqualTo(inline.url()).isEqualTo("https://example.com/a");
        assertThat(saved.file()).contains(Path.of("a.html").toAbsolutePath());
        assertThat(inline.html()).contains("<p>Hi");
        assertThatExceptionOfType(MdbException.class).isThrownBy(() -> Target.html("<p>Hi", "file:///a.html"));
    }

    @Test
    void aPasswordStaysOutOfTheDescription() {
        assertThat(Target.url("https://ann:s3cret@example.com/")).hasToString("https://example.com/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://ann:s3cret@example.com:99999/", "ann:s3cret@example.com/", "ftp://a:s3cret@b/"})
    void aPasswordStaysOutOfAFailure(String typed) {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> Target.url(typed))
                .withMessageNotContaining("s3cret");
    }

    @Test
    void aFailureIsOneLineWithNoControlCharacters() {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> Target.url("a\nb\u001b[2J"))
                .withMessageStartingWith("a b [2J: ");
    }
}
