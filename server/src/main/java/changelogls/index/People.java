package changelogls.index;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The people that changelogs name, weighted so that recent and frequent ones come first. */
public final class People {
  /** One person's spelling in their newest entry, and their standing. */
  public static final class Person {
    public final String login;
    public int mentions;
    public double weight;

    Person(String login) {
      this.login = login;
    }
  }

  private final Map<String, Person> byLogin = new HashMap<>();

  public People(Collection<Summary> files) {
    for (Summary file : files) {
      for (int i = 0; i < file.releases.size(); i++) {
        double weight = 1 / Math.sqrt(1 + file.age(i));
        for (ReleaseSummary.Occurrence occurrence : file.releases.get(i).occurrences()) {
          if (occurrence.subject().category() == Subject.Category.PERSON) {
            String login = occurrence.subject().name();
            Person person =
                byLogin.computeIfAbsent(login.toLowerCase(Locale.ROOT), key -> new Person(login));
            person.mentions++;
            person.weight += weight;
          }
        }
      }
    }
  }

  /** By lower-case login. */
  public Map<String, Person> all() {
    return byLogin;
  }
}
