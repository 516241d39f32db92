package dev.mdb.html;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the name of an encoding as the WHATWG Encoding Standard does, and else as Java does. */
final class EncodingLabels {
    // A Java charset, then the standard's labels for it that Java lacks or reads as a narrower one.
    private static final Map<String, String> DIFFERENT = byLabel("""
            Big5-HKSCS big5 cn-big5 csbig5 x-x-big5
            GB18030 chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 gbk iso-ir-58 x-gbk
            ISO-8859-13 iso885913
            ISO-8859-15 iso885915
            ISO-8859-2 iso88592
            ISO-8859-3 iso88593
            ISO-8859-4 iso88594
            ISO-8859-5 iso88595
            ISO-8859-6 csiso88596e csiso88596i iso-8859-6-e iso-8859-6-i iso88596
            ISO-8859-7 iso88597
            ISO-8859-8 csiso88598e csiso88598i iso-8859-8-e iso-8859-8-i iso88598 logical visual
            KOI8-R koi
            UTF-16BE unicodefffe
            UTF-16LE csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16
            UTF-8 unicode11utf8 unicode20utf8 x-unicode20utf8
            windows-1250 x-cp1250
            windows-1251 x-cp1251
            windows-1252 ansi_x3.4-1968 ascii cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso8859-1 iso88591
            windows-1252 iso_8859-1 iso_8859-1:1987 l1 latin1 us-ascii x-cp1252 x-user-defined
            windows-1253 x-cp1253
            windows-1254 csisolatin5 iso-8859-9 iso-ir-148 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 l5 latin5
            windows-1254 x-cp1254
            windows-1255 x-cp1255
            windows-1256 x-cp1256
            windows-1257 x-cp1257
            windows-1258 x-cp1258
            windows-31j csshiftjis ms_kanji shift-jis shift_jis sjis x-sjis
            x-MacRoman csmacintosh mac macintosh x-mac-roman
            x-MacUkraine x-mac-cyrillic x-mac-ukrainian
            x-eucJP-Open cseucpkdfmtjapanese euc-jp x-euc-jp
            x-windows-874 dos-874 iso-8859-11 iso8859-11 iso885911 tis-620
            x-windows-949 cseuckr csksc56011987 euc-kr iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601
            x-windows-949 ksc_5601
            """);

    private EncodingLabels() {}

    /** Empty if the label, which must be a legal charset name, is unknown. */
    static Optional<Charset> find(String label) {
        return Stream.of(DIFFERENT.getOrDefault(label.toLowerCase(Locale.ROOT), label), label)
                .filter(Charset::isSupported)
                .findFirst()
                .map(Charset::forName);
    }

    private static Map<String, String> byLabel(String table) {
        Map<String, String> charsets = new HashMap<>();
        table.lines()
                .map(line -> line.split(" ", -1))
                .forEach(words -> Stream.of(words).skip(1).forEach(label -> charsets.put(label, words[0])));
        return Map.copyOf(charsets);
    }
}
