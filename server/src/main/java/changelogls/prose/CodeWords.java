package changelogls.prose;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells by its shape whether a word is code. */
public final class CodeWords {
  /** The shapes that only code has. The first that fits a word names it. */
  public enum Shape {
    FLAG("a flag", "--[a-z][\\w.*-]*+(?:=[^\\s`]*+)?"),
    API_VERSION("an API version", "v\\d++(?:alpha|beta)\\d++"),
    VERSION(
        "a version",
        "(?:v|\\d++\\.)\\d++\\.\\d++(?:(?<=v\\d{1,3}\\.\\d{1,3})\\.\\d++)?(?:-(?:alpha|beta|rc|\\d)[\\w.]*+)?"),
    /** Such as {@code k8s.io/api}, {@code apps/v1} and {@code /healthz}. */
    PATH(
        "a path",
        "[\\w.-]*\\b(?:k8s|kubernetes)\\.io\\b[\\w./:-]*+|[a-z.]++/v\\d\\w*+(?:/\\w++)?"
            + "|(?:~|\\.)?/[a-z.][\\w./-]++"),
    /** Such as {@code .spec.replicas} and {@code status.podIP}. */
    FIELD(
        "a field", "\\.?(?:[A-Za-z]++\\.)?(?:spec|status|metadata|Spec|Status)\\.[A-Za-z][\\w.]*+"),
    CALL("a function", "[A-Za-z][\\w.]*+\\(\\)"),
    SNAKE_CASE("an identifier", "(?=[A-Za-z0-9]++_[A-Za-z0-9])[A-Za-z]\\w*+(?:=\\w++)?"),
    /** One small letter before the capital makes a product's name, as in "gRPC" and "vSphere". */
    LOWER_CAMEL_CASE(
        "an identifier", "\\.?(?:[A-Za-z]{2,}+\\.){0,4}[a-z]{2}[a-z0-9]*+[A-Z][\\w.]*+(?:=\\w++)?"),
    /** The longest API kinds, such as ValidatingAdmissionPolicyBinding, have four words. */
    LONG_CAMEL_CASE("an identifier", "(?:[A-Z]++[a-z0-9]++){5,}+[A-Z]*+");

    private final String description;
    private final Pattern pattern;

    Shape(String description, String pattern) {
      this.description = description;
      this.pattern = Pattern.compile(pattern);
    }

    /** In words that follow "is". */
    public String description() {
      return description;
    }
  }

  /** It has two words of letters, unlike "IPv6", "APIs" and "QoS". */
  private static final Pattern UPPER_CAMEL_CASE =
      Pattern.compile("(?=.*[a-z]{2})(?=.*[a-z0-9][A-Z]|[A-Z]{3,}[a-z]{2})[A-Z][A-Za-z0-9]++");

  /** Names that look like code, and that reviewers of release notes leave as plain words. */
  private static final Set<String> ORDINARY_NAMES =
      Set.of(
          "AppArmor",
          "CoreDNS",
          "GitHub",
          "GitLab",
          "OpenAPI",
          "OpenStack",
          "OpenTelemetry",
          "PowerShell",
          "SELinux",
          "VMware",
          "WebSocket",
          "WebSockets",
          "initContainer",
          "initContainers",
          "macOS");

  private CodeWords() {}

  public static @Nullable Shape shapeOf(String word) {
    if (isPlain(word) || ORDINARY_NAMES.contains(word)) {
      return null;
    }
    for (Shape shape : Shape.values()) {
      if (shape.pattern.matcher(word).matches()) {
        return shape;
      }
    }
    return null;
  }

  /** Such a word may be code, but the kinds of the Kubernetes API are written so in plain text. */
  public static boolean isUpperCamelCase(String word) {
    return !isPlain(word)
        && UPPER_CAMEL_CASE.matcher(word).matches()
        && !ORDINARY_NAMES.contains(word);
  }

  /** Nearly every word has only small letters after its first, and needs no pattern. */
  private static boolean isPlain(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if ((c < 'a' || c > 'z') && (i > 0 || c < 'A' || c > 'Z')) {
        return false;
      }
    }
    return true;
  }
}
