package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.maps.MapEdits;
import changelogls.maps.MapFile;
import changelogls.maps.MapKey;
import changelogls.maps.NoteMap;
import changelogls.maps.YamlNode;
import changelogls.prose.Spelling;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the names, levels and types of one map's keys, for {@link MapInvalid}. */
final class MapKeys {
  private final MapFile file;
  private final NoteMap map;
  private final Findings findings;
  private final Set<MapKey> reported = EnumSet.noneOf(MapKey.class);

  MapKeys(MapFile file, NoteMap map, Findings findings) {
    this.file = file;
    this.map = map;
    this.findings = findings;
  }

  static Span firstLine(MapFile file, YamlNode node) {
    int start = node.span().start();
    return new Span(start, Math.min(node.span().end(), Lines.end(file.source(), start)));
  }

  void check() {
    check(map.root(), null);
  }

  /** Whether a finding already says why the generator does not get this key. */
  boolean hasReported(MapKey key) {
    return reported.contains(key);
  }

  private void check(YamlNode mapping, @Nullable MapKey parent) {
    Set<String> seen = new HashSet<>();
    for (YamlNode.Pair pair : mapping.pairs()) {
      MapKey key = MapKey.named(pair.name());
      if (!seen.add(pair.name())) {
        findings.report(
            firstLine(file, pair.key()),
            "The key " + Findings.quote(pair.name()) + " is here twice. Keep one of them.");
      } else if (key != null && key.parent() == parent) {
        checkValue(key, pair.value());
      } else if (key != null) {
        reportMisplaced(key, pair);
      } else if (!pair.name().equals(YamlNode.MERGE_KEY)) {
        reportUnknown(pair, mapping, parent);
      }
    }
  }

  private void checkValue(MapKey key, YamlNode value) {
    if (value.isNull()) {
      return;
    }
    if (!key.type().fits(value)) {
      reportType(key, value);
    } else if (key == MapKey.RELEASENOTE) {
      check(value, key);
    }
    for (YamlNode item : key.type().fits(value) ? value.items() : List.<YamlNode>of()) {
      boolean links = key.type() == MapKey.Type.LINKS;
      if (!item.isNull() && !(links ? item.isMapping() : item.isScalar())) {
        reportType(key, item);
      } else if (links && !item.indirect()) {
        check(item, key);
      }
    }
  }

  private void reportType(MapKey key, YamlNode value) {
    reported.add(key);
    findings.report(
        firstLine(file, value), "The key " + key.word() + " needs " + key.type().expected() + ".");
  }

  private void reportMisplaced(MapKey key, YamlNode.Pair pair) {
    reported.add(key);
    MapKey home = key.parent();
    Findings.Details details =
        findings.report(
            pair.key().span(),
            "The generator ignores "
                + key.word()
                + " here. It belongs "
                + (home == null
                    ? "at the top, without indentation."
                    : "under " + home.word() + "."),
            Severity.WARNING);
    List<Edit> edits =
        home == MapKey.RELEASENOTE ? MapEdits.moveIntoNote(file, map, pair) : List.of();
    if (!edits.isEmpty()) {
      details.fix(Fix.offered("Move " + key.word() + " under releasenote", edits));
    }
  }

  private void reportUnknown(YamlNode.Pair pair, YamlNode mapping, @Nullable MapKey parent) {
    String meant = meant(pair.name(), MapKey.wordsUnder(parent));
    String problem = "The generator ignores the key " + Findings.quote(pair.name()) + ". ";
    Span span = firstLine(file, pair.key());
    if (meant == null || mapping.pair(meant) != null) {
      String known = String.join(", ", MapKey.wordsUnder(parent));
      findings.report(span, problem + "Here it reads " + known + ".", Severity.WARNING);
      return;
    }
    reported.add(MapKey.named(meant));
    findings
        .report(span, problem + "Did you mean " + meant + "?", Severity.WARNING)
        .fix(Fix.changeTo(pair.key().span(), meant));
  }

  private static @Nullable String meant(String typed, List<String> known) {
    String letters = letters(typed);
    for (String word : known) {
      if (letters(word).equals(letters)) {
        return word;
      }
    }
    List<String> near = Spelling.nearest(typed, known);
    return near.isEmpty() ? null : near.get(0);
  }

  /** Equal for "release-notes" and "releasenote", or for "SIG" and "sigs". */
  private static String letters(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]|s$", "");
  }
}
