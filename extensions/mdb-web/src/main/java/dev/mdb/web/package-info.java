/** What lies beyond one HTML page. Start at {@link dev.mdb.web.Web}. */
@NullMarked
package dev.mdb.web;

import org.jspecify.annotations.NullMarked;
