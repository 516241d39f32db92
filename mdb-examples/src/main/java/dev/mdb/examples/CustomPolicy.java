package dev.mdb.examples;

import dev.mdb.Mdb;
import dev.mdb.policy.Policy;
import dev.mdb.policy.Rule;

/** Adds rules of a program's own to the built-in ones. Arguments: {@code URL} */
public final class CustomPolicy {
    private CustomPolicy() {}

    public static void main(String[] args) {
        Policy policy = Policy.over(Policy.builtIn())
                .add(Rule.drop(Rule.ALL_HOSTS, "pre", "This index is for prose"))
                .add(Rule.waitFor("harbour.example", "#tides", "The table arrives after the page"))
                .add(Rule.block("counter.example", "It counts visitors"))
                .build();
        try (Mdb mdb = Mdb.builder().policy(policy).build()) {
            System.out.print(mdb.fetch(args[0]).markdown());
        }
    }
}
