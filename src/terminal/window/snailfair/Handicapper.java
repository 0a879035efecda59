package snailfair;

import java.util.function.Consumer;

/**
 * Makes rare things happen, by putting racers back on the square where they began. First both are put
 * back many times, which shows what a slip does at the start. Then only one is, so that the other wins.
 */
final class Handicapper implements Consumer<Fields> {
  private static final int TICKS_A_START = 10;
  private static final int STARTS = 35;

  private final String[] starts = Plan.text("STARTS").split(",");
  private int moves;

  @Override
  public void accept(Fields fields) {
    if (++moves % TICKS_A_START != 0) {
      return;
    }
    boolean isBoth = moves <= STARTS * TICKS_A_START;
    for (int racer = 0; racer < Plan.RACERS.size(); racer++) {
      String name = Plan.RACERS.get(racer);
      Fields.Slot slot = fields.slots.get(name);
      if (slot != null && (isBoth || name.equals(Plan.text("HELD")))) {
        slot.set(Integer.valueOf(starts[racer]));
      }
    }
    if (isBoth) {
      Report.line("restart");
    }
  }
}
