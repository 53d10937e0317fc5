package changelogls.facts.git.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.git.command.Fields;
import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;

/** Reads which files some commits changed. This compares trees, and needs no file's content. */
public final class ChangedPaths {
  public record Change(String path, boolean added) {}

  private static final List<String> COMPARE =
      List.of("diff-tree", "--stdin", "-r", "-z", "--name-status", "--no-renames");

  private ChangedPaths() {}

  /**
   * Gives each commit's id and changes to {@code reader}. A merge is compared with its first
   * parent. A commit that changed nothing, or has no parent, is left out.
   */
  public static void read(Git git, Collection<Long> ids, BiConsumer<Long, List<Change>> reader)
      throws IOException {
    StringBuilder shortHashes = new StringBuilder();
    ids.forEach(id -> shortHashes.append(Commit.digitsOf(id)).append('\n'));
    // diff-tree takes only full hashes.
    String pairs =
        git.run(
            List.of("rev-list", "--no-walk", "--parents", "--stdin"),
            shortHashes.toString(),
            output -> new String(output.readAllBytes(), UTF_8).replaceAll("( \\w+) .*", "$1"));
    git.run(COMPARE, pairs, output -> parse(new Fields(output), reader));
  }

  /** Each hash is followed by pairs of a status letter and a path. */
  private static boolean parse(Fields fields, BiConsumer<Long, List<Change>> reader)
      throws IOException {
    String field = fields.next();
    while (!field.isEmpty()) {
      long id = Commit.idOf(field.strip());
      List<Change> changes = new ArrayList<>();
      for (field = fields.next(); field.length() == 1; field = fields.next()) {
        changes.add(new Change(fields.next(), field.equals("A")));
      }
      reader.accept(id, changes);
    }
    return true;
  }
}
