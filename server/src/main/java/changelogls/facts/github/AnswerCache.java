package changelogls.facts.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One repository's answers, with a copy on disk that may be missing or broken at any time. */
final class AnswerCache {
  private static final Gson GSON = new Gson();

  private final Map<Integer, Answer> answers = new ConcurrentHashMap<>();
  private final @Nullable Path file;
  private boolean unsaved;

  AnswerCache(@Nullable Path folder, String repository) {
    String name = URLEncoder.encode(repository, UTF_8) + ".json";
    file = folder == null ? null : folder.resolve("github-1").resolve(name);
    if (file != null) {
      read(file).forEach(this::restore);
    }
  }

  private static Map<Integer, Answer> read(Path file) {
    try {
      Map<Integer, Answer> saved =
          GSON.fromJson(Files.readString(file), new TypeToken<Map<Integer, Answer>>() {});
      return saved == null ? Map.of() : saved;
    } catch (IOException | JsonParseException e) {
      return Map.of();
    }
  }

  /** Only settled answers are believed: the others may have changed, or depend on the token. */
  private void restore(@Nullable Integer number, @Nullable Answer answer) {
    Answer.Item item = answer == null ? null : answer.item();
    if (number != null && answer != null && item != null && item.wellFormed() && answer.settled()) {
      answers.put(number, answer);
    }
  }

  @Nullable Answer get(int number) {
    return answers.get(number);
  }

  synchronized void putAll(Map<Integer, Answer> fetched) {
    answers.putAll(fetched);
    unsaved |= fetched.values().stream().anyMatch(Answer::settled);
  }

  synchronized void save() {
    if (file == null || !unsaved) {
      return;
    }
    unsaved = false;
    Map<Integer, Answer> settled = new TreeMap<>(answers);
    settled.values().removeIf(answer -> !answer.settled());
    try {
      // A temporary file is readable by its owner alone, as a private repository's titles must be.
      Path temporary = Files.createTempFile(Files.createDirectories(file.getParent()), "", ".tmp");
      try {
        Files.writeString(temporary, GSON.toJson(settled));
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      // The answers stay in memory, and the next run asks for them again.
    }
  }
}
