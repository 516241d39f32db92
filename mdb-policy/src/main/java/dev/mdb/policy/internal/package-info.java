/** What only the service loader needs. Not for use outside this module. */
@NullMarked
package dev.mdb.policy.internal;

import org.jspecify.annotations.NullMarked;
