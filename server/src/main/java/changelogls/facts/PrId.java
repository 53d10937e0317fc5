package changelogls.facts;

/**
 * Names a pull request.
 *
 * @param repository lower-case {@code host/owner/name}, or {@link #OWN} for a number with no link
 */
public record PrId(String repository, int number) {
  /** Stands for the changelog's own repository, whichever that turns out to be. */
  public static final String OWN = "";

  public static PrId own(int number) {
    return new PrId(OWN, number);
  }

  /** Whether this is a number with no link, or one of the given repository. */
  public boolean belongsTo(String ownRepository) {
    return repository.equals(OWN) || repository.equals(ownRepository);
  }
}
