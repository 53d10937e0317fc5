package changelogls.cli;

import changelogls.cli.files.Batch;
import changelogls.cli.files.FactLookup;
import changelogls.cli.files.InputFile;
import changelogls.cli.files.InputFiles;
import changelogls.cli.files.SafeWriter;
import changelogls.cli.report.RelativeNames;
import changelogls.cli.report.Tally;
import changelogls.cli.report.UnifiedDiff;
import changelogls.cli.terminal.Console;
import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.FixAll;
import changelogls.lint.Rule;
import changelogls.lint.rules.Rules;
import changelogls.text.Edits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "fix",
    description = "Applies the safe fixes. If PATH is -, it prints the fixed text.",
    footer =
        "%nThe exit code is 0 on success, 1 if conflict markers or a mistyped suppression comment kept a file from being fixed, and 2 if the command could not run.")
final class FixCommand extends Subcommand {
  /** A file's fixes, not yet written. */
  private record Plan(String source, FixAll.Fixed result) {
    String fixed() {
      return Edits.apply(source, result.edits());
    }
  }

  @Mixin FileOptions files = new FileOptions();

  @Option(
      names = "--diff",
      description = "Prints the fixes as a unified diff, and changes nothing.")
  boolean diff;

  @Option(
      names = "--rule",
      paramLabel = "NAME",
      split = ",",
      description = "Applies only this rule's fixes, also those that are otherwise only offered.")
  List<String> rules = new ArrayList<>();

  private final Tally left = new Tally();
  private final Set<String> rulesThatRan = new HashSet<>();
  private int fixedFindings;
  private int fixedFiles;
  private boolean heldBack;

  @Override
  public Integer call() throws InterruptedException {
    Console console = console();
    for (String rule : rules) {
      if (!Rules.names().contains(rule)) {
        return refuse(RulesCommand.noSuchRule(rule));
      }
    }
    InputFiles inputs = files.inputs(console);
    FactLookup facts = files.sources.lookup(console);
    new Batch<Plan>(console, inputs, inputs.withMaps())
        .run(input -> plan(input, facts), this::carryOut);
    facts.tellFailures(inputs);
    for (String rule : rules) {
      if (left.files() > 0 && !rulesThatRan.contains(rule)) {
        console.complain(rule + " is off in these files. Turn it on in .changelog-ls.json.");
      }
    }
    if (left.files() > 0 && !console.out().checkError()) {
      say(summary());
    }
    if (inputs.failed()) {
      return COULD_NOT_RUN;
    }
    return heldBack ? FINDINGS : CLEAN;
  }

  private Plan plan(InputFile input, FactLookup facts) throws IOException {
    String source = input.read(console());
    CheckedFile report = input.check(source, facts);
    return new Plan(
        source, rules.isEmpty() ? FixAll.inFile(report) : FixAll.ofRules(report, rules));
  }

  private void carryOut(InputFile input, Plan plan) throws IOException {
    Console console = console();
    Path file = input.file();
    boolean changes = !plan.result.edits().isEmpty();
    if (diff && changes) {
      String name = RelativeNames.inFolder(input, console.folder());
      console.printDiff(UnifiedDiff.of(name, plan.source, plan.result.edits()), files.color);
    } else if (!diff && file == null) {
      console.out().print(console.verbatim(plan.fixed()));
    } else if (file != null && changes) {
      SafeWriter.replace(file, plan.source, plan.fixed());
    }
    CheckedFile after = plan.result.report();
    left.add(after, after.findings());
    if (changes) {
      tellOfFixes(input, plan.result.fixed());
    } else if (!after.allowsAutomaticFixes()) {
      heldBack = true;
      console.complain(input.name() + ": not fixed, because " + after.obstacleToFixes());
    }
    for (Rule rule : rules.isEmpty() ? List.<Rule>of() : Rules.ALL) {
      About about = rule.about();
      if (rules.contains(about.name()) && about.severityIn(after.context()) != Severity.OFF) {
        rulesThatRan.add(about.name());
      }
    }
  }

  private void tellOfFixes(InputFile input, List<Finding> fixed) {
    Map<String, Integer> fixedByRule = new TreeMap<>();
    fixed.forEach(finding -> fixedByRule.merge(finding.rule(), 1, Integer::sum));
    List<String> parts = new ArrayList<>();
    fixedByRule.forEach((rule, count) -> parts.add(count + " " + rule));
    fixedFindings += fixed.size();
    fixedFiles++;
    say(input.name() + (diff ? ": would fix " : ": fixed ") + String.join(", ", parts));
  }

  private String summary() {
    String done =
        fixedFiles == 0
            ? (diff ? "Would fix" : "Fixed") + " nothing in " + Tally.count(left.files(), "file")
            : (diff ? "Would fix " : "Fixed ")
                + Tally.count(fixedFindings, "finding")
                + " in "
                + Tally.count(fixedFiles, "file");
    return left.isEmpty()
        ? done + ". Nothing is left."
        : done + ". Left: " + left.describe() + "; `changelog-ls check` shows them.";
  }

  /** On stderr if stdout carries a diff or a text. */
  private void say(String message) {
    if (diff || files.paths.contains(InputFiles.STANDARD_INPUT)) {
      console().tell(message);
    } else {
      console().say(message);
    }
  }
}
