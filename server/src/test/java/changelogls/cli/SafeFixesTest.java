package changelogls.cli;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.LosesNothing;
import changelogls.Sample;
import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.terminal.Console;
import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.lint.FixAll;
import changelogls.lint.Report;
import changelogls.model.Changelog;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Applies every safe fix, alone and all together, and checks that a reader sees only its target
 * change. To run it on a folder of real changelogs too, pass {@code -Dcorpus=FOLDER}.
 */
class SafeFixesTest extends CommandFixture {
  @Test
  void onTheProjectsOwnSamples() throws IOException {
    int count = 0;
    for (Path style : filesIn(Path.of("src/test/resources/styles"), ".txt")) {
      write(count++ + ".md", Sample.expand(Files.readString(style).replaceAll(" ← .*", "")));
    }
    for (Path cases : filesIn(Path.of("src/test/resources/cases"), ".txt")) {
      for (String part : Files.readString(cases).split("(?m)^=== .*\n")) {
        write(count++ + ".md", Sample.expand(part.split("(?m)^--- ")[0]));
      }
    }
    assertThat(checkAllIn(folder))
        .containsKeys("duplicate-entry", "reference-malformed", "sig-format");
  }

  @Test
  @EnabledIfSystemProperty(named = "corpus", matches = ".+")
  void onAFolderOfRealChangelogs() throws IOException {
    Map<String, Integer> fixes = checkAllIn(Path.of(System.getProperty("corpus")));
    System.out.println("Safe fixes checked: " + fixes);
    assertThat(fixes).isNotEmpty();
  }

  /** Returns the number of fixes for each rule. */
  private static Map<String, Integer> checkAllIn(Path root) throws IOException {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Console console =
        new Console(
            root.toAbsolutePath(), Map.of(), InputStream.nullInputStream(), nowhere, nowhere);
    List<String> paths =
        filesIn(root.toAbsolutePath(), ".md").stream().map(Path::toString).toList();
    FactLookup facts = new FactOptions().lookup(console);
    Map<String, Integer> fixes = new TreeMap<>();
    for (InputFile input : new InputFiles(paths, console).list()) {
      String text = input.read(console);
      Report report = (Report) input.check(text, facts);
      for (Finding finding : report.findings()) {
        Fix fix = FixAll.automaticFix(finding);
        if (fix != null && report.allowsAutomaticFixes()) {
          checkOne(input, report.changelog(), finding, fix);
          fixes.merge(finding.rule(), 1, Integer::sum);
        }
      }
      try {
        LosesNothing.changesOnlyItsTargets(text, FixAll.inFile(report).edits());
      } catch (AssertionError e) {
        throw new AssertionError("All fixes of " + input.name() + ": " + e.getMessage(), e);
      }
    }
    return fixes;
  }

  /** Only the fix's own release is rendered, since a large file has hundreds of fixes. */
  private static void checkOne(InputFile input, Changelog changelog, Finding finding, Fix fix) {
    Span release = changelog.spanOf(changelog.releaseAt(finding.span().start()));
    List<Edit> edits =
        fix.edits(changelog, finding).stream()
            .map(edit -> new Edit(edit.span().shift(-release.start()), edit.text()))
            .toList();
    try {
      LosesNothing.byOneFix(finding.rule(), changelog.text().slice(release), edits);
    } catch (AssertionError e) {
      int line = changelog.text().position(finding.span().start()).line() + 1;
      throw new AssertionError(input.name() + ":" + line + ": " + e.getMessage(), e);
    }
  }

  private static List<Path> filesIn(Path root, String extension) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }
}
