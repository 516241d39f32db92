package dev.mdb.compiler.internal.model;

/** The features of leaves, row after row. With fewer rows than the page has leaves, it is a window that wraps round. */
public final class Table {
    interface Describer {
        void describe(int leaf, Row row);
    }

    private final int[] cells;
    private final int rows;
    private int width;

    public Table(int rows) {
        this.rows = rows;
        cells = new int[rows * Row.CAPACITY];
    }

    /** Fills the rows of these leaves, from a column on. */
    void fill(int[] leaves, int column, Describer describer) {
        Row row = new Row(cells);

        for (int leaf : leaves) {
            row.moveTo(start(leaf) + column);
            describer.describe(leaf, row);
            width = row.position() - start(leaf);
        }
    }

    public int width() {
        return width;
    }

    public int get(int leaf, int feature) {
        return cells[start(leaf) + feature];
    }

    int start(int leaf) {
        return leaf % rows * Row.CAPACITY;
    }

    int[] cells() {
        return cells;
    }
}
