package changelogls.facts.draft;

import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.FactSource;
import changelogls.facts.Facts;
import changelogls.facts.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads {@code release-notes-draft.json} for the {@code release-notes-draft.md} beside it. */
public final class DraftSource implements FactSource {
  private static final String JSON = "release-notes-draft.json";

  private record Parsed(String stamp, Facts facts) {}

  private record JsonFile(Path file) implements Watched {
    @Override
    public String stamp() {
      return String.valueOf(Stamp.of(file));
    }
  }

  private final Map<Path, Parsed> parsed = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return JSON;
  }

  @Override
  public boolean appliesTo(FactRequest request) {
    return Draft.mayBeBeside(request.changelog())
        && Files.isRegularFile(request.changelog().resolveSibling(JSON));
  }

  @Override
  public Watched watchedFor(FactRequest request) {
    return new JsonFile(request.changelog().resolveSibling(JSON));
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress) throws IOException {
    Path file = request.changelog().resolveSibling(JSON);
    try {
      String stamp = new JsonFile(file).stamp();
      Parsed last = parsed.get(file);
      if (last == null || !last.stamp.equals(stamp)) {
        progress.working();
        last = new Parsed(stamp, Facts.ofDraft(DraftJson.read(file)));
        parsed.put(file, last);
      }
      return last.facts;
    } catch (IOException e) {
      // Fixes must not be made from notes that the file no longer holds.
      progress.publish(Facts.UNREADABLE_DRAFT);
      throw new IOException(file + " cannot be read as release notes. " + e.getMessage() + ".", e);
    }
  }
}
