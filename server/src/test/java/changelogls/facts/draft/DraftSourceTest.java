package changelogls.facts.draft;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.facts.Author;
import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.PrId;
import changelogls.facts.loading.FactsLoader;
import changelogls.facts.loading.FactsWatch;
import changelogls.model.reference.OwnRepository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftSourceTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final String NOTES =
      """
      {
        "12": {"text": "Added a lid.", "author": "ada", "sigs": ["node", "apps", "node"],
               "kinds": ["feature"], "action_required": true, "duplicate": true, "pr_number": 12,
               "pr_url": "https://github.com/Acme/widget/pull/12"},
        "1": {"text": "Mistyped key.", "pr_number": 13, "sigs": null, "do_not_publish": true}
      }
      """;

  @TempDir Path folder;
  private final FactsWatch watch = new FactsLoader(new DraftReader(Map::of)).watch(facts -> {});

  @AfterEach
  void close() {
    watch.close();
  }

  private FactsLoader.Result load(String markdown) throws Exception {
    watch.update(
        new FactRequest(
            folder.resolve(markdown),
            OwnRepository.UNKNOWN,
            List.of(),
            List.of(),
            new FactRequest.Options(true, null, null)));
    watch.refresh();
    return watch.await(PATIENCE);
  }

  private FactsLoader.Result loadWith(String json) throws Exception {
    Files.writeString(folder.resolve("release-notes-draft.json"), json);
    return load("release-notes-draft.md");
  }

  @Test
  void readsNotes() throws Exception {
    Facts facts = loadWith("\uFEFF" + NOTES.replace("\n", "\r\n")).facts();
    PrId lid = new PrId("github.com/acme/widget", 12);

    assertThat(facts.draftNote(lid))
        .hasValue(
            new Draft.Note(
                12,
                "Added a lid.",
                "ada",
                List.of("apps", "node"),
                List.of("feature"),
                true,
                false,
                false,
                false,
                ""));
    assertThat(facts.pullRequest(lid).orElseThrow().author())
        .isEqualTo(new Author("ada", Author.Certainty.CERTAIN, null, false));
    assertThat(facts.draftNote(PrId.own(13)).orElseThrow().doNotPublish()).isTrue();
    assertThat(facts.draftNote(new PrId("github.com/acme/other", 12))).isEmpty();
    assertThat(facts.existence(PrId.own(1))).isEqualTo(Facts.Existence.UNKNOWN);
  }

  @Test
  void followsTheFile() throws Exception {
    Facts first = loadWith(NOTES).facts();
    assertThat(loadWith(NOTES).facts()).isSameAs(first);
    assertThat(
            loadWith(NOTES.replace("a lid", "two lids"))
                .facts()
                .draftNote(PrId.own(12))
                .map(Draft.Note::text))
        .hasValue("Added two lids.");
    Files.delete(folder.resolve("release-notes-draft.json"));
    assertThat(load("release-notes-draft.md").facts()).isSameAs(Facts.NONE);
  }

  @Test
  void otherChangelogsInTheFolderAreNotTheDraft() throws Exception {
    loadWith(NOTES);
    assertThat(load("CHANGELOG.md").facts()).isSameAs(Facts.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{\"12\": {\"text\": ", "[1]", "{\"a\": {}}", "{\"1\": null}", "{\"1\": {}}"})
  void aBrokenFileGivesOneFailureAndNoNotes(String json) throws Exception {
    loadWith(NOTES);
    FactsLoader.Result result = loadWith(json);
    assertThat(result.facts()).isEqualTo(Facts.UNREADABLE_DRAFT);
    assertThat(result.failures()).singleElement().asString().contains("cannot be read");
  }
}
