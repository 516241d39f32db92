package dev.mdb.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mdb.MdbException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NodeTreeTest {
    @Test
    void nodesAreInPreOrder() {
        NodeTree.Builder builder = NodeTree.builder();
        builder.open("P").text("a ").element("b", "bold").close().element("h2", "next");
        NodeTree tree = builder.build();

        assertThat(IntStream.range(0, tree.size()).mapToObj(n -> tree.tag(n) + "|" + tree.text(n)))
                .containsExactly("#document|", "p|", "|a ", "b|", "|bold", "h2|", "|next");
        assertThat(IntStream.range(0, tree.size()).map(tree::parent)).containsExactly(-1, 0, 1, 1, 3, 0, 5);
        assertThat(IntStream.range(0, tree.size()).map(tree::end)).containsExactly(7, 5, 3, 5, 5, 7, 7);
    }

    @Test
    void detailsDescribeTheLastNodeOnly() {
        NodeTree tree = Samples.full().tree();

        assertThat(tree.attribute(1, "id")).contains("top");
        assertThat(tree.box(1)).contains(Box.of(8, -4, 600, 40));
        assertThat(tree.styles().get(tree.styleIndex(1))).isEqualTo(Samples.BOLD);
        assertThat(tree.paintOrder(1)).isEqualTo(3);
        assertThat(tree.hasMark(1, Mark.SELECTED)).isTrue();
        assertThat(tree.hasMark(1, Mark.POLICY)).isFalse();

        assertThat(tree.attributeCount(2)).isZero();
        assertThat(tree.box(2)).isEmpty();
        assertThat(tree.styleIndex(2)).isEqualTo(-1);
        assertThat(tree.hasMark(2, Mark.SELECTED)).isFalse();
    }

    @Test
    void notRenderedCoversTheSubtreeAndNothingAfterIt() {
        NodeTree.Builder builder = NodeTree.builder();
        builder.open("div").notRendered().element("p", "no").close().element("p", "yes");
        NodeTree tree = builder.build();

        assertThat(IntStream.range(0, tree.size()).mapToObj(tree::isRendered))
                .containsExactly(true, false, false, false, true, true);
    }

    @Test
    void equalStylesAreStoredOnce() {
        NodeTree.Builder builder = NodeTree.builder();
        for (int i = 0; i < 3; i++) {
            builder.open("p")
                    .style(Style.builder().set(StyleProperty.DISPLAY, "block").build())
                    .close();
        }
        assertThat(builder.build().styles()).hasSize(1);
    }

    @Test
    void aBuiltTreeDoesNotChangeWithItsBuilder() {
        NodeTree.Builder builder = NodeTree.builder().open("p");
        NodeTree before = builder.build();
        builder.attribute("id", "late").box(1, 2, 3, 4).text("late");

        assertThat(before).isEqualTo(NodeTree.builder().open("p").build()).isNotEqualTo(builder.build());
    }

    @Test
    void misuseIsRefused() {
        assertThatIllegalStateException().isThrownBy(() -> NodeTree.builder().close());
        assertThatIllegalStateException()
                .isThrownBy(() -> NodeTree.builder().text("t").attribute("id", "x"));
    }

    @Test
    void passwordsInAddressesNeverReachABundle() {
        String address = "https://ann:s3cret@example.com/a@b";
        Bundle bundle = Bundle.builder(address)
                .requestedUrl(address)
                .baseUrl(address)
                .tree(NodeTree.builder().open("a").attribute("HREF", address).build())
                .build();

        assertThat(bundle.toJson()).doesNotContain("s3cret");
        assertThat(bundle.url()).isEqualTo("https://example.com/a@b");
        assertThat(bundle.tree().attribute(1, "href")).contains("https://example.com/a@b");
    }

    @Test
    void theDeepestTreeRoundTripsAndADeeperOneIsTooLarge() {
        NodeTree.Builder builder = NodeTree.builder();
        for (int i = 0; i < NodeTree.MAX_DEPTH; i++) {
            builder.open("div");
        }
        Bundle deepest = Bundle.builder("https://example.com/")
                .tree(builder.text("bottom").build())
                .build();

        assertThat(Bundle.fromJson(deepest.toJson())).isEqualTo(deepest);
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> builder.open("div"))
                .returns(MdbException.Kind.TOO_LARGE, MdbException::kind)
                .withMessageContaining("4096 levels");
    }

    @Test
    void oneNodePastTheLimitIsTooLarge() {
        NodeTree.Builder builder = NodeTree.builder();
        for (int i = 1; i < NodeTree.MAX_NODES; i++) {
            builder.text("x");
        }
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> builder.text("x"))
                .returns(MdbException.Kind.TOO_LARGE, MdbException::kind)
                .withMessageContaining("2000000 nodes");
    }
}
