package dev.mdb.mcp.pages;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import dev.mdb.engine.PageRequest;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Limits;
import dev.mdb.mcp.tool.Progress;

/** Loads the page that a call names, within the limits. */
record Pages(Engine engine, Limits limits) {
    PageRequest request(Call call) {
        return PageRequest.of(limits.target(call.get(PageParams.URL)), PageParams.captureOptions(call));
    }

    Document load(Call call, Scope scope) {
        return load(request(call), PageParams.in(scope), call.progress());
    }

    Document load(PageRequest request, CompileOptions options, Progress progress) {
        return engine.compile(capture(request, progress), options);
    }

    Bundle capture(PageRequest request, Progress progress) {
        progress.step("loading " + request.target());
        return engine.capture(request);
    }
}
