/** Rules for hosts ({@link Policy}), the address guard ({@link PublicAddresses}) and cookies ({@link CookieFiles}). */
@NullMarked
package dev.mdb.policy;

import org.jspecify.annotations.NullMarked;
