/** Turns a Spark table of addresses or stored bundles into a table of markdown. */
@NullMarked
package dev.mdb.spark;

import org.jspecify.annotations.NullMarked;
