package dev.mdb.scout;

import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.text.Secrets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds {@link DomNode}s from the browser's snapshots, one for each process that the page's frames run in. */
final class DomReader {
    private static final int ELEMENT = 1;
    private static final int TEXT = 3;
    private static final Set<String> WITHOUT_TEXT = Set.of("script", "style", "noscript", "iframe");

    private record Owner(Page.Channel channel, int backendId) {}

    private final Page page;
    private final Map<Owner, DomNode> frameOwners = new HashMap<>();

    private DomReader(Page page) {
        this.page = page;
    }

    static DomNode read(Page page) {
        DomReader reader = new DomReader(page);
        DomNode root = reader.read(page.main, null);
        for (Page.Channel frame : page.channels) {
            Page.Channel parent = frame.parent();
            if (parent != null && !frame.worker()) {
                page.unlessGone(() -> page.call(parent, "DOM.getFrameOwner", Map.of("frameId", frame.targetId())))
                        .map(owner -> reader.frameOwners.get(
                                new Owner(parent, owner.get("backendNodeId").asInt())))
                        .ifPresent(owner -> page.unlessGone(() -> reader.read(frame, owner)));
            }
        }
        return root;
    }

    private DomNode read(Page.Channel channel, @Nullable DomNode owner) {
        CdpValue snapshot = snapshot(page, channel);
        return read(
                channel,
                snapshot.get("documents").asList(),
                snapshot.get("strings").asList(),
                0,
                owner);
    }

    private DomNode read(
            Page.Channel channel,
            List<CdpValue> documents,
            List<CdpValue> strings,
            int index,
            @Nullable DomNode owner) {
        CdpValue nodes = documents.get(index).get("nodes");
        List<CdpValue> parents = nodes.get("parentIndex").asList();
        List<CdpValue> types = nodes.get("nodeType").asList();
        List<CdpValue> names = nodes.get("nodeName").asList();
        List<CdpValue> values = nodes.get("nodeValue").asList();
        List<CdpValue> attributes = nodes.get("attributes").asList();
        List<CdpValue> ids = nodes.get("backendNodeId").asList();
        Map<Integer, Integer> frames = sparse(nodes.get("contentDocumentIndex"));
        Map<Integer, DomNode> built = new HashMap<>();
        DomNode root = null;
        for (int i = 0; i < parents.size(); i++) {
            DomNode parent = built.get(parents.get(i).asInt());
            String tag = string(strings, names.get(i).asInt()).toLowerCase(Locale.ROOT);
            if (types.get(i).asInt() == TEXT && parent != null && !WITHOUT_TEXT.contains(parent.tag())) {
                parent.addText(string(strings, values.get(i).asInt()));
            } else if (types.get(i).asInt() == ELEMENT && !tag.startsWith("::") && (parent != null || root == null)) {
                DomNode node =
                        new DomNode(parent == null ? owner : parent, tag, attributes(attributes.get(i), strings));
                root = root == null ? node : root;
                built.put(i, node);
                Integer content = frames.get(i);
                if (content != null) {
                    read(channel, documents, strings, content, node);
                } else if (tag.endsWith("frame")) {
                    frameOwners.put(new Owner(channel, ids.get(i).asInt()), node);
                }
            }
        }
        return root == null ? new DomNode(owner, "html", Map.of()) : root;
    }

    private static Map<String, String> attributes(CdpValue pairs, List<CdpValue> strings) {
        List<CdpValue> flat = pairs.asList();
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i + 1 < flat.size(); i += 2) {
            String value = string(strings, flat.get(i + 1).asInt());
            attributes.put(string(strings, flat.get(i).asInt()), value.contains("=") ? Secrets.maskUrl(value) : value);
        }
        if ("password".equalsIgnoreCase(attributes.get("type"))
                || Secrets.isSecret(attributes.getOrDefault("name", ""))) {
            attributes.replace("value", Secrets.MASK);
            attributes.replace("content", Secrets.MASK);
        }
        return attributes;
    }

    private static CdpValue snapshot(Page page, Page.Channel channel) {
        return page.call(channel, "DOMSnapshot.captureSnapshot", Map.of("computedStyles", List.of()));
    }

    private static Map<Integer, Integer> sparse(CdpValue column) {
        List<CdpValue> indexes = column.get("index").asList();
        List<CdpValue> values = column.get("value").asList();
        Map<Integer, Integer> byNode = new LinkedHashMap<>();
        for (int i = 0; i < indexes.size(); i++) {
            byNode.put(indexes.get(i).asInt(), values.get(i).asInt());
        }
        return byNode;
    }

    private static String string(List<CdpValue> strings, int index) {
        return index < 0 ? "" : strings.get(index).asString();
    }
}
