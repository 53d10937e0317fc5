package changelogls.cli;

import changelogls.cli.files.Batch;
import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.report.GitHubReporter;
import changelogls.cli.report.GitLabReporter;
import changelogls.cli.report.JsonReporter;
import changelogls.cli.report.JsonRows;
import changelogls.cli.report.Reporter;
import changelogls.cli.report.SarifReporter;
import changelogls.cli.report.Tally;
import changelogls.cli.report.TextReporter;
import changelogls.cli.since.EntryRequirement;
import changelogls.cli.since.Since;
import changelogls.cli.terminal.Console;
import changelogls.cli.terminal.ControlCharacters;
import changelogls.cli.terminal.InternalFaults;
import changelogls.cli.terminal.Palette;
import changelogls.config.Severity;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Reports the faults in changelogs.",
    footer =
        "%nThe exit code is 0 if the check passed, 1 if a finding reaches --fail-on or a required entry is missing, and 2 if the command could not run.")
final class CheckCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON,
    GITHUB,
    GITLAB,
    SARIF;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  enum FailOn {
    ERROR,
    WARNING,
    INFORMATION,
    HINT,
    NEVER;

    boolean isReachedBy(Tally tally) {
      return this != NEVER && tally.hasAtLeast(Severity.valueOf(name()));
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private record Checked(CheckedFile report, List<Finding> findings) {}

  @Mixin FileOptions files = new FileOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), json, github, gitlab or sarif.")
  Format format = Format.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description =
          "The lowest severity that fails the check: error, warning (default), information, hint or never.")
  FailOn failOn = FailOn.WARNING;

  @Option(
      names = "--since",
      paramLabel = "REF",
      description = "Reports only what is new since the merge base with this git ref.")
  @Nullable String ref;

  @Option(
      names = "--require-entry",
      description =
          "With --since: also fails if the change adds no entry or fragment, and no commit message"
              + " says [skip changelog].")
  boolean requireEntry;

  @Override
  public Integer call() throws InterruptedException {
    Console console = console();
    if (requireEntry && ref == null) {
      return refuse("--require-entry needs --since, to know where the change starts");
    }
    InputFiles inputs = files.inputs(console);
    FactLookup facts = files.sources.lookup(console);
    Since since = ref == null ? null : new Since(ref, console.folder(), inputs, facts);
    Reporter reporter = reporter(console);
    Tally tally = new Tally();
    new Batch<Checked>(console, inputs, since == null ? inputs.withMaps() : since.comparable())
        .run(
            input -> check(input, since, facts),
            (input, checked) -> {
              reporter.file(input, checked.report, checked.findings);
              tally.add(checked.report, checked.findings);
            });
    if (console.out().checkError()) {
      return COULD_NOT_RUN;
    }
    facts.tellFailures(inputs);
    boolean lacksEntry = requireEntry && lacksEntry(inputs);
    boolean complete = !inputs.failed() && !InternalFaults.happened();
    reporter.end(summary(tally, complete), complete);
    if (inputs.failed()) {
      return COULD_NOT_RUN;
    }
    if (lacksEntry) {
      reporter.failure(EntryRequirement.NOT_MET, console);
    }
    return lacksEntry || failOn.isReachedBy(tally) ? FINDINGS : CLEAN;
  }

  private boolean lacksEntry(InputFiles inputs) {
    try {
      return ref != null
          && !inputs.failed()
          && !EntryRequirement.isMet(ref, inputs.list(), console());
    } catch (IOException e) {
      inputs.fail("--require-entry: " + e.getMessage());
      return false;
    }
  }

  private Checked check(InputFile input, @Nullable Since since, FactLookup facts)
      throws IOException {
    String text = input.read(console());
    CheckedFile report = input.check(text, facts);
    return new Checked(
        report, since == null ? report.findings() : since.newIn(input, text, report));
  }

  private Reporter reporter(Console console) {
    return switch (format) {
      case TEXT -> new TextReporter(console.out(), Palette.forOutput(console, files.color));
      case JSON -> new JsonReporter(new JsonRows(console.out()));
      case GITHUB -> new GitHubReporter(console);
      case GITLAB -> new GitLabReporter(console, new JsonRows(console.out()));
      case SARIF -> new SarifReporter(console);
    };
  }

  /** Empty if no file was checked, which is no good news. */
  private String summary(Tally tally, boolean complete) {
    if (tally.files() == 0) {
      return "";
    }
    return "Checked "
        + Tally.count(tally.files(), "file")
        + (ref == null ? "" : " for what is new since " + ControlCharacters.line(ref))
        + ": "
        + (tally.isEmpty() ? "nothing found" : tally.describe())
        + (complete ? "." : ", but not everything could be checked.")
        + (tally.fixable() == 0 ? "" : " `changelog-ls fix` can fix " + tally.fixable() + ".");
  }
}
