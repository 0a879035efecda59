package snailfair;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a student's program, unchanged, and reports what it does. It judges nothing. */
public final class Probe {
  private Probe() {}

  /** The one argument is the class that has the student's main. */
  public static void main(String[] args) throws InterruptedException {
    Report.takeOverOutput();
    Thread main = new Thread(() -> runMain(args[0]), "student's main");
    main.start();
    if (Screen.awaitWindow(main)) {
      Sampler sampler = Sampler.install();
      // A program may exit as soon as its race is won.
      Runtime.getRuntime().addShutdownHook(new Thread(sampler::sample));
      switch (Plan.text("RUN")) {
        case "race":
          new RaceRun(sampler).run();
          break;
        case "buttons":
          new ButtonsRun(sampler).run();
          break;
        default:
          new KeysRun(sampler).run();
      }
    }
    Report.line("done");
    Runtime.getRuntime().halt(0);
  }

  private static void runMain(String name) {
    try {
      Method main = Class.forName(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException thrown) {
      thrown.getCause().printStackTrace();
    } catch (ReflectiveOperationException missing) {
      missing.printStackTrace();
    }
  }
}
