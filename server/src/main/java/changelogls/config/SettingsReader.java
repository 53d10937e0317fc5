package changelogls.config;

import changelogls.prose.Spelling;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lays settings written in JSON over others, and notes each mistake with its place. */
public final class SettingsReader {
  /** The settings that a project's file may hold. */
  public static final List<String> KEYS =
      List.of("$schema", "rules", "include", "exclude", "repository", "sigs", "fixOnSave", "git");

  private static final Pattern PLACE = Pattern.compile("line (\\d+) column (\\d+)");

  /** The settings that result, and what was wrong on the way. */
  public record ReadSettings(Settings settings, List<Mistake> mistakes) {}

  private final JsonReader json;
  private final Path base;
  private final Collection<String> ruleNames;
  private final boolean ownFile;
  private final List<Mistake> mistakes = new ArrayList<>();

  private final Map<String, Severity> rules;
  private final List<Glob> include;
  private final List<Glob> exclude;
  private @Nullable String repository;
  private @Nullable Path sigs;
  private FixOnSave fixOnSave;
  private boolean git;

  private SettingsReader(
      String source, Path base, Settings under, Collection<String> ruleNames, boolean ownFile) {
    this.json = new JsonReader(new StringReader(source));
    this.json.setStrictness(Strictness.STRICT);
    this.base = base;
    this.ruleNames = ruleNames;
    this.ownFile = ownFile;
    this.rules = new HashMap<>(under.rules());
    this.include = new ArrayList<>(under.include());
    this.exclude = new ArrayList<>(under.exclude());
    this.repository = under.repository();
    this.sigs = under.sigs();
    this.fixOnSave = under.fixOnSave();
    this.git = under.git();
  }

  /** Reads a {@code .changelog-ls.json} in the folder {@code base}. */
  public static ReadSettings ofFile(
      String source, Path base, Settings under, Collection<String> ruleNames) {
    // A file that has only just been made is empty, and sets nothing.
    String json = source.replace('\uFEFF', ' ').isBlank() ? "{}" : source;
    return new SettingsReader(json, base, under, ruleNames, true).read(under);
  }

  /** Reads an editor's settings, which also hold keys for the client, and nulls for unset ones. */
  public static ReadSettings ofEditor(String source, Path base, Collection<String> ruleNames) {
    return new SettingsReader(source, base, Settings.DEFAULTS, ruleNames, false)
        .read(Settings.DEFAULTS);
  }

  private ReadSettings read(Settings under) {
    try {
      readObject(this::readSetting);
      // Fails if anything follows the object.
      var unused = json.peek();
    } catch (IOException | JsonParseException | IllegalStateException e) {
      mistakes.add(
          here(
              1,
              "This is not valid JSON: settings are one object, with no comments or trailing commas."));
    }
    boolean mistaken = under.mistaken() || !mistakes.isEmpty();
    return new ReadSettings(
        new Settings(
            Map.copyOf(rules), include, exclude, repository, sigs, fixOnSave, git, mistaken),
        mistakes);
  }

  /** Reads one member's value; throws {@link IllegalArgumentException} to say what is wrong. */
  private interface MemberReader {
    void read(String key) throws IOException;
  }

  private void readObject(MemberReader member) throws IOException {
    Set<String> seen = new HashSet<>();
    json.beginObject();
    while (json.hasNext()) {
      String key = json.nextName();
      Mistake place = here(key.length() + 2, "");
      Consumer<String> report =
          message ->
              mistakes.add(new Mistake(place.line(), place.column(), place.length(), message));
      if (!seen.add(key)) {
        report.accept("\"" + key + "\" is set twice. Keep one of them.");
      }
      try {
        member.read(key);
      } catch (IllegalArgumentException e) {
        report.accept(
            "\"" + key + "\" " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
      }
    }
    json.endObject();
  }

  private void readSetting(String key) throws IOException {
    if (key.equals("rules") && json.peek() == JsonToken.BEGIN_OBJECT) {
      readObject(this::readRule);
      return;
    }
    JsonElement value = JsonParser.parseReader(json);
    if (!ownFile && (!KEYS.contains(key) || isUnset(value))) {
      return;
    }
    switch (key) {
      case "$schema" -> string(value);
      case "rules" ->
          throw new IllegalArgumentException("must be an object of rule names and severities.");
      case "include" -> include.addAll(globs(value));
      case "exclude" -> exclude.addAll(globs(value));
      case "repository" -> repository = repository(string(value));
      case "sigs" -> sigs = existingFile(string(value));
      case "fixOnSave" -> fixOnSave = choice(value, FixOnSave.values());
      // A repository may keep git away from itself, but not overrule a user who turned it off.
      case "git" -> git &= flag(value);
      default -> throw unknown("setting", key, KEYS);
    }
  }

  private void readRule(String name) {
    JsonElement value = JsonParser.parseReader(json);
    if (!ruleNames.contains(name)) {
      throw unknown("rule", name, ruleNames);
    }
    rules.put(name, choice(value, Severity.values()));
  }

  /** Lua has no empty object, so an editor may send an empty array for one. */
  private static boolean isUnset(JsonElement value) {
    return value.isJsonNull()
        || (value instanceof JsonArray array && array.isEmpty())
        || (value.isJsonPrimitive() && value.getAsString().isEmpty());
  }

  private List<Glob> globs(JsonElement value) {
    if (!(value instanceof JsonArray patterns)) {
      throw new IllegalArgumentException("must be an array of globs, such as [\"docs/*.md\"].");
    }
    List<Glob> globs = new ArrayList<>();
    for (JsonElement element : patterns) {
      String pattern = string(element);
      try {
        globs.add(new Glob(base, pattern));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "holds " + element + ", which is not a valid glob: " + e.getMessage(), e);
      }
    }
    return globs;
  }

  private Path existingFile(String name) {
    Path file = base.resolve(name).normalize();
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("names a file that does not exist: " + file);
    }
    return file;
  }

  private static String repository(String name) {
    if (!name.matches("(https?://[\\w.:-]+/)?[\\w.-]+/[\\w./-]+")) {
      throw new IllegalArgumentException("must be owner/name, or the repository's https URL.");
    }
    return name;
  }

  private static String string(JsonElement value) {
    if (!value.isJsonPrimitive() || !value.getAsJsonPrimitive().isString()) {
      throw new IllegalArgumentException("takes text in double quotes.");
    }
    return value.getAsString();
  }

  private static boolean flag(JsonElement value) {
    if (!value.isJsonPrimitive() || !value.getAsJsonPrimitive().isBoolean()) {
      throw new IllegalArgumentException("must be true or false.");
    }
    return value.getAsBoolean();
  }

  private static <T extends Enum<T>> T choice(JsonElement value, T[] choices) {
    List<String> names =
        Arrays.stream(choices).map(c -> '"' + c.name().toLowerCase(Locale.ROOT) + '"').toList();
    int index = names.indexOf(value.toString());
    if (index < 0) {
      throw new IllegalArgumentException("must be one of " + String.join(", ", names) + ".");
    }
    return choices[index];
  }

  private static IllegalArgumentException unknown(
      String what, String name, Collection<String> known) {
    List<String> near = Spelling.nearest(name, known);
    return new IllegalArgumentException(
        "is not a known "
            + what
            + "."
            + (near.isEmpty() ? "" : " Did you mean \"" + near.get(0) + "\"?"));
  }

  /** The {@code length} characters just read. Gson tells its place only in its description. */
  private Mistake here(int length, String message) {
    Matcher place = PLACE.matcher(json.toString());
    return place.find()
        ? new Mistake(
            Integer.parseInt(place.group(1)) - 1,
            Math.max(0, Integer.parseInt(place.group(2)) - 1 - length),
            length,
            message)
        : new Mistake(0, 0, length, message);
  }
}
