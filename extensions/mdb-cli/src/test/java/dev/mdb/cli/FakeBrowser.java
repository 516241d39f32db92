package dev.mdb.cli;

import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers every request with one small page, except that hosts named {@code dead.} do not resolve. */
public final class FakeBrowser implements PageCapturer {
    public final List<CaptureRequest> requests = new CopyOnWriteArrayList<>();

    public static Bundle page(String url) {
        NodeTree tree = NodeTree.builder()
                .open("main")
                .element("h1", "Tides")
                .open("p")
                .text("High water at the caf\u00e9 is at six, and the ebb runs until a little after noon, says the ")
                .open("a")
                .attribute("href", "https://tides.example/table")
                .text("table")
                .close()
                .text(". The flood then starts slowly, and covers the causeway within three hours.")
                .close()
                .open("p")
                .open("img")
                .attribute("src", "https://tides.example/curve.png")
                .attribute("alt", "The tidal curve")
                .build();
        return Bundle.builder(url)
                .title("Tides")
                .capturedAt(Instant.EPOCH)
                .tree(tree)
                .build();
    }

    @Override
    public Bundle capture(CaptureRequest request) {
        requests.add(request);
        String address = request.target().url();
        if (address.contains("//dead.")) {
            throw new MdbException(MdbException.Kind.DNS, address, "the name does not resolve", "check it");
        }
        return page(address);
    }

    public CaptureRequest last() {
        return requests.get(requests.size() - 1);
    }
}
