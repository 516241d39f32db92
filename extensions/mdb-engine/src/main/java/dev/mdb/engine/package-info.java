/**
 * The library as one user has set it up. A front end makes an {@link Environment} for its caller, turns its own flags
 * or arguments into {@link EngineSettings}, and captures through an {@link Engine}.
 */
@NullMarked
package dev.mdb.engine;

import org.jspecify.annotations.NullMarked;
