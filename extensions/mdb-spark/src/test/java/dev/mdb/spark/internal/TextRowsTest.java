package dev.mdb.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextRowsTest {
    private static final List<String> URLS = List.of("a.example/café?x=1,2", "b.example/#top");

    private static List<String> urls(String text, String charset, boolean list) throws IOException {
        List<String> urls = new ArrayList<>();
        new TextRows(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))), "in", list, "url")
                .forEachRemaining(row -> urls.add(row.getString(0)));
        return urls;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void anyEncodingAndLineEndGivesTheSameAddresses(String charset) throws IOException {
        assertThat(urls("# Ours\r\n\u00A0a.example/café?x=1,2 # new\r\r\"b.example/#top\"\n\u001A", charset, true))
                .isEqualTo(URLS);
        assertThat(urls("url\r\"a.example/café?x=1,2\"\rb.example/#top", charset, false))
                .isEqualTo(URLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "|"})
    void aSpreadsheetsTableIsFoundUnderItsTitle(String separator) throws IOException {
        String table = "\uFEFFOur pages~\n\nNote~ URL \n\"two\nlines\"~\"a.example/café?x=1,2\"\n~\n~b.example/#top\n";
        assertThat(urls(table.replace("~", separator), "UTF-8", false)).isEqualTo(URLS);
    }

    @Test
    void aTableWithNoHeaderIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> urls("a.example\n", "UTF-8", false))
                .withMessageContaining("in has no column 'url'");
    }
}
