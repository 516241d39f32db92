/** The job for {@code spark-submit}. Its arguments are stable; its classes are no API. */
@NullMarked
package dev.mdb.spark.internal;

import org.jspecify.annotations.NullMarked;
