package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.facts.Draft;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.maps.Generator;
import changelogls.maps.MapFile;
import changelogls.maps.MapKey;
import changelogls.maps.MapNames;
import changelogls.maps.MapText;
import changelogls.maps.NoteMap;
import changelogls.maps.YamlNode;
import changelogls.prose.Spelling;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import java.util.Locale;

public final class MapInvalid extends AbstractRule implements Rule.OnMap {
  public MapInvalid() {
    super(
        "map-invalid",
        Severity.ERROR,
        "A release-notes map that is not valid YAML, or has a key or value that the generator ignores.",
        """
        The Kubernetes generator cannot read the maps if one of them has broken YAML, a repeated \
        key or a value of the wrong type, so these are errors. It is a warning if a map does \
        not do what it seems to: a key is unknown or on the wrong level, `pr` differs from the \
        file's name, a kind is misspelled, a `#` cuts the text short, or `do_not_publish` is \
        set, which does not hide a note that has a map. A missing `text` is a warning too, \
        because Kubernetes' own check refuses it. A number that the JSON lacks is information, \
        because \
        the next run may add it.""",
        """
        pr: 12
        release-note:
          text: Fixed a leak.
        """,
        "Offered: correct the key, the kind or the number, move a key, or quote the text.");
  }

  @Override
  public void checkMap(MapFile file, Context context, Findings findings) {
    if (file.error() != null) {
      findings.report(file.error().span(), file.error().message());
    }
    for (NoteMap map : file.maps()) {
      if (!map.root().isMapping()) {
        findings.report(
            MapKeys.firstLine(file, map.root()), "A map needs the keys pr and releasenote.");
        continue;
      }
      MapKeys keys = new MapKeys(file, map, findings);
      keys.check();
      checkNumber(file, map, keys, context, findings);
      // What the map of a note that does not exist would do to it is of no interest.
      if (context.facts().draft().filter(draft -> lacks(draft, map)).isEmpty()) {
        checkText(file, map, keys, findings);
      }
      checkKinds(map, findings);
    }
  }

  private static void checkNumber(
      MapFile file, NoteMap map, MapKeys keys, Context context, Findings findings) {
    YamlNode pr = map.root().get(MapKey.PR.word());
    int named = file.maps().size() == 1 ? MapNames.numberIn(file.name()) : 0;
    Draft draft = context.facts().draft().orElse(null);
    if (pr == null && !keys.hasReported(MapKey.PR)) {
      findings.report(
          MapKeys.firstLine(file, map.root()),
          "This map names no pull request, so the generator ignores it. Add pr and the number.",
          Severity.WARNING);
    } else if (pr == null || map.number() == 0) {
      return;
    } else if (named > 0 && named != map.number()) {
      findings
          .report(
              pr.span(),
              "This map changes #%d, but its file is named for #%d. Correct one of them."
                  .formatted(map.number(), named),
              Severity.WARNING)
          .fix(Fix.changeTo(pr.span(), Integer.toString(named)));
    } else if (draft != null && lacks(draft, map)) {
      findings.report(
          pr.span(),
          "The JSON has no note for #"
              + map.number()
              + ". Unless the next run adds one, this map changes nothing.",
          Severity.INFORMATION);
    }
  }

  private static boolean lacks(Draft draft, NoteMap map) {
    return !draft.notes().containsKey(map.number());
  }

  private static void checkText(MapFile file, NoteMap map, MapKeys keys, Findings findings) {
    YamlNode text = map.get(MapKey.TEXT);
    YamlNode hidden = map.get(MapKey.DO_NOT_PUBLISH);
    if (hidden != null && Boolean.TRUE.equals(hidden.asBoolean())) {
      findings.report(
          hidden.span(),
          "The generator publishes every note that has a map, even with do_not_publish. To drop"
              + " the note, write NONE as the pull request's release note.",
          Severity.WARNING);
    } else if (text == null || text.value().isBlank()) {
      boolean explained = keys.hasReported(MapKey.TEXT) || keys.hasReported(MapKey.RELEASENOTE);
      if (!explained && map.root().get(MapKey.DATAFIELDS.word()) == null) {
        YamlNode.Pair note = map.root().pair(MapKey.RELEASENOTE.word());
        findings.report(
            note != null ? note.key().span() : MapKeys.firstLine(file, map.root()),
            "This map has no text. Add the note's text under releasenote.",
            Severity.WARNING);
      }
    }
    MapText note = MapText.of(file, map);
    if (text != null && note != null && text.form() == YamlNode.Form.PLAIN) {
      checkCutShort(file.source(), text, note, findings);
    }
  }

  /** A comment after a whole sentence is meant as one; "#12" in mid-sentence is not. */
  private static void checkCutShort(String source, YamlNode text, MapText note, Findings findings) {
    int end = Lines.trimmedEnd(source, text.span().end(), Lines.end(source, text.span().end()));
    int hash = Lines.trimmedStart(source, text.span().end(), end);
    if (source.startsWith("#", hash)
        && hash + 1 < end
        && Character.isDigit(source.charAt(hash + 1))) {
      String whole = note.value() + source.substring(text.span().end(), end);
      Edit quoted = new Edit(new Span(text.span().start(), end), MapText.quoted(whole));
      findings
          .report(
              new Span(hash, end),
              "YAML reads this as a comment, so the note ends before it. Quote the text.",
              Severity.WARNING)
          .fix(Fix.offered("Quote the whole text", quoted));
    }
  }

  private static void checkKinds(NoteMap map, Findings findings) {
    YamlNode kinds = map.get(MapKey.KINDS);
    for (YamlNode kind : kinds == null ? List.<YamlNode>of() : kinds.items()) {
      if (!kind.isScalar() || kind.isNull() || Generator.kinds().contains(kind.value())) {
        continue;
      }
      String typed = kind.value().toLowerCase(Locale.ROOT).replace("kind/", "");
      String titled = Generator.kinds().contains(typed) ? typed : Generator.sectionTitled(typed);
      List<String> near =
          titled != null && Generator.kinds().contains(titled)
              ? List.of(titled)
              : Spelling.nearest(typed, Generator.kinds());
      String problem =
          Findings.quote(kind.value()) + " is not a known kind, so it gets a section of its own.";
      if (near.isEmpty()) {
        findings.report(kind.span(), problem, Severity.INFORMATION);
      } else {
        findings
            .report(kind.span(), problem + " Did you mean " + near.get(0) + "?", Severity.WARNING)
            .fix(Fix.changeTo(kind.span(), near.get(0)));
      }
    }
  }
}
