package changelogls.cli;

/** The program's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    // Editors wait for the server to start, and loading the argument parser would add a third.
    if (ServeCommand.isPlain(args)) {
      ServeCommand.serve();
    } else {
      System.exit(RootCommand.run(Console.standard(), args));
    }
  }
}
