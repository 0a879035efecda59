package snailfair;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Prints what was seen, a line at a time: its kind, the time, and then its parts, with tabs between. */
final class Report {
  private static final PrintStream OUT = System.out;
  private static final long START = System.nanoTime();

  private Report() {}

  static synchronized void line(String kind, String... parts) {
    StringBuilder line = new StringBuilder(kind + "\t" + (System.nanoTime() - START) / 1_000_000);
    for (String part : parts) {
      line.append('\t').append(part.replace('\t', ' ').replace('\n', ' '));
    }
    OUT.println(line);
  }

  /** What the student's program prints becomes part of the report, since it may name the winner. */
  static void takeOverOutput() {
    ByteArrayOutputStream printed =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void flush() {
            String text = toString(StandardCharsets.UTF_8);
            if (text.endsWith("\n")) {
              reset();
              text.lines().forEach(each -> line("said", each));
            }
          }
        };
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
  }
}
