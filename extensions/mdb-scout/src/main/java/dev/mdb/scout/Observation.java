package dev.mdb.scout;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;

/** What a watch point saw once. Immutable. */
public final class Observation {
    private final String watch;
    private final String place;
    private final int recordId;
    private final Map<String, String> variables;

    Observation(String watch, String place, int recordId, Map<String, String> variables) {
        this.watch = watch;
        this.place = place;
        this.recordId = recordId;
        this.variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
    }

    /** The id of the watch point. */
    public String watchPoint() {
        return watch;
    }

    /** The request, or the function and line. */
    public String place() {
        return place;
    }

    /** The number of the record, if a request was watched for. */
    public OptionalInt recordId() {
        return recordId == 0 ? OptionalInt.empty() : OptionalInt.of(recordId);
    }

    /** The variables at a breakpoint, each as JSON cut at 2,000 characters. */
    public Map<String, String> variables() {
        return variables;
    }

    @Override
    public String toString() {
        return watch + " " + place + (variables.isEmpty() ? "" : " " + variables);
    }
}
