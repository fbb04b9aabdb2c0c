/** Goes after a Java program to make it a lab (see lab.hpp), and so can have no imports. */
final class BokgiLab {
  private static final int LINES = 1 << 12, LONGEST = 512, DEEPEST = 6, ROOM = 1 << 18;
  private static final int[] stopsLeft = new int[LINES];
  private static final java.util.BitSet ran = new java.util.BitSet();
  private static final java.util.Map<Integer, String> values = new java.util.HashMap<>();
  private static final StringBuilder notes = new StringBuilder();
  private static final boolean watches;
  private static final long half;
  private static long statements;
  static final int edit;

  static {
    try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader(".orders"))) {
      String[] orders = file.readLine().split(" ");
      statements = Long.parseLong(orders[0]);
      half = statements / 2;
      edit = Integer.parseInt(orders[1]);
      watches = !orders[2].equals("0");
      for (int at = 3; at < orders.length; at++) stopsLeft[Integer.parseInt(orders[at]) % LINES] = Integer.parseInt(orders[2]);
    } catch (java.io.IOException missing) {
      throw new Error(missing);
    }
  }

  static boolean at(int line) {
    if (--statements == half) ran.clear();
    if (statements <= 0) {
      if (statements == 0) end(-1);
      System.exit(97);
    }
    if (line < 0) ran.set(-line);
    if (line <= 0 || line >= LINES) return false;
    boolean stops = stopsLeft[line]-- > 0;
    if (stops) stop(line);
    ran.set(line);
    return stops && stopsLeft[0] > 0;
  }

  static void note(int id, String name, Object value) {
    StringBuilder written = new StringBuilder();
    write(value, written, 0);
    String text = written.toString();
    if (text.length() < ROOM && !text.equals(values.put(id, text))) {
      notes.append('=').append(id).append(' ').append(name).append(' ').append(text).append('\n');
    }
  }

  static void end(int line) {
    if (!watches || statements < 0 || (statements == 0 && line == 0)) return;
    stop(line);
    try (java.io.OutputStream file = new java.io.FileOutputStream(".notes")) {
      file.write(notes.toString().getBytes("UTF-8"));
    } catch (java.io.IOException refused) {
      throw new Error(refused);
    }
  }

  private static void stop(int line) {
    notes.append('@').append(line);
    for (int at = ran.nextSetBit(0); at >= 0; at = ran.nextSetBit(at + 1)) notes.append(' ').append(at);
    notes.append('\n');
    ran.clear();
  }

  private static void write(Object value, StringBuilder text, int depth) {
    if (value instanceof Number || value instanceof Boolean) {
      text.append(value).append(' ');
      return;
    }
    if (value instanceof Character || (value instanceof CharSequence && depth > 0)) {
      text.append('"').append(value.toString().replaceAll("[^0-9]", "_")).append("\" ");
      return;
    }
    if (value instanceof int[]) {
      int[] row = (int[]) value;
      int end = java.lang.Math.min(row.length, LONGEST);
      while (end > 0 && row[end - 1] == 0) end--;
      text.append('[');
      for (int at = 0; at < end; at++) text.append(row[at]).append(' ');
      text.append(']');
      return;
    }
    Iterable<?> parts = value == null || depth == DEEPEST || text.length() >= ROOM ? null : partsOf(value);
    if (parts == null) {
      text.append("_ ");
      return;
    }
    text.append('[');
    int left = LONGEST;
    for (Object part : parts) {
      if (left-- == 0) break;
      write(part, text, depth + 1);
    }
    text.append(']');
  }

  private static Iterable<?> partsOf(Object value) {
    if (value instanceof java.util.Collection) return (Iterable<?>) value;
    if (value instanceof java.util.Map) return ((java.util.Map<?, ?>) value).entrySet();
    if (value instanceof Object[]) return java.util.Arrays.asList((Object[]) value);
    java.util.List<Object> parts = new java.util.ArrayList<>();
    if (value instanceof java.util.Map.Entry) {
      parts.add(((java.util.Map.Entry<?, ?>) value).getKey());
      parts.add(((java.util.Map.Entry<?, ?>) value).getValue());
    } else if (value.getClass().isArray()) {
      int length = java.lang.Math.min(java.lang.reflect.Array.getLength(value), LONGEST);
      for (int at = 0; at < length; at++) parts.add(java.lang.reflect.Array.get(value, at));
    } else if (value.getClass().getClassLoader() == BokgiLab.class.getClassLoader()) {
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
        try {
          field.setAccessible(true);
          parts.add(field.get(value));
        } catch (IllegalAccessException closed) {
          return null;
        }
      }
    } else {
      return null;
    }
    return parts;
  }
}
