package dev.mdb.benchmarks.stages;

import com.vladsch.flexmark.html2md.converter.FlexmarkHtmlConverter;
import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import dev.mdb.Document;
import dev.mdb.Manifest;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.compiler.internal.Compilation;
import dev.mdb.compiler.internal.content.TreeBuilder;
import dev.mdb.compiler.internal.markdown.MarkdownWriter;
import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.compiler.internal.page.Page;
import dev.mdb.compiler.internal.page.Region;
import dev.mdb.compiler.internal.select.Selection;
import dev.mdb.compiler.internal.shape.Stories;
import dev.mdb.compiler.internal.shape.Story;
import dev.mdb.tree.DocumentTree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Each stage of the compiler, on a bundle that {@link Stages} has captured. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls load.
public class StageBenchmarks {
    private static final MarkdownCompiler COMPILER = new MarkdownCompiler();
    private static final FlexmarkHtmlConverter HTML2MD =
            FlexmarkHtmlConverter.builder().build();

    @Param("ARTICLE")
    public SamplePage page;

    @Param("1")
    public int scale;

    @Param("bundles")
    public String folder;

    private byte[] json;
    private Bundle bundle;
    private Page blocks;
    private List<Story> stories;
    private DocumentTree content;
    private String contentHtml;

    static Path file(Path folder, SamplePage page, int scale) {
        return folder.resolve(page + "-" + scale + ".json");
    }

    /** The tree that {@link SamplePage#content} becomes. */
    static DocumentTree content(Page page) {
        return TreeBuilder.document(
                IntStream.range(0, page.size())
                        .filter(leaf -> page.region(leaf) == Region.CONTENT)
                        .mapToObj(page::leaf)
                        .toList(),
                page.remaining());
    }

    @Setup
    public void load(BenchmarkParams running) throws IOException {
        json = Files.readAllBytes(file(Path.of(folder), page, scale));
        bundle = read();
        // What a stage does not read should not fill its heap.
        if (running.getBenchmark().matches(".*(select|emit|html2md)")) {
            blocks = new Compilation(ContentModel.packed()).read(bundle);
            stories = Stories.find(blocks);
            content = content(blocks);
            contentHtml = page.content(scale);
        }
    }

    @Benchmark
    public Bundle read() {
        return Bundle.read(new ByteArrayInputStream(json));
    }

    /** Everything up to the shape, selection included. */
    @Benchmark
    public Manifest classify() {
        return COMPILER.classify(bundle);
    }

    @Benchmark
    public Selection select() {
        return Selection.automatic(blocks, stories, ContentModel.packed());
    }

    @Benchmark
    public String emit() {
        return MarkdownWriter.write(content, false).text();
    }

    @Benchmark
    public String html2md() {
        return HTML2MD.convert(contentHtml);
    }

    @Benchmark
    public Document compile() {
        return COMPILER.compile(bundle);
    }

    /** Compiling, and then cutting into chunks. */
    @Benchmark
    public List<Chunk> chunks() {
        return compile().chunks(ChunkOptions.defaults());
    }
}
