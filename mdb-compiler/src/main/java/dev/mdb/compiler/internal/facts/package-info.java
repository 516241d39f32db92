/** What a page shows and says about itself: blocks, regions, title, metadata, forms and neighbouring pages. */
@NullMarked
package dev.mdb.compiler.internal.facts;

import org.jspecify.annotations.NullMarked;
