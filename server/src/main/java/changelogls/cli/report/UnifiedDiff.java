package changelogls.cli.report;

import changelogls.cli.terminal.ControlCharacters;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Offsets;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Edits as a diff for {@code git apply} and {@code patch -p1}. The changed lines follow from the
 * edits, so there is no search for them, which would take quadratic time.
 */
public final class UnifiedDiff {
  private static final int CONTEXT_LINES = 3;

  /** Lines as diff tools see them: only a line feed ends one. */
  private static final class Side {
    final List<String> lines = new ArrayList<>();
    final int[] starts;

    Side(String text) {
      String[] parts = text.split("\n", -1);
      starts = new int[parts.length];
      for (int i = 1; i < parts.length; i++) {
        lines.add(parts[i - 1]);
        starts[i] = starts[i - 1] + parts[i - 1].length() + 1;
      }
      String last = parts[parts.length - 1];
      if (!last.isEmpty()) {
        lines.add(last + "\n\\ No newline at end of file");
      }
    }

    int lineAt(int offset) {
      return Offsets.indexAt(starts, starts.length, offset);
    }

    int lineAfter(int offset) {
      return Math.min(lineAt(offset) + 1, lines.size());
    }
  }

  private UnifiedDiff() {}

  /** The diff's lines, without their line feeds. */
  public static List<String> of(String name, String source, List<Edit> unsorted) {
    List<Edit> edits = Edits.sorted(unsorted);
    Side before = new Side(source);
    Side after = new Side(Edits.apply(source, edits));
    Patch<String> patch = new Patch<>();
    int growth = 0;
    for (int i = 0; i < edits.size(); ) {
      int start = edits.get(i).span().start();
      int from = before.lineAt(start);
      int newFrom = after.lineAt(start + growth);
      int end;
      do {
        growth += edits.get(i).growth();
        end = edits.get(i++).span().end();
      } while (i < edits.size()
          && before.lineAt(edits.get(i).span().start()) == before.lineAt(end));
      addChange(
          patch,
          new Chunk<>(from, before.lines.subList(from, before.lineAfter(end))),
          new Chunk<>(newFrom, after.lines.subList(newFrom, after.lineAfter(end + growth))));
    }
    return UnifiedDiffUtils.generateUnifiedDiff(
        header("a/" + name), header("b/" + name), before.lines, patch, CONTEXT_LINES);
  }

  /** The diff that makes a file, whose text must not be empty. */
  public static List<String> ofNewFile(String name, String text) {
    List<String> added = new Side(text).lines;
    List<String> diff = new ArrayList<>();
    diff.add("--- /dev/null");
    diff.add("+++ " + header("b/" + name));
    diff.add("@@ -0,0 +1," + added.size() + " @@");
    added.forEach(line -> diff.add("+" + line));
    return diff;
  }

  /** Leaves out the lines at both ends that the edits only touch. */
  private static void addChange(Patch<String> patch, Chunk<String> before, Chunk<String> after) {
    List<String> old = before.getLines();
    List<String> fresh = after.getLines();
    if (old.equals(fresh)) {
      return;
    }
    int most = Math.min(old.size(), fresh.size());
    int head = 0;
    while (head < most && old.get(head).equals(fresh.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && old.get(old.size() - 1 - tail).equals(fresh.get(fresh.size() - 1 - tail))) {
      tail++;
    }
    patch.addDelta(
        new ChangeDelta<>(
            new Chunk<>(before.getPosition() + head, old.subList(head, old.size() - tail)),
            new Chunk<>(after.getPosition() + head, fresh.subList(head, fresh.size() - tail))));
  }

  /** A name as git writes it: ended by a tab if it has a space, in C quotes if it needs them. */
  private static String header(String name) {
    if (name.chars().noneMatch(c -> c == '"' || c == '\\' || ControlCharacters.steers((char) c))) {
      return name.contains(" ") ? name + "\t" : name;
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
      boolean plain = b >= ' ' && b <= '~' && b != '"' && b != '\\';
      quoted.append(plain ? Character.toString(b) : String.format("\\%03o", b & 0xFF));
    }
    return quoted.append('"').toString();
  }
}
