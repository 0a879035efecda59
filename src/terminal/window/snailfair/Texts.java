package snailfair;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Label;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;

/** Reports the words that are on the screen, whether a component holds them or the program draws them. */
final class Texts {
  /** How PostScript has a string: its bytes in hexadecimal, its width and place, and then S. */
  private static final Pattern STRING = Pattern.compile("<([0-9a-fA-F]+)>[-\\d.\\sE]+S\\b");

  private Texts() {}

  static void report() {
    for (Component component : Screen.components()) {
      String text = component.isShowing() ? heldBy(component) : null;
      if (text != null) {
        text.replaceAll("<[^>]*>", " ").lines().forEach(line -> Report.line("said", line));
      }
      if (component.isShowing() && Roots.isStudents(component.getClass())) {
        reportDrawn(component);
      }
    }
  }

  private static String heldBy(Component component) {
    if (component instanceof JLabel) {
      return ((JLabel) component).getText();
    }
    if (component instanceof JTextComponent) {
      return ((JTextComponent) component).getText();
    }
    if (component instanceof Label) {
      return ((Label) component).getText();
    }
    if (component instanceof Dialog) {
      return ((Dialog) component).getTitle();
    }
    return component instanceof Frame ? ((Frame) component).getTitle() : null;
  }

  /** On the screen, drawn text is only pixels. Printed to PostScript in memory, it is still text. */
  private static void reportDrawn(Component component) {
    // Otherwise a page with a gradient in it is printed as one image.
    System.setProperty("sun.java2d.print.pipeline", "pdl");
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    try {
      PrinterJob job = PrinterJob.getPrinterJob();
      job.setPrintService(PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(page));
      job.setPrintable(
          (graphics, format, number) -> {
            if (number > 0) {
              return Printable.NO_SUCH_PAGE;
            }
            graphics.setClip(0, 0, component.getWidth(), component.getHeight());
            component.print(graphics);
            return Printable.PAGE_EXISTS;
          });
      job.print();
    } catch (PrinterException | RuntimeException unprintable) {
      return; // Then a person must read the picture.
    }
    Matcher strings = STRING.matcher(page.toString(StandardCharsets.ISO_8859_1));
    while (strings.find()) {
      StringBuilder text = new StringBuilder();
      for (int at = 0; at + 2 <= strings.group(1).length(); at += 2) {
        text.append((char) Integer.parseInt(strings.group(1).substring(at, at + 2), 16));
      }
      Report.line("said", text.toString());
    }
  }
}
