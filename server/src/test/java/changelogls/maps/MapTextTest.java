package changelogls.maps;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class MapTextTest {
  private static final List<String> QUOTINGS =
      List.of(
          "Fixed it's leak. # kept",
          "Fixed a\n    folded leak.",
          "'Fixed it''s\n\n    leak.' # kept",
          "\"Fixed \\\"a\\\" \\U0001F600 \\\n    \\ \\x41\\u00e9 leak.\\n\" # kept",
          "|- # kept\n    Fixed:\n\n      - a 🎉 leak.",
          "|\n      Fixed a leak.\n",
          "|+\n    Fixed a leak.\n\n",
          ">-\n    Fixed a\n    leak.",
          "|2-\n      Fixed a leak.",
          "'Fixed.'\n      # kept",
          "",
          "~");

  private static final List<String> LAYOUTS =
      List.of(
          """
          # first
          pr: 7
          releasenote:
            text: TEXT
            sigs: [node] # last
          pr_body: ""
          """,
          """
          pr: 7
          releasenote:
            sigs:
            - node
            text: TEXT""");

  private static final List<String> PIECES =
      List.of(
          "word", "word", " ", " ", "\n", "\n\n", "\n  - ", ": ", " #", "'", "\"", "\\", "`", "- ",
          "* ", "&", "!", "%", "@", "[", "{", "|", ">", "---", "...", "null", "yes", "12", "\t",
          "é", "🎉", "😀", "\u0085", "\u2028", "\u00a0", "\u0007");

  private static MapText textOf(String source) {
    MapFile file = MapFile.parse("pr-7-map.yaml", source);
    assertThat(file.error()).as(source).isNull();
    return MapText.of(file, file.maps().get(0));
  }

  private static String awkward(Random random, int most) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(most); i >= 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  private static String someMap(Random random) {
    String source =
        LAYOUTS
            .get(random.nextInt(LAYOUTS.size()))
            .replace("TEXT", QUOTINGS.get(random.nextInt(QUOTINGS.size())));
    return random.nextBoolean() ? source : source.replace("\n", "\r\n");
  }

  /** Reads with the library's own loader, which shares none of our code. */
  private static void assertOnlyTheTextChanged(String before, String after, String text) {
    Load load = new Load(LoadSettings.builder().build());
    Map<?, ?> old = (Map<?, ?>) load.loadFromString(before);
    Map<?, ?> now = (Map<?, ?>) load.loadFromString(after);
    assertThat(((Map<?, ?>) now.get("releasenote")).remove("text")).as(after).isEqualTo(text);
    ((Map<?, ?>) old.get("releasenote")).remove("text");
    assertThat(now).as(after).isEqualTo(old);
    for (String comment : List.of("# first", "# kept", "# last")) {
      assertThat(after.contains(comment)).as(after).isEqualTo(before.contains(comment));
    }
  }

  @Test
  void anyTextCanReplaceAnyOtherInAnyQuoting() {
    for (int seed = 0; seed < Integer.getInteger("seeds", 1500); seed++) {
      Random random = new Random(seed);
      String source = someMap(random);
      String text = awkward(random, 8) + "x" + awkward(random, 3);
      MapFile saved = MapEdits.withText(MapFile.parse("map.yaml", source), 0, text);

      assertThat(saved).as("seed %d", seed).isNotNull();
      assertOnlyTheTextChanged(source, saved.source(), text);
      assertThat(MapEdits.withText(saved, 0, text).source()).isEqualTo(saved.source());
    }
  }

  @Test
  void anEditOfTheProseChangesJustThat() {
    for (int seed = 0; seed < Integer.getInteger("seeds", 1500); seed++) {
      Random random = new Random(seed);
      String source = someMap(random);
      MapText text = textOf(source);
      int leak = text.value().indexOf("leak");
      if (leak >= 0) {
        assertThat(text.locate(new Span(leak, leak + 4)).of(source)).isEqualTo("leak");
        List<Edit> edits =
            List.of(
                Edit.insert(0, awkward(random, 2)),
                new Edit(new Span(leak, leak + random.nextInt(5)), awkward(random, 2)));
        assertOnlyTheTextChanged(
            source, Edits.apply(source, text.write(edits)), Edits.apply(text.value(), edits));
      }
    }
  }

  @Test
  void keepsTheQuotingAndTheFoldingWhereTheyFit() {
    String source =
        """
        releasenote:
          text: 'Fixed the
            proxy leak.'
        """;
    assertThat(Edits.apply(source, textOf(source).changeTo("Fixed the proxy's leak.")))
        .isEqualTo(source.replace("proxy", "proxy''s"));
  }

  @Test
  void addsTheTextToAnyShapeOfMap() {
    for (String source :
        List.of(
            "pr: 7",
            "pr: 7\nreleasenote: {}\n",
            "{pr: 7, releasenote: {sigs: [node]}}",
            "pr: 7\nreleasenote: # kept\npr_body: |\n  Body\n",
            "\uFEFFpr: 7\npr_body: |\n  Body",
            "pr: 6\n---\npr: 7\nreleasenote:\n    sigs:\n    - node\n")) {
      MapFile file = MapFile.parse("map.yaml", source);
      int last = file.maps().size() - 1;
      MapFile saved = MapEdits.withText(file, last, "New: one\ntwo.");
      assertThat(saved).as(source).isNotNull();
      assertThat(saved.maps().get(last).get(MapKey.TEXT).value()).isEqualTo("New: one\ntwo.");
      assertThat(saved.source().chars().boxed().toList())
          .containsSubsequence(source.chars().boxed().toList());
    }
  }

  @Test
  void leavesATextThatOtherKeysShare() {
    String source =
        """
        pr_body: &body Fixed a leak.
        releasenote:
          text: *body
        """;
    assertThat(MapEdits.withText(MapFile.parse("map.yaml", source), 0, "Other.")).isNull();
  }

  @Test
  void changesAListAndKeepsItsComments() {
    String source =
        """
        releasenote:
          sigs:
          - apps # asked for
          - auth
          - cli # unsure
          - node
        """;
    MapFile file = MapFile.parse("map.yaml", source);
    assertThat(MapEdits.withLabels(file, 0, MapKey.SIGS, List.of("apps", "storage")).source())
        .isEqualTo(
            """
            releasenote:
              sigs:
              - apps # asked for
              - storage
              # unsure
            """);
    assertThat(MapEdits.withLabels(file, 0, MapKey.SIGS, List.of())).isNotNull();
  }
}
