package dev.mdb.store;

/**
 * One stored state of a watched page.
 *
 * @param id the id that git gives to the file's content
 */
record Snapshot(String id, StoredPage page) {
    String extractor() {
        return page.field("extractor");
    }
}
