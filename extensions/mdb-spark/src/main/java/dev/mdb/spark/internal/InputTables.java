package dev.mdb.spark.internal;

import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Opens the job's input. */
final class InputTables {
    private InputTables() {}

    /**
     * Reads a list, a table in text or Parquet, by the ending of its name.
     *
     * @throws IllegalArgumentException if it cannot be read as that, or is text that lacks the column or any row
     */
    static Dataset<Row> read(SparkSession spark, String input, String column) throws IOException {
        String name = input.toLowerCase(Locale.ROOT);
        boolean list = name.endsWith(".txt");
        try {
            return list || name.endsWith(".csv") || name.endsWith(".tsv")
                    ? text(spark, input, list, column)
                    : spark.read().parquet(input);
        } catch (Exception e) {
            // Scala throws checked exceptions that it does not declare.
            if (e instanceof InvalidInputException) {
                throw new IllegalArgumentException(
                        input
                                + " does not exist; check the path, which is a pattern if it has , * ? [ or {, and hidden if its name starts with _ or .",
                        e);
            }
            if (e instanceof SparkException) {
                throw new IllegalArgumentException(
                        input + " cannot be read; give Parquet, or text whose name ends in .txt, .csv or .tsv ("
                                + String.valueOf(e.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse("") + ")",
                        e);
            }
            throw e;
        }
    }

    private static Dataset<Row> text(SparkSession spark, String input, boolean list, String column) throws IOException {
        if (list && !column.equals("url")) {
            throw new IllegalArgumentException(input + " is a list of addresses; give bundles as Parquet or .csv");
        }
        JavaRDD<PortableDataStream> files = JavaSparkContext.fromSparkContext(spark.sparkContext())
                .binaryFiles(input)
                .values();
        // These are only handles. A fault that is found here is one line, and one in a task would be a stack trace.
        boolean any = false;
        for (PortableDataStream file : files.collect()) {
            try (TextRows rows = new TextRows(file.open(), file.getPath(), list, column)) {
                any |= rows.hasNext();
            }
        }
        if (!any) {
            throw new IllegalArgumentException(input + " lists no page; check that it was saved in full");
        }
        StructType schema = new StructType();
        for (String name : TextRows.COLUMNS) {
            schema = schema.add(name, DataTypes.StringType);
        }
        return spark.createDataFrame(
                files.flatMap(file -> new TextRows(file.open(), file.getPath(), list, column)), schema);
    }
}
