package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.spi.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/**
 * The repository of a watch store, while its lock is held. A snapshot exists from the moment that the branch moves. The
 * working file and git's index follow, and a journal lets the next writer finish that if this one is killed. Commits are
 * built from HEAD and one file, so nothing that the user has staged goes into them, and no hook or filter runs.
 */
final class GitStore {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration PATIENCE_WITH_GIT = Duration.ofSeconds(2);

    interface Work<T> {
        T run(GitStore git) throws IOException;
    }

    private final Path folder;
    private final Repository repository;
    private final Path journal;

    private GitStore(Path folder, Repository repository) {
        this.folder = folder;
        this.repository = repository;
        this.journal = repository.getDirectory().toPath().resolve("mdb.journal");
    }

    /** Runs the work as the store's only writer, creating the repository if there is none. */
    static <T> T with(Path folder, Work<T> work) {
        try {
            create(folder);
            try (Repository repository = new FileRepositoryBuilder()
                    .setWorkTree(folder.toFile())
                    .setMustExist(true)
                    .build()) {
                // These stay in memory: git itself warns of the first.
                repository.getConfig().setBoolean("core", null, "fsyncObjectFiles", true);
                repository.getConfig().setBoolean("core", null, "fsyncRefFiles", true);
                return StoreLock.holding(repository.getDirectory().toPath(), PATIENCE, () -> {
                    GitStore git = new GitStore(folder, repository);
                    git.recover();
                    return work.run(git);
                });
            }
        } catch (IOException e) {
            throw Disk.failure(folder, "the watch store cannot be used", e);
        } catch (JGitInternalException | RevWalkException | IllegalArgumentException e) {
            throw new MdbException(
                    MdbException.Kind.STORAGE,
                    folder.toString(),
                    "the repository cannot be used (" + e.getMessage() + ")",
                    "run 'git fsck' in it",
                    e);
        }
    }

    /** The repository is made aside and moved in, so neither a kill nor a second process can leave half of one. */
    private static void create(Path folder) throws IOException {
        Path git = folder.resolve(".git");
        if (Files.exists(git)) {
            return;
        }
        Disk.createPrivateFolder(folder);
        try (PendingFile pending = PendingFile.in(folder)) {
            Path scratch = pending.path();
            try (Repository fresh =
                    new FileRepositoryBuilder().setWorkTree(scratch.toFile()).build()) {
                fresh.create();
            }
            Path info = Files.createDirectories(scratch.resolve(".git/info"));
            Files.writeString(info.resolve("exclude"), "/watches.json\n/.mdb-*.tmp\n");
            Files.move(scratch.resolve(".git"), git, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!Files.exists(git)) {
                throw e;
            }
        }
    }

    GitHistory history() {
        return new GitHistory(repository);
    }

    /** The committed snapshot or, since mdbrowse went on when a commit failed, the file. */
    Optional<Snapshot> last(String name) throws IOException {
        ObjectId committed = committed(name);
        return committed != null
                ? Optional.of(history().snapshot(committed))
                : working(name).map(GitStore::snapshot);
    }

    /** Commits a page. An edit by hand that it would overwrite is committed first. */
    Snapshot put(String name, String markdown, String subject) throws IOException {
        keepEdits(name);
        byte[] content = markdown.getBytes(UTF_8);
        commit(name, content, subject);
        return snapshot(content);
    }

    void remove(String name, String subject) throws IOException {
        keepEdits(name);
        commit(name, null, subject);
    }

    private void keepEdits(String name) throws IOException {
        Optional<byte[]> working = working(name);
        ObjectId committed = committed(name);
        if (working.isPresent()
                && (committed == null
                        || !history()
                                .snapshot(committed)
                                .page()
                                .equals(snapshot(working.get()).page()))) {
            commit(name, working.get(), name + ": uncommitted text kept");
        }
    }

    private void commit(String name, byte @Nullable [] content, String subject) throws IOException {
        ObjectId before = committed(name);
        if (content == null ? before == null : idOf(content).equals(before)) {
            return;
        }
        awaitGit();
        ObjectId head = repository.resolve(Constants.HEAD);
        ObjectId commit;
        try (ObjectInserter objects = repository.newObjectInserter();
                ObjectReader reader = repository.newObjectReader()) {
            DirCache tree = head == null
                    ? DirCache.newInCore()
                    : DirCache.read(reader, repository.parseCommit(head).getTree());
            DirCacheEditor editor = tree.editor();
            editor.add(edit(name, content == null ? null : objects.insert(Constants.OBJ_BLOB, content)));
            editor.finish();
            CommitBuilder builder = new CommitBuilder();
            PersonIdent author = new PersonIdent("mdb", "mdb@localhost");
            builder.setTreeId(tree.writeTree(objects));
            builder.setParentIds(head == null ? List.of() : List.of(head));
            builder.setAuthor(author);
            builder.setCommitter(author);
            builder.setMessage(subject + "\n");
            commit = objects.insert(builder);
            objects.flush();
            Disk.replace(journal, (commit.name() + name).getBytes(UTF_8));
            RefUpdate update = repository.updateRef(Constants.HEAD);
            update.setExpectedOldObjectId(head == null ? ObjectId.zeroId() : head);
            update.setNewObjectId(commit);
            update.setRefLogIdent(author);
            update.setRefLogMessage("commit: " + subject, false);
            RefUpdate.Result result = update.update();
            if (result != RefUpdate.Result.NEW && result != RefUpdate.Result.FAST_FORWARD) {
                Files.delete(journal);
                throw new IOException("the branch could not be moved: " + result);
            }
        }
        checkOut(name);
        Files.delete(journal);
        Disk.removeOldScratch(folder);
    }

    /** With no journal, a lock file is some other program's, and is not ours to remove. */
    private void awaitGit() throws IOException {
        long deadline = System.nanoTime() + PATIENCE_WITH_GIT.toNanos();
        for (Path lock : gitLocks()) {
            while (Files.exists(lock)) {
                if (System.nanoTime() - deadline > 0) {
                    throw new MdbException(
                            MdbException.Kind.STORAGE,
                            lock.toString(),
                            "git has locked the store",
                            "let it finish or, if no git is running, remove this file");
                }
                try {
                    Thread.sleep(20);
                } catch (InterruptedException e) {
                    throw Disk.cancelled(e);
                }
            }
        }
    }

    private void recover() throws IOException {
        if (Files.notExists(journal)) {
            return;
        }
        String entry = Files.readString(journal);
        for (Path lock : gitLocks()) {
            Files.deleteIfExists(lock);
        }
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head != null && entry.startsWith(head.name())) {
            checkOut(entry.substring(head.name().length()));
        }
        Files.delete(journal);
    }

    private List<Path> gitLocks() throws IOException {
        Path git = repository.getDirectory().toPath();
        String branch = String.valueOf(repository.getFullBranch());
        return List.of(git.resolve("index.lock"), git.resolve("HEAD.lock"), git.resolve(branch + ".lock"));
    }

    /** Makes the working file and git's index agree with HEAD. */
    private void checkOut(String name) throws IOException {
        ObjectId blob = committed(name);
        if (blob == null) {
            Files.deleteIfExists(file(name));
        } else {
            Disk.replace(file(name), history().content(blob));
        }
        DirCache index = repository.lockDirCache();
        try {
            DirCacheEditor editor = index.editor();
            editor.add(edit(name, blob));
            if (!editor.commit()) {
                throw new IOException("git's index could not be written");
            }
        } finally {
            index.unlock();
        }
    }

    private static DirCacheEditor.PathEdit edit(String name, @Nullable ObjectId blob) {
        if (blob == null) {
            return new DirCacheEditor.DeletePath(name + ".md");
        }
        return new DirCacheEditor.PathEdit(name + ".md") {
            @Override
            public void apply(DirCacheEntry entry) {
                entry.setFileMode(FileMode.REGULAR_FILE);
                entry.setObjectId(blob);
                // This makes git compare the content, and not trust a size and time from before.
                entry.smudgeRacilyClean();
            }
        };
    }

    private @Nullable ObjectId committed(String name) throws IOException {
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head == null) {
            return null;
        }
        try (TreeWalk walk = TreeWalk.forPath(
                repository, name + ".md", repository.parseCommit(head).getTree())) {
            return walk == null ? null : walk.getObjectId(0);
        }
    }

    /** A link is not followed, so that no file outside the store gets into its history. */
    private Optional<byte[]> working(String name) throws IOException {
        Path file = file(name);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Optional.of(Disk.read(file)) : Optional.empty();
    }

    private Path file(String name) {
        return WatchNames.file(folder, name).orElseThrow(() -> WatchNames.bad(name));
    }

    private static Snapshot snapshot(byte[] content) {
        return new Snapshot(idOf(content).name(), StoredPage.parse(Disk.text(content)));
    }

    private static ObjectId idOf(byte[] content) {
        try (ObjectInserter.Formatter formatter = new ObjectInserter.Formatter()) {
            return formatter.idFor(Constants.OBJ_BLOB, content);
        }
    }
}
