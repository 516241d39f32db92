package dev.mdb.scout;

import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a tab's data comes from: its requests and messages, and what its page holds in script tags and globals. */
public final class DataSources {
    private static final String EMBEDDED = Texts.resource("embedded.js");
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$]*");

    private final Tab tab;
    private final RecordStore store;

    DataSources(Tab tab) {
        this.tab = tab;
        this.store = tab.session.store;
    }

    /** The records that are held, oldest first. The page's own data is read anew, and recorded if it has changed. */
    public List<DataRecord> records() {
        readPage();
        return store.after(0, tab.id()::equals);
    }

    /** The {@link #records()} by endpoint, in the order of first use. */
    public List<Endpoint> endpoints() {
        readPage();
        return store.endpoints(tab.id());
    }

    /** Finds any of these keywords in the records' addresses, field names and values. */
    public List<Hit> search(List<String> keywords) {
        List<DataRecord> records = records();
        List<Hit> hits = new ArrayList<>();
        for (String keyword : keywords) {
            Tracer tracer = new Tracer(keyword, true);
            tracer.inRecords(records);
            hits.addAll(tracer.hits());
        }
        return hits;
    }

    /**
     * Finds a value in the records, the scripts and the page; at most 1,000 places, and 30 in each. A value that is
     * shown as {@code $1,299.50} is also found as {@code 1299.5} and {@code 129950}.
     */
    public List<Hit> trace(String value) {
        Tracer tracer = new Tracer(value, false);
        tracer.inRecords(records());
        if (tab.dialog().isEmpty()) {
            tracer.inScripts(tab.scripts());
            tracer.inPage(tab.url(), tab.dom());
        }
        return tracer.hits();
    }

    /** Sends a request with the browser's cookies, under its guard, and records the answer. The page does not see it. */
    public DataRecord send(DataRequest request) {
        return new Replayer(tab).send(request);
    }

    private void readPage() {
        Page page = tab.page;
        if (!tab.isOpen() || tab.dialog().isPresent()) {
            return;
        }
        for (Page.Context context : List.copyOf(page.contexts.values())) {
            page.unlessGone(() -> read(context)).ifPresent(frame -> {
                String url = frame.get("url").asString();
                for (CdpValue found : frame.get("found").asList()) {
                    keep(url, found);
                }
            });
        }
    }

    private CdpValue read(Page.Context context) {
        // What is declared with let or const is no property of the window.
        String declared = tab
                .page
                .call(context.channel(), "Runtime.globalLexicalScopeNames", Map.of("executionContextId", context.id()))
                .get("names")
                .asList()
                .stream()
                .map(CdpValue::asString)
                .filter(IDENTIFIER.asMatchPredicate())
                .map(name -> "['" + name + "', () => " + name + "]")
                .collect(Collectors.joining(",", "[", "]"));
        String call = EMBEDDED + "(" + Evaluator.TO_JSON + ", " + store.maxBody() + ", " + declared + ")";
        return tab.page.evaluate(context, call, true).get("value");
    }

    private void keep(String url, CdpValue found) {
        boolean global = found.get("global").asBoolean();
        String endpoint = Texts.clip(found.get("name").asString(), 100) + " " + EndpointNames.of("in", url, "");
        String json = found.get("json").asString();
        if (store.latest(tab.id(), endpoint)
                .filter(last -> last.received().body().equals(json))
                .isEmpty()) {
            DataRecord.Type type = global ? DataRecord.Type.GLOBAL : DataRecord.Type.EMBEDDED;
            store.add(tab.id(), DataRecord.Sent.bare(type, endpoint, "", url), DataRecord.Received.of(json));
        }
    }
}
