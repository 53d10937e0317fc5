package changelogls.lint;

import changelogls.config.Severity;
import changelogls.maps.MapFile;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.prose.ProseSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;

/** Runs the rules that are on, scope by scope. One that throws does not stop the others. */
final class RuleRunner {
  private static final Set<String> LOGGED = ConcurrentHashMap.newKeySet();

  private record Active<R extends Rule>(R rule, String name, Severity severity) {}

  private interface Check<R> {
    void run(R rule, Findings findings);
  }

  final Context context;

  /** The rules that have thrown. A report keeps the findings of earlier runs, so this stays too. */
  final Set<String> failed = new CopyOnWriteArraySet<>();

  private final List<Active<Rule.OnPassage>> onPassage;
  private final List<Active<Rule.OnProse>> onProse;
  private final List<Active<Rule.OnRelease>> onRelease;
  private final List<Active<Rule.OnOutline>> onOutline;
  private final List<Active<Rule.OnFile>> onFile;
  private final List<Active<Rule.OnMap>> onMap;

  RuleRunner(List<Rule> rules, Context context) {
    this.context = context;
    this.onPassage = active(rules, Rule.OnPassage.class);
    this.onProse = active(rules, Rule.OnProse.class);
    this.onRelease = active(rules, Rule.OnRelease.class);
    this.onOutline = active(rules, Rule.OnOutline.class);
    this.onFile = active(rules, Rule.OnFile.class);
    this.onMap = active(rules, Rule.OnMap.class);
  }

  List<Finding> checkPassage(Passage passage) {
    return run(onPassage, (rule, findings) -> rule.check(passage, context, findings));
  }

  boolean checksProse() {
    return !onProse.isEmpty();
  }

  /** The findings are in the offsets of the note's source, and so are their fixes. */
  List<Finding> checkProse(ProseSource note) {
    List<Finding> located = new ArrayList<>(0);
    for (Finding found :
        run(onProse, (rule, findings) -> rule.check(note.prose(), context, findings))) {
      located.add(found.in(note));
    }
    return located;
  }

  List<Finding> checkRelease(Release release) {
    return run(onRelease, (rule, findings) -> rule.check(release, context, findings));
  }

  List<Finding> checkOutline(Changelog changelog) {
    return run(onOutline, (rule, findings) -> rule.checkOutline(changelog, context, findings));
  }

  List<Finding> checkMap(MapFile file) {
    return run(onMap, (rule, findings) -> rule.checkMap(file, context, findings));
  }

  List<Finding> checkFile(Changelog changelog) {
    return run(onFile, (rule, findings) -> rule.checkFile(changelog, context, findings));
  }

  private <R extends Rule> List<Active<R>> active(List<Rule> rules, Class<R> scope) {
    List<Active<R>> active = new ArrayList<>();
    for (Rule rule : rules) {
      Severity severity = rule.about().severityIn(context);
      if (scope.isInstance(rule) && severity != Severity.OFF) {
        active.add(new Active<>(scope.cast(rule), rule.about().name(), severity));
      }
    }
    return active;
  }

  private <R extends Rule> List<Finding> run(List<Active<R>> rules, Check<R> check) {
    Findings findings = new Findings();
    for (int i = 0; i < rules.size(); i++) {
      Active<R> active = rules.get(i);
      findings.reportAs(active.name, active.severity);
      try {
        check.run(active.rule, findings);
      } catch (TooManyFindings e) {
        throw e;
      } catch (RuntimeException | StackOverflowError e) {
        failed.add(active.name);
        if (LOGGED.add(active.name)) {
          Failures.log("The rule " + active.name + " failed", e);
        }
      }
    }
    return findings.drain();
  }
}
