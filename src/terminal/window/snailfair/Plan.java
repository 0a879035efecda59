package snailfair;

import java.util.List;

/** What this run is to do. It comes in environment variables. */
final class Plan {
  /** How many times faster than real time the clock runs. */
  static final int SPEED = Integer.parseInt(text("SPEED"));
  /** The fields that hold the racers' squares, if those are known. */
  static final List<String> RACERS = text("RACERS").isEmpty() ? List.of() : List.of(text("RACERS").split(","));

  private Plan() {}

  static String text(String name) {
    return System.getenv().getOrDefault("SNAILFAIR_PROBE_" + name, "");
  }

  /** Waits in real time, however fast the clock is. */
  static void pause(int milliseconds) throws InterruptedException {
    Thread.sleep((long) milliseconds * SPEED);
  }
}
