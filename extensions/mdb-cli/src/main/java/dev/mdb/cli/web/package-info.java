/** The commands that crawl sites and download files. */
@NullMarked
package dev.mdb.cli.web;

import org.jspecify.annotations.NullMarked;
