package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Rule;
import changelogls.lint.rules.entry.EntryFixes;
import changelogls.model.Entry;
import changelogls.model.EntryProse;
import changelogls.model.Release;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public final class EntrySuperseded extends AbstractRule implements Rule.OnRelease {
  public EntrySuperseded() {
    super(
        "entry-superseded",
        Severity.OFF,
        Severity.INFORMATION,
        "A version bump in a draft that a later note of the same release replaces.",
        """
        A release ships only the last version of Go or etcd that it was updated to, and the \
        notes of the steps on the way can mislead. Only a note that says nothing but the new \
        version is reported. The other note must name the same thing in the same words, apart \
        from the verb, with a higher version and a higher pull request number. If one note replaces \
        several, the first of them gets the finding and the others get a hint.""",
        """
        - Updated CoreDNS to `v1.12.3`. (#41, @ada) [SIG Network]
        - Updated CoreDNS to `v1.12.4`. (#57, @ada) [SIG Network]
        """,
        "Offered: remove the earlier note.");
  }

  private record BumpNote(Entry entry, VersionBump bump) {
    int number() {
      return entry.citations().get(0).number();
    }
  }

  @Override
  public void check(Release release, Context context, Findings findings) {
    if (!release.isPending()) {
      return;
    }
    List<BumpNote> notes = new ArrayList<>();
    Map<Set<String>, BumpNote> latest = new LinkedHashMap<>();
    for (Entry entry : release.entries()) {
      if (entry.parent() != null || !entry.hasKubernetesCredit()) {
        continue;
      }
      Optional<VersionBump> bump =
          context
              .cache()
              .get(
                  "version bumps",
                  this,
                  entry.source(),
                  () -> VersionBump.of(new EntryProse(entry).prose().text()));
      if (bump.isPresent()) {
        BumpNote note = new BumpNote(entry, bump.get());
        notes.add(note);
        latest.merge(
            note.bump.subject(), note, (one, other) -> one.number() > other.number() ? one : other);
      }
    }
    Set<BumpNote> reported = new HashSet<>();
    for (BumpNote note : notes) {
      BumpNote last = latest.getOrDefault(note.bump.subject(), note);
      if (last.number() > note.number() && last.bump.version().compareTo(note.bump.version()) > 0) {
        findings
            .report(
                note.entry.span(),
                "A later note replaces "
                    + note.bump.version()
                    + " with "
                    + last.bump.version()
                    + ".",
                reported.add(last) ? Severity.ERROR : Severity.HINT)
            .related(last.entry.span(), "The later note")
            .fix(EntryFixes.REMOVE);
      }
    }
  }
}
