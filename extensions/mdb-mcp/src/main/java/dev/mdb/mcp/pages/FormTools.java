package dev.mdb.mcp.pages;

import static dev.mdb.mcp.pages.PageParams.PRIVATE;
import static dev.mdb.mcp.pages.PageParams.URL;
import static dev.mdb.mcp.pages.PageParams.WAIT_SELECTOR;
import static dev.mdb.mcp.pages.ReadingTools.MAX_CHARS;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Form;
import dev.mdb.FormField;
import dev.mdb.Scope;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.mcp.excerpt.Text;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.Tool.Effect;
import dev.mdb.web.FormInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The tools that list forms and send them. */
final class FormTools {
    private static final Param<Map<String, String>> FIELDS =
            Param.values("fields", "Values by a field's name, id, placeholder or label.");
    private static final Param<String> SUBMIT =
            Param.text("submit", "The button to press, if not the first.").orElse("");
    private static final Schema FIELD = Schema.OBJECT
            .withTexts("name", "type", "placeholder", "label")
            .with("required", Schema.FLAG)
            .with("options", Schema.listOf(Schema.TEXT));

    private final Pages pages;
    private final Slices slices;

    FormTools(Pages pages, Slices slices) {
        this.pages = pages;
        this.slices = slices;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named("page_forms", Effect.READS, "List a page's forms and their fields, before submit_form.")
                        .takes(URL, PRIVATE)
                        .givesListOf(Schema.OBJECT
                                .with("index", Schema.INTEGER)
                                .withTexts("action", "method", "name", "submit_label")
                                .with("fields", Schema.listOf(FIELD)))
                        .runs(this::forms),
                Tool.named(
                                "submit_form",
                                Effect.DESTROYS,
                                "Fill in a form, send it once, and read the result. This acts on the site as the user.")
                        .takes(URL, FIELDS, SUBMIT, MAX_CHARS, PRIVATE, WAIT_SELECTOR)
                        .runs(this::submit));
    }

    private Answer forms(Call call) {
        List<ObjectNode> forms = new ArrayList<>();
        int next = 0;
        for (Form form : pages.load(call, Scope.ALL).forms()) {
            ObjectNode json = Json.object()
                    .put("index", form.method().equals("JS") ? -1 : next++)
                    .put("action", form.action())
                    .put("method", form.method())
                    .put("name", form.name())
                    .put("submit_label", form.submitLabel());
            ArrayNode fields = json.putArray("fields");
            form.fields().stream()
                    .filter(field -> !field.type().equals("hidden"))
                    .forEach(field -> fields.add(toJson(field)));
            forms.add(json);
        }
        return Answer.list(forms);
    }

    private static ObjectNode toJson(FormField field) {
        ObjectNode json = Json.object()
                .put("name", field.name())
                .put("type", field.type())
                .put("placeholder", field.placeholder())
                .put("label", field.label())
                .put("required", field.required());
        (field.type().equals("radio") ? List.of(field.value()) : field.options())
                .forEach(json.putArray("options")::add);
        return json;
    }

    /** The rest of a long result is read through {@code fetch_page}, so that reading on never sends the form again. */
    private Answer submit(Call call) {
        Target form = pages.request(call).target();
        CaptureOptions options = PageParams.captureOptions(call);
        call.progress().step("sending the form on " + form);
        Bundle sent =
                pages.engine().submit(form.url(), FormInput.of(call.get(FIELDS)).withButton(call.get(SUBMIT)), options);
        // What a site says about a form, such as "wrong password", often stands outside the main content.
        Document result = pages.engine().compile(sent, PageParams.in(Scope.PAGE));
        String address =
                result.url().startsWith("http") ? Target.url(result.url()).url() : form.url();
        return Answer.text(slices.read(
                Slices.View.of(address, options.toBuilder().waitFor(null).build(), Scope.PAGE),
                0,
                new Text.Budget(call.get(MAX_CHARS), Integer.MAX_VALUE),
                () -> Text.of(result),
                "do not send the form again, but call fetch_page with url=" + address + " scope=page"
                        + (options.privateMode() ? " private=true" : "")));
    }
}
