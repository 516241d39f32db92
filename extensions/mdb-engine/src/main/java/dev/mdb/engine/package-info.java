/**
 * The library as one user has set it up. A front end makes an {@link Environment} for its caller, turns its own flags
 * or arguments into {@link EngineSettings}, and captures through an {@link Engine}. It serves mdb's own front
 * ends, and is no API: it may change in any release.
 */
@NullMarked
package dev.mdb.engine;

import org.jspecify.annotations.NullMarked;
