package changelogls.facts.draft;

import changelogls.facts.Draft;
import changelogls.facts.FactRequest;
import changelogls.facts.FactSource;
import changelogls.facts.Facts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads {@code release-notes-draft.json} for the {@code release-notes-draft.md} beside it. */
public final class DraftSource implements FactSource {
  private static final String JSON = "release-notes-draft.json";

  private record Parsed(FileTime modified, long size, Facts facts) {}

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
  public Facts load(FactRequest request, Facts known, Progress progress) throws IOException {
    Path file = request.changelog().resolveSibling(JSON);
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      Parsed last = parsed.get(file);
      if (last == null
          || last.size != now.size()
          || !last.modified.equals(now.lastModifiedTime())) {
        progress.working();
        last = new Parsed(now.lastModifiedTime(), now.size(), Facts.ofDraft(DraftJson.read(file)));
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
