package dev.mdb.compiler.internal.model;

/** The features of all the leaves of a page, row after row. */
public final class Table {
    interface Describer {
        void describe(int leaf, Row row);
    }

    private final int rows;
    private int width;
    private int[] cells = new int[0];

    Table(int rows, Describer describer) {
        this.rows = rows;
        Row row = new Row();
        for (int leaf = 0; leaf < rows; leaf++) {
            row.width = 0;
            describer.describe(leaf, row);
            if (leaf == 0) {
                width = row.width;
                cells = new int[rows * width];
            }
            System.arraycopy(row.values, 0, cells, leaf * width, width);
        }
    }

    public int rows() {
        return rows;
    }

    public int width() {
        return width;
    }

    public int get(int row, int feature) {
        return cells[row * width + feature];
    }

    int[] cells() {
        return cells;
    }

    void copy(int leaf, Row row) {
        System.arraycopy(cells, leaf * width, row.values, row.width, width);
        row.width += width;
    }
}
