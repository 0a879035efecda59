package snailfair;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Robot;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/** The program's windows, and pictures of them. */
final class Screen {
  private static final int PICTURE_WIDTH = 560;

  private Screen() {}

  /** The largest frame that is showing, or null. */
  static Frame frame() {
    Frame largest = null;
    for (Frame frame : Frame.getFrames()) {
      if (frame.isShowing() && frame.isDisplayable() && (largest == null || frame.getWidth() > largest.getWidth())) {
        largest = frame;
      }
    }
    return largest;
  }

  /** Everything in the windows that are showing. */
  static List<Component> components() {
    List<Component> all = new ArrayList<>();
    for (Window window : Window.getWindows()) {
      if (window.isShowing()) {
        all.add(window);
      }
    }
    for (int at = 0; at < all.size(); at++) {
      if (all.get(at) instanceof Container) {
        all.addAll(List.of(((Container) all.get(at)).getComponents()));
      }
    }
    return all;
  }

  /** Waits for a frame, closing any welcome that stands before it. */
  static boolean awaitWindow(Thread main) throws InterruptedException {
    // A busy machine may take long to open one. The wait is shorter once main has ended and Swing is idle.
    // The frame must be seen for several rounds on end, since its main may still be building it.
    for (int round = 0, idle = 0, seen = 0; round < 1000 && idle < 60 && seen < 6; round++) {
      idle = catchUp() && !main.isAlive() ? idle + 1 : 0;
      seen = frame() == null ? 0 : seen + 1;
      Plan.pause(50);
      closeDialogs();
    }
    Report.line(frame() == null ? "no window" : "window");
    return frame() != null;
  }

  /** Waits until Swing has dealt with all that came before. A program that sleeps in Swing's own thread never lets it. */
  static boolean catchUp() throws InterruptedException {
    CountDownLatch reached = new CountDownLatch(1);
    EventQueue.invokeLater(reached::countDown);
    return reached.await(200L * Plan.SPEED, TimeUnit.MILLISECONDS);
  }

  /** Gives whether there was one. They are closed from Swing's thread, so never while they are opening. */
  static boolean closeDialogs() throws InterruptedException {
    catchUp();
    boolean wasAny = false;
    for (Window window : Window.getWindows()) {
      if (window instanceof Dialog && window.isShowing()) {
        EventQueue.invokeLater(window::dispose);
        wasAny = true;
      }
    }
    return wasAny;
  }

  /** Copies the screen, and so asks the program for no paint. A later picture of one number replaces an earlier. */
  static void picture(int number) {
    Frame frame = frame();
    if (frame == null || frame.getBounds().isEmpty()) {
      return;
    }
    try {
      BufferedImage whole = new Robot().createScreenCapture(frame.getBounds());
      int width = Math.min(PICTURE_WIDTH, whole.getWidth());
      int height = Math.max(1, whole.getHeight() * width / whole.getWidth());
      BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      Graphics2D graphics = small.createGraphics();
      graphics.drawImage(whole.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING), 0, 0, null);
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      ImageIO.write(small, "png", png);
      Report.line("picture", "" + number, Base64.getEncoder().encodeToString(png.toByteArray()));
    } catch (AWTException | IOException unavailable) {
      unavailable.printStackTrace();
    }
  }
}
