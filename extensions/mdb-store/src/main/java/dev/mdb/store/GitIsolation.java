package dev.mdb.store;

import java.io.File;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit, in the whole process, away from the user's and the system's git settings. Left alone it runs git to find
 * them, spends seconds on measuring each new file system's clock, and writes the result into the home folder.
 */
final class GitIsolation extends SystemReader.Delegate {
    private static boolean installed;

    private GitIsolation(SystemReader usual) {
        super(usual);
    }

    static synchronized void install() {
        if (!installed) {
            SystemReader.setInstance(new GitIsolation(SystemReader.getInstance()));
            installed = true;
        }
    }

    @Override
    public FileBasedConfig openUserConfig(@Nullable Config parent, FS fs) {
        return new NoSettings(parent, fs);
    }

    @Override
    public FileBasedConfig openSystemConfig(@Nullable Config parent, FS fs) {
        return new NoSettings(parent, fs);
    }

    @Override
    public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
        return new NoSettings(parent, fs);
    }

    private static final class NoSettings extends FileBasedConfig {
        NoSettings(@Nullable Config parent, FS fs) {
            super(parent, (File) null, fs);
        }

        /** States the coarsest clock that a file system has, which is always safe and needs no measuring. */
        @Override
        public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
            return section.equals("filesystem") ? unit.convert(2, TimeUnit.SECONDS) : fallback;
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }
}
