package dev.mdb.bundle;

import java.time.Instant;

/** Bundles that several tests share. */
final class Samples {
    static final Style BOLD = Style.builder()
            .set(StyleProperty.DISPLAY, "block")
            .set(StyleProperty.FONT_WEIGHT, "700")
            .build();

    /** The least that a file must state, with a paragraph that has one attribute. */
    static final String MINIMAL = """
            {"format":1,"page":{"url":"https://example.com/"},"strings":["#document","p","Hi","id","x"],\
            "nodes":{"parent":[-1,0,1],"value":[0,1,2],"flags":[0,0,1],\
            "attribute_count":[0,1,0],"attributes":[3,4]}}""";

    private Samples() {}

    /** A bundle in which no fact has its default. */
    static Bundle full() {
        NodeTree.Builder tree = NodeTree.builder();
        tree.open("h1").attribute("id", "top").box(8, -4, 600, 40).style(BOLD).paintOrder(3);
        tree.mark(Mark.SELECTED).text("Tides: é 潮 🌊 \"quoted\" \\ \n\u0000").close();
        tree.open("div").notRendered().mark(Mark.EXCLUDED).mark(Mark.POLICY);
        tree.element("p", "hidden").close();
        return Bundle.builder("https://example.com/tides")
                .requestedUrl("http://example.com/t")
                .baseUrl("https://example.com/base/")
                .status(203)
                .capturedAt(Instant.parse("2026-01-02T03:04:05.678Z"))
                .mode(CaptureMode.EXTERNAL_AUTHENTICATED)
                .backend("stand-in")
                .title("Tides")
                .language("en-GB")
                .viewport(Box.of(0, 0, 1280, 800))
                .partial(true)
                .hasSelection(true)
                .imageRequestsStubbed(7)
                .screenshot(Screenshot.ofPng(new byte[] {(byte) 0x89, 'P', 'N', 'G', 0}))
                .tree(tree.build())
                .build();
    }
}
