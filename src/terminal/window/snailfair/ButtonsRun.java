package snailfair;

/** A few seconds on the real clock: before Start, after Start, and after Stop. The samples show the pace too. */
final class ButtonsRun {
  private static final int LEAST_MOVES = 4;

  private final Sampler sampler;

  ButtonsRun(Sampler sampler) {
    this.sampler = sampler;
  }

  void run() throws InterruptedException {
    watch(1500);
    int before = sampler.moves();
    Buttons.press("start", Buttons.start());
    int seconds = 0;
    for (; seconds < 4 || (seconds < 8 && sampler.moves() < before + LEAST_MOVES); seconds++) {
      watch(1000);
    }
    Buttons.press("stop", Buttons.stop());
    // A slow race needs longer to show that it has not stopped.
    watch(750 * seconds);
  }

  private void watch(int milliseconds) throws InterruptedException {
    long end = System.nanoTime() + 1_000_000L * milliseconds;
    while (System.nanoTime() < end) {
      Plan.pause(25);
      Screen.closeDialogs();
      sampler.findRoots();
      sampler.sample();
    }
  }
}
