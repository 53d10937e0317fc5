package changelogls.config;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.Sample;
import changelogls.lint.rules.Rules;
import changelogls.text.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsReaderTest {
  private static final Path ROOT = Path.of("/project").toAbsolutePath();

  private static SettingsReader.ReadSettings read(String json) {
    return SettingsReader.ofFile(json, ROOT, Settings.DEFAULTS, Rules.names());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {«"fixOnSafe"»: "off"}                 | Did you mean "fixOnSave"?
          {«"fixOnSave"»: false}                 | must be one of "active", "all", "off"
          {"rules": {«"sig-fromat"»: "off"}}     | Did you mean "sig-format"?
          {"rules": {«"sig-format"»: "of"}}      | must be one of
          {«"rules"»: []}                        | must be an object
          {«"exclude"»: "old"}                   | must be an array
          {«"include"»: ["[a"]}                  | not a valid glob
          {«"sigs"»: "missing.yaml"}             | names a file that does not exist
          {«"repository"»: "app"}                | owner/name
          {"git": true, «"git"»: false}          | set twice
          {"git": true,«}»                       | not valid JSON
          """)
  void aMistakeHasItsPlaceAndStopsFixing(String marked, String message) {
    Sample sample = Sample.of(marked);
    SettingsReader.ReadSettings result = read("\n" + sample.text());
    Span place = sample.ranges().get(0);
    assertThat(result.mistakes())
        .singleElement()
        .satisfies(
            mistake -> {
              assertThat(mistake.message()).contains(message);
              assertThat(List.of(mistake.line(), mistake.column(), mistake.length()))
                  .containsExactly(1, place.start(), place.length());
            });
    assertThat(result.settings().mistaken()).isTrue();
  }

  @Test
  void aFileIsLaidOverTheEditorsSettings() {
    Settings editor =
        SettingsReader.ofEditor(
                "{\"rules\": {\"sig-format\": \"off\"}, \"git\": false, \"sigs\": null, \"trace\": {}}",
                ROOT,
                Rules.names())
            .settings();
    Settings both =
        SettingsReader.ofFile(
                "\uFEFF{\"rules\": {\"sig-unknown\": \"hint\"}, \"git\": true}",
                ROOT,
                editor,
                Rules.names())
            .settings();
    assertThat(both.rules())
        .isEqualTo(Map.of("sig-format", Severity.OFF, "sig-unknown", Severity.HINT));
    assertThat(List.of(both.git(), both.mistaken())).containsOnly(false);
  }

  @ParameterizedTest
  @CsvSource({
    "CHANGELOG.md, true",
    "api.changelog.MD, true",
    "a/History.md, true",
    "Release_Notes-2.md, true",
    "changelogs/1.2.md, true",
    "changelog/README.md, false",
    "README.md, false",
    "CHANGELOG.txt, false",
    "releases-old.md, false",
    "notes/1.md, true",
    "a/notes/1.md, true",
    "a/b/NOTES.md, true",
    "old/CHANGELOG.md, false",
    "a/old/CHANGELOG.md, true"
  })
  void namesAndGlobsDecideWhatIsAChangelog(String path, boolean expected) {
    Settings settings =
        read("{\"include\": [\"**/notes/*.md\", \"NOTES.md\"], \"exclude\": [\"./old/\"]}")
            .settings();
    assertThat(settings.isChangelog(ROOT.resolve(path))).isEqualTo(expected);
  }
}
