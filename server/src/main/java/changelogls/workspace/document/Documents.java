package changelogls.workspace.document;

import changelogls.text.Text;
import changelogls.workspace.Drafts;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The open documents, in the order of their opening. */
public final class Documents {
  private final Map<String, Document> byKey = new LinkedHashMap<>();

  public synchronized void add(Document document) {
    byKey.put(document.location.key(), document);
  }

  public synchronized @Nullable Document remove(String uri) {
    return byKey.remove(DocumentLocation.of(uri).key());
  }

  public synchronized @Nullable Document find(String uri) {
    return byKey.get(DocumentLocation.of(uri).key());
  }

  public synchronized List<Document> all() {
    return List.copyOf(byKey.values());
  }

  /** Without those that have no path. They are copies, such as the old side of a diff. */
  public Map<Document, Snapshot> changelogFiles() {
    Map<Document, Snapshot> open = new LinkedHashMap<>();
    for (Document document : all()) {
      if (document.current() instanceof Snapshot snapshot && document.location.path() != null) {
        open.put(document, snapshot);
      }
    }
    return open;
  }

  /** The editor's text of each open file, saved or not. */
  public Map<Path, Text> texts() {
    Map<Path, Text> texts = new LinkedHashMap<>();
    for (Document document : all()) {
      Drafts.OpenFile open = document.asOpenFile();
      if (open != null && document.location.path() != null) {
        texts.put(document.location.path(), open.text());
      }
    }
    return texts;
  }

  public Set<Path> paths() {
    Set<Path> paths = new HashSet<>();
    for (Document document : all()) {
      if (document.location.path() != null) {
        paths.add(document.location.path());
      }
    }
    return paths;
  }
}
