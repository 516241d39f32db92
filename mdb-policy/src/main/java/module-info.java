import org.jspecify.annotations.NullMarked;

/** Rules for hosts, the address guard, and readers of cookie files. */
@NullMarked
module dev.mdb.policy {
    requires transitive dev.mdb;
    requires com.fasterxml.jackson.core;
    requires java.sql;

    exports dev.mdb.policy;

    provides dev.mdb.spi.HostPolicy with
            dev.mdb.policy.internal.BuiltInPolicy;
}
