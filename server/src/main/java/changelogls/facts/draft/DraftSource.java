package changelogls.facts.draft;

import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.loading.FactSource;
import changelogls.maps.MapNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Gives a {@code release-notes-draft.md} the JSON and the maps beside it. */
public final class DraftSource implements FactSource {
  private record Folder(Path path, DraftReader reader) implements Watched {
    @Override
    public String stamp() {
      return reader.stamp(path);
    }
  }

  private final DraftReader reader;

  public DraftSource(DraftReader reader) {
    this.reader = reader;
  }

  @Override
  public String name() {
    return MapNames.JSON;
  }

  @Override
  public boolean appliesTo(FactRequest request) {
    return Draft.mayBeBeside(request.changelog())
        && Files.isRegularFile(request.changelog().resolveSibling(MapNames.JSON));
  }

  @Override
  public Watched watchedFor(FactRequest request) {
    return new Folder(folderOf(request), reader);
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress) throws IOException {
    try {
      return Facts.ofDraft(reader.read(folderOf(request), progress::working));
    } catch (IOException e) {
      // Fixes must not be made from notes that the file no longer holds.
      progress.publish(Facts.UNREADABLE_DRAFT);
      Path file = request.changelog().resolveSibling(MapNames.JSON);
      throw new IOException(file + " cannot be read as release notes. " + e.getMessage() + ".", e);
    }
  }

  private static Path folderOf(FactRequest request) {
    return Objects.requireNonNull(request.changelog().getParent());
  }
}
