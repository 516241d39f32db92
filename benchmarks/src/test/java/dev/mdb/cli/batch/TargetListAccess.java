package dev.mdb.cli.batch;

import dev.mdb.store.SavedText;

/** Lets the fuzzer reach the parser of lists, which is no API. */
public final class TargetListAccess {
    private TargetListAccess() {}

    public static void parse(byte[] list) {
        TargetList.parse(SavedText.decode(list), "list", name -> name.endsWith(".html"));
    }
}
