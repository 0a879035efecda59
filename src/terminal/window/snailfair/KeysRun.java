package snailfair;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** Tries keys until one starts the race, and then until one stops it. */
final class KeysRun {
  /** The likeliest come first, and those that may quit come last. */
  private static final String USUAL =
      "S P T G SPACE ENTER A B C D F H I J K L M N O U V W Y Z 1 2 0 UP DOWN LEFT RIGHT"
          + " F1 F2 F3 F4 F5 F6 F7 F8 F9 F11 F12 R X E ESCAPE Q";

  private final Sampler sampler;

  KeysRun(Sampler sampler) {
    this.sampler = sampler;
  }

  void run() throws InterruptedException {
    for (int round = 0; round < 40 && focused() == null; round++) {
      Screen.frame().requestFocus();
      Plan.pause(50);
    }
    List<KeyStroke> keys = declared();
    boolean listens = Screen.components().stream().flatMap(each -> Stream.of(each.getKeyListeners()))
        .anyMatch(listener -> Roots.isStudents(listener.getClass()));
    if (focused() == null || hasStarted()) {
      return;
    }
    Report.line("keyboard", "" + (listens || !keys.isEmpty()));
    for (String modifier : List.of("", "ctrl ", "alt ")) {
      for (String name : USUAL.split(" ")) {
        // Space presses whichever button has the focus, and is nobody's shortcut.
        if (!name.equals("SPACE") || !(focused() instanceof AbstractButton)) {
          keys.add(KeyStroke.getKeyStroke(modifier + name));
        }
      }
    }
    if (search(keys, true)) {
      search(keys, false);
    }
  }

  private boolean search(List<KeyStroke> keys, boolean toStart) throws InterruptedException {
    for (KeyStroke key : keys) {
      type(key);
      if (toStart ? hasStarted() : hasStopped()) {
        Report.line("key", toStart ? "start" : "stop", key.toString().replaceAll("pressed |released |typed ", ""));
        return true;
      }
    }
    return false;
  }

  /** A key that resets the race changes the fields too, but only once. */
  private boolean hasStarted() throws InterruptedException {
    return isMoving() && isMoving();
  }

  /** One more tick may come after Stop, so the first look does not count. */
  private boolean hasStopped() throws InterruptedException {
    isMoving();
    return !isMoving() && !isMoving() && !isMoving();
  }

  /** Watches for a little over two ticks. */
  private boolean isMoving() throws InterruptedException {
    Screen.closeDialogs();
    int before = sampler.moves();
    for (int round = 0; round < 2 && sampler.moves() == before; round++) {
      Thread.sleep(600);
      Screen.catchUp();
      sampler.findRoots();
      sampler.sample();
    }
    return sampler.moves() > before;
  }

  /** The keys that the program has given to Swing: mnemonics, accelerators and bindings. */
  private static List<KeyStroke> declared() {
    List<KeyStroke> keys = new ArrayList<>();
    List<Component> components = Screen.components();
    for (int at = 0; at < components.size(); at++) {
      Component each = components.get(at);
      if (each instanceof JMenu) {
        components.addAll(List.of(((JMenu) each).getMenuComponents()));
      } else if (each instanceof JMenuItem && ((JMenuItem) each).getAccelerator() != null) {
        keys.add(((JMenuItem) each).getAccelerator());
      } else if (each instanceof AbstractButton && ((AbstractButton) each).getMnemonic() != 0) {
        keys.add(KeyStroke.getKeyStroke(((AbstractButton) each).getMnemonic(), KeyEvent.ALT_DOWN_MASK));
      }
      for (int when = 0; when <= JComponent.WHEN_IN_FOCUSED_WINDOW && each instanceof JComponent; when++) {
        KeyStroke[] bound = ((JComponent) each).getInputMap(when).keys();
        keys.addAll(bound == null ? List.of() : List.of(bound));
      }
    }
    return keys;
  }

  private static Component focused() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
  }

  /** Sends what a real key does, to whatever has the focus. */
  private static void type(KeyStroke key) {
    Component target = focused() == null ? Screen.frame() : focused();
    int code = key.getKeyCode() == 0 ? KeyEvent.getExtendedKeyCodeForChar(key.getKeyChar()) : key.getKeyCode();
    char letter = key.getKeyCode() == 0 ? key.getKeyChar() : letterOf(code);
    long now = System.currentTimeMillis();
    Buttons.post(new KeyEvent(target, KeyEvent.KEY_PRESSED, now, key.getModifiers(), code, letter));
    if (letter != KeyEvent.CHAR_UNDEFINED) {
      Buttons.post(new KeyEvent(target, KeyEvent.KEY_TYPED, now, key.getModifiers(), KeyEvent.VK_UNDEFINED, letter));
    }
    Buttons.post(new KeyEvent(target, KeyEvent.KEY_RELEASED, now, key.getModifiers(), code, letter));
  }

  private static char letterOf(int code) {
    boolean isLetter = Character.isLetterOrDigit(code) && code <= KeyEvent.VK_Z;
    return isLetter || Character.isWhitespace(code) ? Character.toLowerCase((char) code) : KeyEvent.CHAR_UNDEFINED;
  }
}
