package changelogls.assist;

/** Why something that was asked for cannot be done, in words for the person who asked. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason);
  }
}
