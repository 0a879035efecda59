package snailfair;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.Timer;

/**
 * Reads the fields whenever the program asks to be painted. That is just after each tick, and in the
 * thread that made it, so no tick is missed however fast the clock is.
 */
final class Sampler extends RepaintManager {
  /** While this is false, each paint covers one pixel. The student's code still runs, and takes far less time. */
  volatile boolean paintsWhole = true;
  /** It is called after each sample in which a racer moved. */
  volatile Consumer<Fields> onMove = fields -> {};

  private final Roots finder = new Roots();
  private final Map<String, Number> latest = new HashMap<>();
  private volatile Map<String, Object> roots = Map.of();
  private volatile int moves;

  static Sampler install() {
    Sampler sampler = new Sampler();
    sampler.findRoots();
    sampler.sample();
    RepaintManager.setCurrentManager(sampler);
    // A program that is plain AWT does not go through Swing.
    Toolkit.getDefaultToolkit().addAWTEventListener(event -> sampler.sample(), AWTEvent.PAINT_EVENT_MASK);
    return sampler;
  }

  /** This takes Swing's lock, so it must not be called while sampling. */
  void findRoots() {
    roots = finder.find();
  }

  /** How many samples have differed from the one before: in the racers' fields if those are known, or else in any. */
  int moves() {
    return moves;
  }

  List<Timer> timers() {
    return new Fields(roots).timers;
  }

  @Override
  public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
    sample(!(component instanceof AbstractButton));
    super.addDirtyRegion(component, x, y, clipped(width), clipped(height));
  }

  @Override
  public void addDirtyRegion(Window window, int x, int y, int width, int height) {
    sample(true);
    super.addDirtyRegion(window, x, y, clipped(width), clipped(height));
  }

  private int clipped(int size) {
    return paintsWhole ? size : Math.min(size, 1);
  }

  Fields sample() {
    return sample(false);
  }

  /** Reports the fields that have changed. A request to paint is reported even if none has. */
  private synchronized Fields sample(boolean isRequest) {
    Fields fields = new Fields(roots);
    List<String> changes = new ArrayList<>();
    boolean hasMoved = isRequest && Plan.text("PAINTS").equals("true");
    for (Map.Entry<String, Fields.Slot> slot : fields.slots.entrySet()) {
      // A copy is kept, since a number such as an AtomicInteger changes where it is.
      Number value = slot.getValue().value.doubleValue();
      if (!value.equals(latest.put(slot.getKey(), value))) {
        changes.add(slot.getKey() + "=" + value);
        hasMoved |= Plan.RACERS.isEmpty() || Plan.RACERS.contains(slot.getKey());
      }
    }
    if (isRequest || !changes.isEmpty()) {
      Report.line("sample", changes.toArray(new String[0]));
    }
    if (hasMoved) {
      moves++;
      onMove.accept(fields);
    }
    return fields;
  }
}
