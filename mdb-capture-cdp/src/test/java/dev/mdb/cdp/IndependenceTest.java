package dev.mdb.cdp;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class IndependenceTest {
    // The Java compiler lets a module's code use only the modules that it requires.
    @Test
    void theBackendUsesNeitherTheCompilerNorThePolicyThatItBringsAlong() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("dev.mdb.cdp")
                .orElseThrow()
                .descriptor();
        assertThat(module.requires())
                .extracting(ModuleDescriptor.Requires::name)
                .filteredOn(name -> name.startsWith("dev.mdb"))
                .containsExactly("dev.mdb");
    }
}
