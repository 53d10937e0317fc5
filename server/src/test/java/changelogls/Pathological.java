package changelogls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Inputs within the limits on which a careless algorithm is quadratic, or overflows its stack. */
public final class Pathological {
  private static final int MEGABYTE = 1 << 20;
  private static final int MANY = 20_000;

  /** Each may be a finding, and a file with over 100,000 of those is refused. */
  private static final int MOST_REPEATS = 90_000;

  private Pathological() {}

  public static Map<String, Supplier<String>> inputs() {
    Map<String, Supplier<String>> inputs = new LinkedHashMap<>();
    for (String unit :
        List.of(
            "[",
            "<",
            "[#1](",
            "]",
            "(",
            "`",
            "` ``",
            "<!--",
            "#1 ",
            "@a ",
            "[#1] (http://a) ",
            "(#1, @a) ",
            "(#XXXX) ",
            "[SIG ",
            "[a][b]",
            "<a b=",
            "<a> ",
            ")[https://a]",
            "[#1]http://a ",
            "`[@a` ",
            "a/",
            "http://",
            "\\",
            "*",
            "> ",
            "- ",
            "[#1]({U}/pull/2) ",
            "[#1]({U}/pull/1, ",
            "1.2 ",
            "<!-- changelog-ls-disable-next x --> ")) {
      String expanded = Sample.expand(unit);
      int times = Math.min(MEGABYTE / expanded.length(), MOST_REPEATS);
      inputs.put("a line of " + unit, () -> "# v1.0.0\n\n- " + expanded.repeat(times) + "x\n");
    }
    inputs.put(
        "a heading of 1 MB",
        () -> "## 1.0.0 " + "2024-01-01 [a](b) ".repeat(MEGABYTE / 18) + "\n- a\n");
    inputs.put(
        "1,000 levels of nesting",
        () -> lines(1000, i -> "  ".repeat(i) + "- Fixed it. (#" + (i + 1) + ", @a)"));
    inputs.put("swallowed definitions", () -> lines(MANY, i -> "a\n[#" + i + "]: http://a/b"));
    inputs.put("1,000 levels of quotes", () -> lines(1000, i -> "> ".repeat(i) + "a"));
    inputs.put(
        "identical entries",
        () ->
            "### Feature\n"
                + lines(MANY, i -> "- Fixed a leak in the cache. ({pr 1}, {by a}) [SIG Node]"));
    inputs.put(
        "nearly identical entries",
        () ->
            "### Feature\n"
                + lines(
                    MANY,
                    i ->
                        "- Fixed a leak in the cache of the node agent. ({pr "
                            + (i + 1)
                            + "}, {by a})"));
    inputs.put(
        "entries that differ in a word",
        () ->
            lines(
                MANY,
                i ->
                    "- Fixed a leak in the cache "
                        + i
                        + " of the node agent today. (#"
                        + (i + 1)
                        + ")"));
    inputs.put(
        "entries for one PR",
        () -> "### Feature\n" + lines(MANY, i -> "- Change number " + i + ". (#1, @a" + i + ")"));
    inputs.put(
        "100,000 SIGs", () -> "- a (#1, @b) [SIG " + "node, Apps, ".repeat(50_000) + "and CLI]\n");
    inputs.put(
        "100,000 unknown SIGs",
        () ->
            "- a (#1, @b) [SIG " + lines(100_000, i -> "Name" + i).replace("\n", ", ") + "CLI]\n");
    inputs.put(
        "releases",
        () ->
            "## Unreleased\n"
                + lines(2000, i -> "- Fixed a leak (#" + (i + 1) + ")")
                + lines(
                    MANY, i -> "## [1.0." + (MANY - i) + "] - 2024-01-01\n- Fixed a leak (#1)"));
    inputs.put(
        "releases out of order",
        () ->
            lines(
                MANY,
                i ->
                    "## "
                        + (i * 7919 % 997)
                        + "."
                        + (i % 13)
                        + ".0 - 2024-01-0"
                        + (1 + i % 9)
                        + "\n- a"));
    inputs.put("identical sections", () -> "## 1.0.0\n" + lines(MANY, i -> "### Fixed\n- a" + i));
    inputs.put(
        "definitions",
        () ->
            lines(MANY, i -> "- a [#" + (i + 1) + "] [#" + (i + MANY + 1) + "]")
                + "\n"
                + lines(MANY, i -> "[#" + (i + 1) + "]: {U}/pull/" + (i + 1)));
    inputs.put("conflicts", () -> lines(MANY, i -> "<<<<<<< a\n- a\n=======\n- a\n>>>>>>> b"));
    inputs.put(
        "suppressions",
        () ->
            lines(MANY, i -> "<!-- changelog-ls-disable-next sig-format -->") + "- a [SIG node]\n");
    inputs.put(
        "paragraphs of one entry",
        () -> "- a\n" + lines(MANY, i -> "\n  More on #" + (i + 1) + "."));
    inputs.put("lines of one paragraph", () -> "- a\n" + lines(4 * MANY, i -> "lazy `line #" + i));
    inputs.put("blank lines", () -> "- a" + "\n".repeat(4 * MANY) + "- a\n");
    inputs.put(
        "a table of contents",
        () ->
            "<!-- BEGIN MUNGE: GENERATED_TOC -->\n"
                + lines(MANY, i -> "- [x](#x" + i + ")")
                + "<!-- END MUNGE: GENERATED_TOC -->\n"
                + lines(MANY, i -> "## x"));
    return inputs;
  }

  private static String lines(int count, IntFunction<String> line) {
    return Sample.expand(
        IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n")));
  }
}
