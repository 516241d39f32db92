package dev.mdb.compiler.internal.model;

/** The features of the leaves of a page, row after row. */
public final class Table {
    interface Describer {
        void describe(int leaf, Row row);
    }

    private final int[] cells;
    private int width;

    Table(int rows) {
        cells = new int[rows * Row.CAPACITY];
    }

    /** Adds columns, and fills them for these leaves. */
    void extend(int[] leaves, Describer describer) {
        Row row = new Row(cells);
        int start = width;
        for (int leaf : leaves) {
            row.moveTo(leaf * Row.CAPACITY + start);
            describer.describe(leaf, row);
            width = row.position() - leaf * Row.CAPACITY;
        }
    }

    public int width() {
        return width;
    }

    public int get(int leaf, int feature) {
        return cells[leaf * Row.CAPACITY + feature];
    }

    int[] cells() {
        return cells;
    }
}
