package changelogls.facts.git.past;

import static java.nio.charset.StandardCharsets.UTF_8;

import changelogls.facts.git.command.Git;
import changelogls.model.PassageWords;
import changelogls.prose.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines that recent commits added to one file and removed from it. */
final class LineLog {
  /** Maintainers correct a misplaced entry within weeks, and each commit costs a diff. */
  private static final int MAX_COMMITS = 300;

  /** Ends git's search in a long history that seldom touches the file. */
  private static final Duration MAX_AGE = Duration.ofDays(730);

  /** A line that keeps half of its words has been reworded. */
  private static final double REWORDED = 0.5;

  /** A commit that removes more lines than this reformats the file, and is not searched. */
  private static final int MAX_COMPARED = 100;

  /** One commit's edit of the file. */
  static final class Patch {
    final String hash;
    final String subject;
    private final int index;
    private final List<String> removed = new ArrayList<>(0);
    private boolean addsVersionHeading;

    private Patch(String hash, String subject, int index) {
      this.subject = subject;
      this.hash = hash;
      this.index = index;
    }

    /** Such a commit prepares a release. Its other files hold the version, and are no change. */
    boolean addsVersionHeading() {
      return addsVersionHeading;
    }
  }

  /** The oldest patch that added each line. */
  private final Map<String, Patch> additions = new HashMap<>();

  private final Set<String> atHead = new HashSet<>();
  private final Map<String, Wording> wordings = new HashMap<>();

  private LineLog() {}

  /** Reads back from the commit {@code head}, at which the file has {@code text}. */
  static LineLog read(Git git, String head, String path, String text) throws IOException {
    String stamped = git.text("rev-list", "--max-count=1", "--timestamp", head, "--");
    long headTime = Long.parseUnsignedLong(stamped.split(" ")[0]);
    String commits =
        git.text(
            "rev-list",
            "--no-merges",
            "--date-order",
            "--max-count=" + MAX_COMMITS,
            "--max-age=" + Math.max(0, headTime - MAX_AGE.toSeconds()),
            head,
            "--",
            path);
    List<String> diff =
        List.of(
            // Each version is read once, so git's usual 96 MB would only cost time to allocate.
            "-c",
            "core.deltaBaseCacheLimit=16m",
            "diff-tree",
            "--stdin",
            "--root",
            "-U0",
            "--text",
            "--no-ext-diff",
            "--no-textconv",
            "--format=%x00%H %s",
            "--",
            path);
    LineLog log = new LineLog();
    for (String line : text.split("\n")) {
      log.atHead.add(lineOf(line));
    }
    try {
      return commits.isEmpty() ? log : git.run(diff, commits, log::readPatches);
    } catch (IOException e) {
      // A partial clone lacks old contents. The newer patches that git could write still hold.
      return log;
    }
  }

  /** The first line of a text as it is compared: without its bullet and the space around it. */
  static String lineOf(String text) {
    String line = text.stripLeading();
    int end = line.indexOf('\n');
    boolean bullet = line.length() > 1 && "-*+".indexOf(line.charAt(0)) >= 0;
    return line.substring(bullet ? 1 : 0, end < 0 ? line.length() : end).strip();
  }

  private LineLog readPatches(InputStream output) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(output, UTF_8));
    Patch patch = null;
    boolean inHunk = false;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      int space = line.indexOf(' ');
      if (line.startsWith("\0") && space > 0 && Git.isHash(line.substring(1, space))) {
        patch =
            new Patch(
                line.substring(1, space),
                line.substring(space + 1),
                patch == null ? 0 : patch.index + 1);
        inHunk = false;
      } else if (line.startsWith("@@")) {
        inHunk = true;
      } else if (patch != null && inHunk && line.length() > 1) {
        String text = lineOf(line.substring(1));
        if (line.charAt(0) == '+') {
          additions.put(text, patch);
          patch.addsVersionHeading |= text.startsWith("#") && text.matches(".*\\d\\.\\d.*");
        } else if (line.charAt(0) == '-' && !text.isEmpty()) {
          patch.removed.add(text);
        }
      }
    }
    return this;
  }

  boolean isUncommitted(String line) {
    return !line.isEmpty() && !atHead.contains(line) && !additions.containsKey(line);
  }

  /** The patch that first added the line, in whatever words. Null if that was too long ago. */
  synchronized @Nullable Patch originOf(String line) {
    Patch patch = additions.get(line);
    while (patch != null) {
      if (patch.removed.size() > MAX_COMPARED) {
        return null;
      }
      String earlier = mostAlike(line, patch.removed);
      if (earlier == null) {
        return patch;
      }
      Patch older = additions.get(earlier);
      patch = older != null && older.index > patch.index ? older : null;
      line = earlier;
    }
    return null;
  }

  private @Nullable String mostAlike(String line, List<String> others) {
    if (others.contains(line)) {
      return line;
    }
    String best = null;
    double most = REWORDED;
    for (String other : others) {
      double likeness = wordingOf(line).likeness(wordingOf(other));
      if (likeness >= most) {
        best = other;
        most = likeness;
      }
    }
    return best;
  }

  private Wording wordingOf(String line) {
    return wordings.computeIfAbsent(line, PassageWords::wording);
  }
}
