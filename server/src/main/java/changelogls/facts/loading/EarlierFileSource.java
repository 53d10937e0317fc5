package changelogls.facts.loading;

import changelogls.facts.EarlierFile;
import changelogls.facts.FactRequest;
import changelogls.facts.Facts;
import changelogls.facts.FileCache;
import changelogls.facts.Stamp;
import changelogls.model.Changelog;
import changelogls.model.Release;
import changelogls.model.release.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads CHANGELOG-6.2.md for a CHANGELOG-6.3.md that has only one release so far. */
public final class EarlierFileSource implements FactSource {
  private static final Pattern NAME =
      Pattern.compile("(\\D*+)(\\d{1,6})\\.(\\d{1,6})(\\.[A-Za-z]++)");

  /** Before 7.0 comes the highest 6.N, and no project has had more minor versions than this. */
  private static final int MAX_MINOR = 200;

  /** The largest file of a Kubernetes minor version has about a tenth of this. */
  private static final int MAX_BYTES = 8 << 20;

  private record Neighbour(Path changelog) implements Watched {
    @Override
    public String stamp() {
      Path file = fileBefore(changelog);
      return file == null ? "" : file + " " + Stamp.of(file);
    }
  }

  private final FileCache<Facts> files = new FileCache<>();

  /** Whether a changelog is named for a minor version. */
  public static boolean mayApplyTo(Path changelog) {
    return NAME.matcher(String.valueOf(changelog.getFileName())).matches();
  }

  @Override
  public String name() {
    return "the changelog of the minor version before";
  }

  @Override
  public boolean appliesTo(FactRequest request) {
    return request.releases().size() == 1 && mayApplyTo(request.changelog());
  }

  @Override
  public Watched watchedFor(FactRequest request) {
    return new Neighbour(request.changelog());
  }

  @Override
  public Facts load(FactRequest request, Facts known, Progress progress) {
    Path file = fileBefore(request.changelog());
    Facts facts = file == null ? null : files.get(file, EarlierFileSource::read);
    return facts == null ? Facts.NONE : facts;
  }

  private static Facts read(Path file) {
    String name = String.valueOf(file.getFileName());
    try {
      String text = Files.size(file) > MAX_BYTES ? "" : Files.readString(file);
      for (Release release : Changelog.parse(text).published()) {
        Version version = release.version();
        if (version != null
            && !version.isPrerelease()
            && version.number(2) == 0
            && name.contains(version.line() + ".")) {
          return Facts.ofEarlierFile(new EarlierFile(name, release, version));
        }
      }
      return Facts.NONE;
    } catch (IOException e) {
      // That file's own check says why it cannot be read.
      return Facts.NONE;
    }
  }

  private static @Nullable Path fileBefore(Path changelog) {
    Matcher name = NAME.matcher(String.valueOf(changelog.getFileName()));
    if (!name.matches()) {
      return null;
    }
    int major = Integer.parseInt(name.group(2));
    int minor = Integer.parseInt(name.group(3));
    int highest = minor > 0 ? minor - 1 : MAX_MINOR;
    for (int before = highest; before >= (minor > 0 ? highest : 0); before--) {
      Path file =
          changelog.resolveSibling(
              name.group(1) + (minor > 0 ? major : major - 1) + "." + before + name.group(4));
      if (Files.isRegularFile(file)) {
        return file;
      }
    }
    return null;
  }
}
