package snailfair;

import java.awt.Component;
import java.awt.event.ActionListener;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where the search for a student's fields starts: their components, classes, listeners and threads. */
final class Roots {
  private static final List<Class<?>> CLASSES = compiledClasses();

  /** It only grows, so that a field keeps its name for the whole run. */
  private final Map<String, Object> roots = new LinkedHashMap<>();

  static boolean isStudents(Class<?> type) {
    return type != null
        && type.getClassLoader() == Roots.class.getClassLoader()
        && !type.getName().startsWith("snailfair.");
  }

  Map<String, Object> find() {
    List<Component> components = Screen.components();
    components.forEach(this::add);
    CLASSES.forEach(type -> roots.putIfAbsent("static " + nameOf(type), type));
    for (Component component : components) {
      Stream.of(component.getListeners(ActionListener.class)).forEach(this::add);
    }
    Thread[] threads = new Thread[100];
    Stream.of(threads).limit(Thread.enumerate(threads)).forEach(this::add);
    return new LinkedHashMap<>(roots);
  }

  private void add(Object object) {
    if (!isStudents(object.getClass()) || roots.values().stream().anyMatch(each -> each == object)) {
      return;
    }
    String name = nameOf(object.getClass());
    for (int nth = 2; roots.containsKey(name); nth++) {
      name = nameOf(object.getClass()) + nth;
    }
    roots.put(name, object);
  }

  /** Without its package, or the address that ends a lambda's name. */
  private static String nameOf(Class<?> type) {
    return type.getName().replaceAll("\\$\\$Lambda.*", "Listener").replaceAll(".*\\.", "");
  }

  private static List<Class<?>> compiledClasses() {
    List<Class<?>> classes = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(""))) {
      for (Path file : (Iterable<Path>) files.sorted()::iterator) {
        String name = file.toString().replace(File.separatorChar, '.');
        if (name.endsWith(".class")) {
          classes.add(Class.forName(name.replaceAll("\\.class$", ""), false, Roots.class.getClassLoader()));
        }
      }
    } catch (IOException | ClassNotFoundException unlisted) {
      unlisted.printStackTrace();
    }
    classes.removeIf(type -> !isStudents(type));
    return classes;
  }
}
