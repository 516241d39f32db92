package dev.mdb.reader.page;

import java.util.function.Supplier;

/** A page that is yet to be loaded, and can be loaded again. Immutable. */
public final class Destination {
    private final String label;
    private final String address;
    private final Supplier<Page> load;

    /**
     * Describes a page.
     *
     * @param label what the user is told is loading; like the address, it must hold no password
     * @param address where the page is, with any fragment to go to; or an empty string
     */
    public Destination(String label, String address, Supplier<Page> load) {
        this.label = label;
        this.address = address;
        this.load = load;
    }

    /** Loads the page, which may take long. */
    public Page load() {
        return load.get();
    }

    public String label() {
        return label;
    }

    public String address() {
        return address;
    }
}
