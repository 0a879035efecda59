package snailfair;

import java.awt.AWTEvent;
import java.awt.Button;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;

/** Finds Start and Stop, and presses them as a mouse does. */
final class Buttons {
  private static final Pattern START = Pattern.compile("(?i)\\b(start|go|begin|play|run)\\b");
  private static final Pattern STOP = Pattern.compile("(?i)\\b(stop|pause|halt)\\b");

  private Buttons() {}

  static Component start() {
    return find(START, 0);
  }

  static Component stop() {
    return find(STOP, 1);
  }

  /** By its label. Where no label is known, as in another language, it is the button at this place. It may be null. */
  private static Component find(Pattern words, int place) {
    List<Component> all =
        Screen.components().stream()
            .filter(each -> each.isShowing() && (each instanceof AbstractButton || each instanceof Button))
            .collect(Collectors.toList());
    for (Component button : all) {
      if (words.matcher(labelOf(button)).find()) {
        return button;
      }
    }
    return all.isEmpty() ? null : all.get(Math.min(place, all.size() - 1));
  }

  private static String labelOf(Component button) {
    return "" + (button instanceof Button ? ((Button) button).getLabel() : ((AbstractButton) button).getText());
  }

  /** The report says whether the label made it sure which button this is. */
  static void press(String role, Component button) {
    if (button == null) {
      return;
    }
    boolean isSure = (role.equals("start") ? START : STOP).matcher(labelOf(button)).find();
    Report.line("pressed", role, labelOf(button), "" + isSure, "" + System.identityHashCode(button));
    // A call to doClick would not reach a MouseListener.
    for (int kind : new int[] {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED}) {
      int held = kind == MouseEvent.MOUSE_PRESSED ? MouseEvent.BUTTON1_DOWN_MASK : 0;
      int x = button.getWidth() / 2;
      int y = button.getHeight() / 2;
      post(new MouseEvent(button, kind, System.currentTimeMillis(), held, x, y, 1, false, MouseEvent.BUTTON1));
    }
  }

  static void post(AWTEvent event) {
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }
}
