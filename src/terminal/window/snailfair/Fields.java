package snailfair;

import java.awt.Point;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javax.swing.Timer;

/** The numbers in a student's own objects at one moment, by names such as "Race.hare.square". */
final class Fields {
  /** A longer array or list is a course or a picture, and not the racers. */
  private static final int MOST_ITEMS = 6;
  private static final int MOST_OBJECTS = 200;

  /** Where a value is kept: in a field of an object, or at an index of an array. */
  static final class Slot {
    final Number value;
    private final Object owner;
    private final Field field;
    private final int index;

    Slot(Number value, Object owner, Field field, int index) {
      this.value = value;
      this.owner = owner;
      this.field = field;
      this.index = index;
    }

    void set(Number next) {
      try {
        if (field == null) {
          Array.set(owner, index, next);
        } else {
          field.set(owner, next);
        }
      } catch (IllegalAccessException | RuntimeException unwritable) {
        // Then the race goes on as it was, which the samples show.
      }
    }
  }

  final Map<String, Slot> slots = new LinkedHashMap<>();
  final List<Timer> timers = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Queue<Map.Entry<String, Object>> waiting = new ArrayDeque<>();

  /** A root is an object, or a class for its static fields. Nearer objects are read first, so names are short. */
  Fields(Map<String, Object> roots) {
    roots.forEach((name, root) -> note(name, root, null, null, 0));
    for (int count = 0; count < MOST_OBJECTS && !waiting.isEmpty(); count++) {
      Map.Entry<String, Object> next = waiting.remove();
      open(next.getKey(), next.getValue());
    }
  }

  private void note(String name, Object value, Object owner, Field field, int index) {
    if (value instanceof Number) {
      slots.put(name, new Slot((Number) value, owner, field, index));
    } else if (value instanceof Timer) {
      timers.add((Timer) value);
    } else if (value != null && canOpen(value) && seen.add(value)) {
      waiting.add(Map.entry(name, value));
    }
  }

  private static boolean canOpen(Object value) {
    Class<?> type = value instanceof Class ? (Class<?>) value : value.getClass();
    return Roots.isStudents(type) || value.getClass().isArray() || value instanceof Point
        || value instanceof List || value instanceof Map;
  }

  private void open(String name, Object object) {
    if (object.getClass().isArray()) {
      int length = Array.getLength(object);
      for (int index = 0; index < length && length <= MOST_ITEMS; index++) {
        note(name + "[" + index + "]", Array.get(object, index), object, null, index);
      }
    } else if (object instanceof List) {
      open(name, ((List<?>) object).toArray());
    } else if (object instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) object;
      if (map.size() <= MOST_ITEMS) {
        map.forEach((key, value) -> note(name + "." + key, value, null, null, 0));
      }
    } else {
      boolean isStatic = object instanceof Class;
      for (Field field : DECLARED.get(isStatic ? (Class<?>) object : object.getClass())) {
        if (Modifier.isStatic(field.getModifiers()) == isStatic) {
          note(name + "." + field.getName(), valueOf(field, object), object, field, 0);
        }
      }
    }
  }

  private static Object valueOf(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException | LinkageError unreadable) {
      return null;
    }
  }

  /** Each class's fields are looked up once, since this runs at every tick. */
  private static final ClassValue<List<Field>> DECLARED =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> own = type; own == Point.class || Roots.isStudents(own); own = own.getSuperclass()) {
            for (Field field : own.getDeclaredFields()) {
              boolean isConstant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
              if (!isConstant && field.trySetAccessible()) {
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };
}
