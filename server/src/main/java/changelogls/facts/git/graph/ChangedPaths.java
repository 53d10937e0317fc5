package changelogls.facts.git.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.git.command.Git;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Scanner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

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
    String shortHashes =
        ids.stream()
            .map(id -> String.format("%0" + Commit.ID_DIGITS + "x\n", id))
            .collect(Collectors.joining());
    // diff-tree takes only full hashes.
    String pairs =
        git.run(
            List.of("rev-list", "--no-walk", "--parents", "--stdin"),
            shortHashes,
            output -> new String(output.readAllBytes(), UTF_8).replaceAll("( \\w+) .*", "$1"));
    git.run(COMPARE, pairs, output -> parse(output, reader));
  }

  /** Each hash is followed by pairs of a status letter and a path. */
  private static boolean parse(InputStream output, BiConsumer<Long, List<Change>> reader) {
    Scanner fields = new Scanner(output, UTF_8).useDelimiter("\0");
    String field = next(fields);
    while (!field.isEmpty()) {
      long id = Commit.idOf(field.strip());
      List<Change> changes = new ArrayList<>();
      for (field = next(fields); field.length() == 1; field = next(fields)) {
        changes.add(new Change(next(fields), field.equals("A")));
      }
      reader.accept(id, changes);
    }
    return true;
  }

  private static String next(Scanner fields) {
    return fields.hasNext() ? fields.next() : "";
  }
}
