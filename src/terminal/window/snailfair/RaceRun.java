package snailfair;

import java.awt.Window;
import java.util.List;

/** Presses Start, and watches one race to its end. */
final class RaceRun {
  /** The brief's race takes about 2,100 ticks, and a program may be sampled twice in each. */
  private static final int MOST_MOVES = 9000;
  /** On each mountain. Even a short race gets this far. */
  private static final List<Integer> PICTURES_AT = List.of(200, 750);
  /** This many looks with no movement are the end. They are counted, and not timed, since the machine may be busy. */
  private static final int STILL_ROUNDS = Plan.SPEED > 1 ? 40 : 250;
  /** With no fast clock, a race that cannot be hurried is watched for only so long. */
  private static final int MOST_REAL_ROUNDS = 9000;

  private final Sampler sampler;
  private final boolean takesPictures = Plan.text("PICTURES").equals("true");
  private int pictures;

  RaceRun(Sampler sampler) {
    this.sampler = sampler;
  }

  void run() throws InterruptedException {
    picture(pictures++);
    sampler.paintsWhole = Plan.SPEED == 1;
    if (!Plan.text("HELD").isEmpty()) {
      sampler.onMove = new Handicapper();
    }
    int before = sampler.moves();
    Plan.pause(30);
    // A second press of Start could set a second thread going.
    if (sampler.moves() < before + 3) {
      Buttons.press("start", Buttons.start());
    }
    // A dialog may hold up the race, as well as announce its winner.
    for (int dialogs = 0; dialogs < 20; dialogs++) {
      if (!watchUntilStill()) {
        return;
      }
      sampler.sample();
      Report.line("still");
      showWhole();
      picture(PICTURES_AT.size() + 1);
      Texts.report();
      if (!Screen.closeDialogs()) {
        return;
      }
      sampler.paintsWhole = Plan.SPEED == 1;
    }
  }

  /** Gives false if the race was still going at a limit. */
  private boolean watchUntilStill() throws InterruptedException {
    for (int round = 0, still = 0; still < STILL_ROUNDS; round++) {
      int before = sampler.moves();
      Plan.pause(15);
      Screen.catchUp();
      sampler.findRoots();
      still = sampler.moves() == before ? still + 1 : 0;
      if (before > MOST_MOVES || (Plan.SPEED == 1 && round > MOST_REAL_ROUNDS)) {
        return false;
      }
      if (Plan.SPEED == 1 && round % 50 == 0) {
        sampler.timers().forEach(timer -> timer.setDelay(1));
      }
      if (takesPictures && pictures <= PICTURES_AT.size() && before > PICTURES_AT.get(pictures - 1)) {
        sampler.paintsWhole = true;
        Plan.pause(20);
        Screen.catchUp();
        sampler.paintsWhole = false;
        picture(pictures++);
      }
    }
    return true;
  }

  private void showWhole() throws InterruptedException {
    sampler.paintsWhole = true;
    for (Window window : Window.getWindows()) {
      window.repaint();
    }
    Screen.catchUp();
  }

  private void picture(int number) throws InterruptedException {
    if (takesPictures) {
      Screen.catchUp();
      Screen.picture(number);
    }
  }
}
