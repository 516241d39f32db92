package dev.mdb.scout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.scout.DataRecord.Received;
import dev.mdb.scout.DataRecord.Sent;
import dev.mdb.scout.internal.files.SavedFiles;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Patterns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is done with records, without a browser. */
class RecordsTest {
    private final RecordStore store = new RecordStore(1 << 20);

    private DataRecord add(String url, String body) {
        return store.add(
                "tab", Sent.bare(DataRecord.Type.API, EndpointNames.of("GET", url, ""), "GET", url), Received.of(body));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        https://a.test/v2/items/123/reviews?page=2                | ''                                     | a.test/v2/items/{id}/reviews
        https://a.test/u/123e4567-e89b-12d3-a456-426614174000.json | ''                                    | a.test/u/{id}.json
        https://ann:pw@a.test/dp/B08N5WRWN7/oauth2                | ''                                     | a.test/dp/{id}/oauth2
        https://a.test/graphql                                    | {"operationName": "Cart"}              | a.test/graphql Cart
        https://a.test/graphql                                    | [{"query": "query A($i: ID) { a }"}, {"query": "{ me { id } }"}] | a.test/graphql A+me
        https://a.test/graphql?query=query%20Feed%7Bposts%7D      | ''                                     | a.test/graphql Feed
        https://a.test/search                                     | {"query": "query languages"}           | a.test/search
        https://a.test/ajax.php?do=media | call=qsearch&q=lamp | a.test/ajax.php call=qsearch do=media
        https://a.test/rpc | {"method": "cart.get", "id": 7} | a.test/rpc method=cart.get
        """)
    void foldsIdsAndNamesOperations(String url, String body, String name) {
        assertThat(EndpointNames.of("POST", url, body)).isEqualTo("POST " + name);
    }

    @Test
    void aChatteringEndpointDoesNotPushOutTheRest() {
        DataRecord rare = add("https://a.test/rare", "{}");
        IntStream.range(0, 10_000).forEach(i -> add("https://a.test/poll/" + i, "x".repeat(500)));

        assertThat(store.weight()).isBetween(1_000_000L, 1L << 20);
        assertThat(store.find(rare.id())).isPresent();
        assertThat(store.endpoints("tab")).extracting(Endpoint::count).containsExactly(1L, 10_000L);
        assertThat(add("https://a.test/huge", "x".repeat(200_000)).note().orElseThrow())
                .contains("longer than");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$1,299.50", "1.299,50 €", "1 299,5", "CHF 1'299.50", "1299.5"})
    void findsAnAmountHoweverItIsShown(String shown) {
        Tracer tracer = new Tracer(shown, false);
        tracer.inRecords(
                List.of(add("https://a.test/", ")]}'\n{\"other\": 11299.5, \"a b\": [\"{\\\"net\\\": 1299.500}\"]}")));

        assertThat(tracer.hits()).extracting(Hit::path).containsExactly("[\"a b\"][0].net");
    }

    @Test
    void masksCredentialsButNotCursors() {
        DataRecord masked =
                add("https://a.test/?api_key=k1&page=2", "{\"access_token\": \"k\\\"2\", \"nextPageToken\": \"abc\"}");

        assertThat(masked.url()).endsWith("?api_key=***&page=2");
        assertThat(masked.body()).isEqualTo("{\"access_token\": \"***\", \"nextPageToken\": \"abc\"}");
        assertThat(DataRequest.like(masked).withParameter("page", "3 4").url).endsWith("?api_key=k1&page=3+4");
    }

    @Test
    void theGuidesJavaCompiles(@TempDir Path folder) throws IOException {
        Matcher snippet = Pattern.compile("(?ms)^```java\n(.*?)^```$")
                .matcher(Files.readString(Path.of("../../docs/live-sessions.md")));
        assertThat(snippet.find()).isTrue();
        Path file = Files.writeString(
                folder.resolve("Snippet.java"),
                "import dev.mdb.scout.*; import java.nio.file.*; class Snippet { void run() {" + snippet.group(1)
                        + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none", file.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    @Test
    void filesStayInTheirFolder(@TempDir Path folder) {
        assertThat(SavedFiles.write(folder, "../up/..", new byte[1])).hasParent(folder);
        assertThat(add("https://a.test/api/items/7", "[]")
                        .export(folder)
                        .getFileName()
                        .toString())
                .matches("a\\.test_api-items-id_\\d{8}-\\d{6}\\.json");
    }

    @Test
    void refusesPatternsAndChainsPastTheirLimits() {
        assertThatThrownBy(() -> Patterns.forText("/((a{999}){999}){999}/")).hasMessageContaining("repeats too many");
        assertThatThrownBy(() -> Patterns.forText("/(/")).hasMessageContaining("no RE2 pattern");
        Chain twice = Chain.builder().pause(Duration.ZERO).pause(Duration.ZERO).build();
        assertThatThrownBy(() -> Chain.builder().repeat(16, twice)).hasMessageContaining("at most 30 steps");
        assertThatThrownBy(() -> Chain.builder()
                        .repeat(2, Chain.builder().repeat(2, twice).build()))
                .hasMessageContaining("no repeat inside");
    }
}
