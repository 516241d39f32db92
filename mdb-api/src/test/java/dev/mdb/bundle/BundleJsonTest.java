package dev.mdb.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleJsonTest {
    private static final Bundle FULL = Samples.full();
    private static final byte[] JSON = FULL.toJson().getBytes(UTF_8);

    @Test
    void everyFactSurvivesARoundTripWithTheSameBytes() throws IOException {
        Bundle again = read(JSON);
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        again.write(written);

        assertThat(again).isEqualTo(FULL).hasSameHashCodeAs(FULL);
        assertThat(again.toBuilder().build()).isEqualTo(FULL);
        assertThat(written.toByteArray()).isEqualTo(JSON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut \uD83C", "\uD83C cut", "\uDF0A", "\uDF0A\uD83C"})
    void halfASurrogatePairSurvives(String text) {
        Bundle bundle = FULL.toBuilder()
                .title(text)
                .tree(NodeTree.builder().text(text).build())
                .build();
        assertThat(Bundle.fromJson(bundle.toJson())).isEqualTo(bundle);
    }

    @Test
    void theStoredFormStaysAsDocumented() {
        assertThat(FULL.toJson())
                .startsWith("{\"format\":1,\"page\":{\"url\":\"https://example.com/tides\",")
                .contains("\"captured_at\":\"2026-01-02T03:04:05.678Z\",\"mode\":\"external-authenticated\"")
                .endsWith("""
                        "nodes":{"parent":[-1,0,1,0,3,4],"value":[0,1,4,5,6,7],"flags":[0,12,1,50,2,3],\
                        "style":[-1,0,-1,-1,-1,-1],"attribute_count":[0,1,0,0,0,0],"attributes":[2,3],\
                        "boxes":[8,-4,600,40],"paint":[0,3,0,0,0,0]},"screenshot":"iVBORwA="}""");
    }

    @Test
    void gzipIsRecognisedByContent() throws IOException {
        assertThat(read(gzip(JSON))).isEqualTo(FULL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndLineEndsChangeNothing(String charset) throws IOException {
        String saved = "\uFEFF\r\n" + FULL.toJson().replace("],", "],\r\n  ") + "\r\n\r\n";
        byte[] bytes = saved.getBytes(Charset.forName(charset));

        assertThat(read(bytes)).isEqualTo(FULL);
        assertThat(read(gzip(bytes))).isEqualTo(FULL);
    }

    @Test
    void absentFieldsHaveDefaultsThatDoNotDependOnTheClock() {
        Bundle expected = Bundle.builder("https://example.com/")
                .capturedAt(Instant.EPOCH)
                .tree(NodeTree.builder()
                        .open("p")
                        .attribute("id", "x")
                        .text("Hi")
                        .build())
                .build();
        Bundle bundle = Bundle.fromJson(Samples.MINIMAL);

        assertThat(bundle.toBuilder().tree(expected.tree()).build()).isEqualTo(expected);
        assertThat(bundle.tree().attribute(1, "id")).contains("x");
        assertThat(bundle.tree().text(2)).isEqualTo("Hi");
    }

    @Test
    void fieldsMayComeInAnyOrderAndUnknownOnesAreSkipped() {
        Bundle bundle = Bundle.fromJson("""
                {"nodes":{"later":[[1],{"parent":2}],"style":[-1,0],"flags":[0,1024],"value":[0,1],"parent":[-1,0]},
                 "styles":[["700","1px","block"]],"style_properties":["font-weight","later","display"],
                 "later":{"format":9},"strings":["#document","p"],
                 "page":{"title":"T","later":null,"mode":"later","url":"https://example.com/"},"format":1}""");

        assertThat(bundle.title()).isEqualTo("T");
        assertThat(bundle.mode()).isEqualTo(CaptureMode.AUTHENTICATED);
        assertThat(bundle.tree().tag(1)).isEqualTo("p");
        assertThat(bundle.tree().styles()).containsExactly(Samples.BOLD);
    }

    @Test
    void aCutAtAnyLengthIsCalledTruncated() throws IOException {
        for (byte[] whole : new byte[][] {JSON, gzip(JSON)}) {
            // It takes two bytes to tell gzip.
            for (int length = 2; length < whole.length; length++) {
                MdbException failure = failure(Arrays.copyOf(whole, length));
                assertThat(failure).as("cut at %d", length).isNotNull();
                assertThat(failure.kind()).isEqualTo(Kind.BAD_BUNDLE);
                assertThat(failure.problem()).as("cut at %d", length).isEqualTo("the bundle is truncated");
            }
        }
    }

    @Test
    void damagedBytesGiveATypedFailureOrATreeThatCanBeWalked() throws IOException {
        Random random = new Random(1);
        byte[] likely = "0123456789-,[]{}\":".getBytes(UTF_8);
        byte[] packed = gzip(JSON);
        int refused = 0;
        for (int i = 0; i < 6_000; i++) {
            byte[] damaged = (i % 6 == 0 ? packed : JSON).clone();
            damaged[random.nextInt(damaged.length)] =
                    i % 2 == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            try {
                Bundle bundle = read(damaged);
                walk(bundle.tree());
                assertThat(Bundle.fromJson(bundle.toJson())).isEqualTo(bundle);
            } catch (MdbException e) {
                assertThat(e.kind()).isEqualTo(Kind.BAD_BUNDLE);
                refused++;
            }
        }
        assertThat(refused).isBetween(1_000, 5_999);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "parent":[-1,0,1]  | "parent":[0,0,1]                | nodes.parent does not start with a root
            "parent":[-1,0,1]  | "parent":[-1,2,1]               | not a tree in pre-order at node 1
            "parent":[-1,0,1]  | "parent":[-1,0,2]               | not a tree in pre-order at node 2
            "parent":[-1,0,1]  | "parent":[]                     | has no nodes
            "flags":[0,0,1]    | "flags":[0,1,1]                 | not a tree in pre-order at node 2
            "flags":[0,0,1]    | "flags":[0,0]                   | nodes.flags has 2 entries for 3 nodes
            "flags":[0,0,1]    | "flags":[0,4,1]                 | nodes.boxes is too short
            "flags":[0,0,1]    | "flags":[0,0,1],"boxes":[1]     | nodes.boxes is too long
            "flags":[0,0,1]    | "flags":[0,0,1],"style":[0,0,0] | nodes.style holds 0
            "value":[0,1,2]    | "value":[0,1,5]                 | nodes.value holds 5
            "value":[0,1,2]    | "value":[0,-1,2]                | nodes.value holds -1
            "value":[0,1,2]    | "value":[0,"1",2]               | needs a whole number at /nodes/value/1
            "value":[0,1,2]    | "value":[0,1,99999999999]       | too large at /nodes/value/2
            "attributes":[3,4] | "attributes":[3,9]              | nodes.attributes holds 9
            "attributes":[3,4] | "attributes":[3,4,3,4]          | does not match attribute_count
            [0,1,0]            | [0,2147483647,0]                | nodes.attribute_count holds 2147483647
            "format":1         | "format":1,"styles":[["x"]]     | does not match style_properties
            "format":1         | "format":1,"screenshot":"?!"    | is not valid JSON at line 1, column 28
            "format":1         | "format":0                      | unknown format 0
            "format":1         | "meta":{}                       | has no format number
            "url"              | "address"                       | has no page.url
            "url"              | "captured_at":"noon","url"      | captured_at
            "url"              | "viewport":[1],"url"            | viewport
            ]}}                | ]}}{}                           | is followed by more JSON
            """)
    void aBrokenFieldIsNamed(String good, String bad, String problem) {
        MdbException failure = failure(Samples.MINIMAL.replace(good, bad).getBytes(UTF_8));

        assertThat(failure).hasMessageContaining(problem);
        assertThat(failure.kind()).isEqualTo(Kind.BAD_BUNDLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | is empty
            [1]                 | is not a JSON object
            hello               | is not a JSON object
            <!doctype html><p>x | is not a JSON object
            {"format":1,,"a":2} | is not valid JSON at line 1
            """)
    void anotherKindOfFileIsNotCalledTruncated(String content, String problem) {
        assertThat(failure(content.getBytes(UTF_8))).hasMessageContaining(problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"format\":2,\"nodes\":\"of a new kind\"}", "{\"page\":{},\"format\":2}"})
    void aNewerFormatIsRefusedByName(String json) {
        assertThat(failure(json.getBytes(UTF_8)))
                .hasMessage("the bundle has format 2, newer than format 1 that this mdb reads; upgrade mdb");
    }

    @Test
    void aStoredTreeMayBeNoDeeperThanABuiltOne() {
        int size = NodeTree.MAX_DEPTH + 2;
        String parents =
                IntStream.range(-1, size - 1).mapToObj(Integer::toString).collect(Collectors.joining(","));
        assertThat(failure(withNodes(parents, size)))
                .returns(Kind.TOO_LARGE, MdbException::kind)
                .hasMessageContaining("levels of nesting");
    }

    @Test
    void aStoredTreeMayHaveNoMoreNodesThanABuiltOne() {
        assertThat(failure(withNodes("-1" + ",0".repeat(NodeTree.MAX_NODES), NodeTree.MAX_NODES + 1)))
                .returns(Kind.TOO_LARGE, MdbException::kind)
                .hasMessageContaining("2000000 nodes");
    }

    @Test
    void theSizeLimitCountsUnpackedBytes() throws IOException {
        // Gzip members may follow one another, so this is 257 MiB of spaces in about 260 KiB.
        byte[] mebibyte = gzip(" ".repeat(1 << 20).getBytes(UTF_8));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int i = 0; i < 257; i++) {
            packed.write(mebibyte);
        }
        assertThat(failure(packed.toByteArray()))
                .returns(Kind.TOO_LARGE, MdbException::kind)
                .hasMessageContaining("256 MiB");
    }

    @Test
    void aFailureNamesTheFile(@TempDir Path folder) throws IOException {
        Path cut = Files.write(folder.resolve("cut.json"), Arrays.copyOf(JSON, 40));
        Path missing = folder.resolve("missing.json");

        assertThat(catchThrowableOfType(MdbException.class, () -> Bundle.read(cut)))
                .hasMessageStartingWith(cut + ": the bundle is truncated");
        assertThat(catchThrowableOfType(MdbException.class, () -> Bundle.read(missing)))
                .returns(Kind.BAD_TARGET, MdbException::kind)
                .hasMessageStartingWith(missing + ": no such file");
        assertThat(catchThrowableOfType(MdbException.class, () -> Bundle.read(folder)))
                .returns(Kind.BAD_TARGET, MdbException::kind)
                .hasMessageStartingWith(folder + ": this is a folder");
    }

    @Test
    void theCallersStreamsStayOpen() throws IOException {
        int[] closed = {0};
        InputStream in = new ByteArrayInputStream(gzip(JSON)) {
            @Override
            public void close() {
                closed[0]++;
            }
        };
        Bundle.read(in).write(new ByteArrayOutputStream() {
            @Override
            public void close() {
                closed[0]++;
            }
        });
        assertThat(closed[0]).isZero();
    }

    private static void walk(NodeTree tree) {
        for (int node = 0; node < tree.size(); node++) {
            assertThat(tree.end(node)).isBetween(node + 1, tree.size());
            assertThat(tree.tag(node) + tree.text(node) + tree.box(node)).isNotNull();
            assertThat(tree.styleIndex(node)).isBetween(-1, tree.styles().size() - 1);
            for (int i = 0; i < tree.attributeCount(node); i++) {
                assertThat(tree.attribute(node, tree.attributeName(node, i))).isPresent();
            }
        }
    }

    private static byte[] withNodes(String parents, int size) {
        String zeros = "[0" + ",0".repeat(size - 1) + "]";
        return ("{\"format\":1,\"page\":{\"url\":\"u\"},\"strings\":[\"p\"],\"nodes\":{\"parent\":[" + parents
                        + "],\"value\":" + zeros + ",\"flags\":" + zeros + "}}")
                .getBytes(UTF_8);
    }

    private static Bundle read(byte[] bytes) {
        return Bundle.read(new ByteArrayInputStream(bytes));
    }

    private static MdbException failure(byte[] bytes) {
        return catchThrowableOfType(MdbException.class, () -> read(bytes));
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
