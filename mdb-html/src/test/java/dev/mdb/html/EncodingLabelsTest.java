package dev.mdb.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import org.htmlunit.cyberneko.xerces.util.StandardEncodingTranslator;
import org.junit.jupiter.api.Test;

class EncodingLabelsTest {
    /** Java's decoders of these names lack characters that the standard's have. */
    private static final Map<String, String> WIDER = Map.of("gbk", "GB18030", "euc-jp", "x-eucJP-Open");

    @Test
    void everyLabelOfTheStandardMeansWhatAnotherImplementationSays() {
        assertThat(StandardEncodingTranslator.ENCODING_FROM_LABEL.keySet())
                .hasSizeGreaterThan(200)
                .allSatisfy(label -> {
                    String name = StandardEncodingTranslator.INSTANCE.encodingNameFromLabel(label);
                    if (Charset.isSupported(name)) {
                        assertThat(EncodingLabels.find(label.toUpperCase(Locale.ROOT)))
                                .contains(Charset.forName(WIDER.getOrDefault(name, name)));
                    }
                });
        assertThat(EncodingLabels.find("no-such-encoding")).isEmpty();
    }
}
