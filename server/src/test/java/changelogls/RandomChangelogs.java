package changelogls;

import changelogls.lint.rules.Rules;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Awkward changelogs of every style, and awkward edits of them, for the property tests. */
public final class RandomChangelogs {
  /** Each rule's own example is among them, so every rule has something to find. */
  static final List<String> LINES =
      Stream.concat(
              resource("lines.txt").stream(),
              Rules.ALL.stream().map(rule -> rule.about().example().stripTrailing()))
          .toList();

  static final List<String> SCRAPS =
      List.of(
          "\n",
          "\n\n",
          "\r\n",
          "\r",
          " ",
          "  ",
          "    ",
          "\t",
          "-",
          "- ",
          "* ",
          "1. ",
          "#",
          "## ",
          "\n[#1]: http://a/b\n",
          "\n[@a: http://a/b]\n",
          "<T>",
          "\n# <<<<<<< a\n",
          "> ",
          "```",
          "~~~",
          "`",
          "<!--",
          "-->",
          "<div>",
          "[",
          "]",
          "(",
          ")",
          "]: ",
          "](",
          "\\",
          "=======",
          "---",
          "===",
          "**",
          "🐛",
          "修",
          "\uFEFF",
          "#7",
          "@ada",
          "SIG ",
          ", ",
          "1",
          "0.",
          "x");

  private final Random random;

  public RandomChangelogs(long seed) {
    this.random = new Random(seed);
  }

  public String document() {
    StringBuilder text =
        new StringBuilder(
            List.of("", "", "", "\uFEFF", "---\ntitle: x\n---\n").get(random.nextInt(5)));
    String lineBreak = random.nextInt(4) == 0 ? "\r\n" : "\n";
    // Few distinct lines, so that they repeat and the duplicate rules have work.
    List<String> lines = IntStream.range(0, 4 + random.nextInt(25)).mapToObj(i -> line()).toList();
    for (int i = random.nextInt(50); i > 0; i--) {
      text.append(lines.get(random.nextInt(lines.size())).replace("\n", lineBreak));
      text.append(lineBreak.repeat(random.nextInt(3) == 0 ? 2 : 1));
    }
    return text.toString();
  }

  /**
   * A list in which bullets repeat on purpose: as steps, as labels or as markers. Nothing in it may
   * be removed, so no bullet directly follows its twin.
   */
  public String deliberateRepeats() {
    List<String> bullets = new ArrayList<>();
    String credit = pick("", " (#5)", " (#5, @ada)", " ({pr 5}, {by ada}) [SIG Node]");
    int kind = random.nextInt(3);
    String repeated =
        switch (kind) {
          case 0 -> pick("Wait for the replica to catch up", "Restart", "Run `app check`");
          case 1 -> pick("Fixed a crash on start", "Fix typo") + credit;
          default ->
              pick("BREAKING CHANGE", "Fixes #12", "Same for Windows (#12)", "Needs a restart");
        };
    for (int i = 2 + random.nextInt(3); i > 0; i--) {
      bullets.add(
          switch (kind) {
            case 0 -> "Stop node " + i + pick("", " (see #" + i + ")");
            case 1 -> pick("Android ", "The client for iOS ", "**Linux** ") + i;
            default -> "Removed the old pool " + i + pick("", " (#" + i + ")");
          });
      bullets.add(repeated);
    }
    String marker = pick("- ", "* ", "1. ", "-   ");
    String gap = pick("\n", "\n\n", "\r\n");
    return Sample.expand(
        pick("", "## 2.0.0\n\n", "## Unreleased\n\n### Changed\n\n")
            + pick("", "To upgrade:\n\n", "Notes\n\n")
            + marker
            + String.join(gap + marker, bullets)
            + "\n");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  public Edit edit(String text) {
    int start = random.nextInt(text.length() + 1);
    start = random.nextBoolean() ? Lines.start(text, start) : start;
    int length =
        List.of(0, 0, 0, 1, 2, random.nextInt(30), random.nextInt(200)).get(random.nextInt(7));
    String inserted =
        switch (random.nextInt(4)) {
          case 0 -> "";
          case 1 -> line() + "\n";
          default -> SCRAPS.get(random.nextInt(SCRAPS.size()));
        };
    int end = Math.min(text.length(), start + length);
    return new Edit(new Span(whole(text, start), whole(text, end)), inserted);
  }

  /** No editor cuts a character or a CRLF in two. */
  private static int whole(String text, int offset) {
    boolean inside =
        offset < text.length()
            && (Character.isLowSurrogate(text.charAt(offset))
                || text.startsWith("\r\n", offset - 1));
    return inside ? offset - 1 : offset;
  }

  private String line() {
    return expand(LINES.get(random.nextInt(LINES.size())));
  }

  static String expand(String line) {
    return Sample.expand(line).replace("⏎", "\n");
  }

  private static List<String> resource(String name) {
    try (InputStream in = RandomChangelogs.class.getResourceAsStream("/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
