package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.CommitTimeRevFilter;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Reads what a watch store's repository has recorded. */
final class GitHistory {
    private final Repository repository;

    GitHistory(Repository repository) {
        this.repository = repository;
    }

    byte[] content(ObjectId blob) throws IOException {
        return repository.open(blob, Constants.OBJ_BLOB).getCachedBytes(Integer.MAX_VALUE);
    }

    Snapshot snapshot(ObjectId blob) throws IOException {
        return new Snapshot(blob.name(), StoredPage.parse(Disk.text(content(blob))));
    }

    Optional<Snapshot> find(String id) throws IOException {
        return ObjectId.isId(id) && repository.getObjectDatabase().has(ObjectId.fromString(id))
                ? Optional.of(snapshot(ObjectId.fromString(id)))
                : Optional.empty();
    }

    /** Returns the commits that touch a watch's file, newest first. */
    List<Revision> log(String name, Instant since, int limit) throws IOException {
        List<Revision> log = new ArrayList<>();
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head == null) {
            return log;
        }
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRewriteParents(false);
            walk.setTreeFilter(AndTreeFilter.create(PathFilter.create(name + ".md"), TreeFilter.ANY_DIFF));
            walk.setRevFilter(CommitTimeRevFilter.after(since));
            walk.markStart(walk.parseCommit(head));
            for (RevCommit commit = walk.next(); commit != null; commit = log.size() < limit ? walk.next() : null) {
                log.add(new Revision(
                        commit.name(), commit.getCommitterIdent().getWhenAsInstant(), commit.getShortMessage()));
            }
        }
        return log;
    }

    Optional<Revision> latest(String name) throws IOException {
        return log(name, Instant.EPOCH, 1).stream().findFirst();
    }

    String patch(String name, Revision revision) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(out)) {
            formatter.format(entries(name, revision, formatter));
        }
        return out.toString(UTF_8);
    }

    /** Returns the last line of {@code git show --stat}. */
    String stat(String name, Revision revision) throws IOException {
        int added = 0;
        int removed = 0;
        try (DiffFormatter formatter = new DiffFormatter(OutputStream.nullOutputStream())) {
            for (DiffEntry entry : entries(name, revision, formatter)) {
                for (Edit edit : formatter.toFileHeader(entry).toEditList()) {
                    added += edit.getLengthB();
                    removed += edit.getLengthA();
                }
            }
        }
        return "1 file changed" + count(added, "insertion", "(+)") + count(removed, "deletion", "(-)");
    }

    /** Returns the commits in which the watched text changed, oldest first. */
    List<Change> changes(Watch watch, Instant since) throws IOException {
        List<Change> changes = new ArrayList<>();
        try (DiffFormatter formatter = new DiffFormatter(OutputStream.nullOutputStream())) {
            for (Revision revision : log(watch.name(), since, Integer.MAX_VALUE)) {
                for (DiffEntry entry : entries(watch.name(), revision, formatter)) {
                    List<String> lines = changedLines(entry, watch.ignore());
                    if (!lines.isEmpty()) {
                        changes.add(0, new Change(watch, revision, lines));
                    }
                }
            }
        }
        return changes;
    }

    private List<String> changedLines(DiffEntry entry, List<String> ignore) throws IOException {
        if (entry.getChangeType() != DiffEntry.ChangeType.MODIFY) {
            return List.of();
        }
        Snapshot before = snapshot(entry.getOldId().toObjectId());
        Snapshot after = snapshot(entry.getNewId().toObjectId());
        return before.extractor().equals(after.extractor())
                ? new PageText(after.page(), ignore).changesFrom(new PageText(before.page(), ignore), Integer.MAX_VALUE)
                : List.of();
    }

    private List<DiffEntry> entries(String name, Revision revision, DiffFormatter formatter) throws IOException {
        RevCommit commit = repository.parseCommit(ObjectId.fromString(revision.id()));
        formatter.setRepository(repository);
        formatter.setDetectRenames(false);
        formatter.setPathFilter(PathFilter.create(name + ".md"));
        return formatter.scan(commit.getParentCount() == 0 ? null : commit.getParent(0), commit);
    }

    private static String count(int lines, String noun, String sign) {
        return lines == 0 ? "" : ", " + lines + " " + noun + (lines == 1 ? "" : "s") + sign;
    }
}
