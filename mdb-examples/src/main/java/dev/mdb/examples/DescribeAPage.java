package dev.mdb.examples;

import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.compiler.MarkdownCompiler;

/** Builds a bundle from a program's own data, and compiles it with no browser. Arguments: the items of a list. */
public final class DescribeAPage {
    private DescribeAPage() {}

    public static void main(String[] args) {
        NodeTree.Builder tree = NodeTree.builder().element("h1", "Checklist").open("ol");
        for (String item : args) {
            tree.element("li", item);
        }
        Bundle bundle = Bundle.builder("https://harbour.example/checklist")
                .title("Checklist")
                .tree(tree.close().build())
                .build();
        CompileOptions everything = CompileOptions.builder().scope(Scope.ALL).build();
        System.out.println(new MarkdownCompiler().compile(bundle, everything).body());
    }
}
