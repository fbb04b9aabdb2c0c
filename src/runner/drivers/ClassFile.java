package bokgi.warm;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** What a compiled class refers to, read from its constant pool (JVM specification, section 4.4). */
final class ClassFile {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
  /** The bytes that follow each tag; for UTF8, those of its length. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int COUNT_OFFSET = 8;

  /** Names such as "java/util/Scanner" and "java/lang/System.exit". */
  final Set<String> references = new HashSet<>();

  private final ByteBuffer bytes;
  private final int[] offsets;
  private final int poolEnd;
  private int exitOffset;

  ClassFile(byte[] content) {
    bytes = ByteBuffer.wrap(content);
    offsets = new int[bytes.getChar(COUNT_OFFSET)];
    int offset = COUNT_OFFSET + 2;
    for (int index = 1; index < offsets.length; index++) {
      offsets[index] = offset;
      int tag = content[offset];
      offset += 1 + SIZES[tag] + (tag == UTF8 ? bytes.getChar(offset + 1) : 0);
      if (tag == LONG || tag == DOUBLE) index++;
    }
    poolEnd = offset;
    for (int entry : offsets) {
      if (entry != 0) addReference(entry);
    }
  }

  /** The class with its calls of System.exit turned into calls of Server.exit. */
  byte[] withExitRedirected() {
    if (exitOffset == 0) return bytes.array();
    byte[] server = "bokgi/warm/Server".getBytes(StandardCharsets.UTF_8);
    ByteBuffer patched = ByteBuffer.allocate(bytes.capacity() + server.length + 6);
    patched.put(bytes.array(), 0, poolEnd);
    patched.put((byte) UTF8).putChar((char) server.length).put(server);
    patched.put((byte) CLASS).putChar((char) offsets.length);
    patched.put(bytes.array(), poolEnd, bytes.capacity() - poolEnd);
    patched.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
    patched.putChar(exitOffset + 1, (char) (offsets.length + 1));
    return patched.array();
  }

  private void addReference(int entry) {
    int tag = bytes.get(entry);
    if (tag == CLASS) references.add(name(entry));
    if (tag >= FIELD && tag <= INTERFACE_METHOD) {
      String member = name(follow(entry + 1)) + "." + name(follow(entry + 3));
      references.add(member);
      if (member.equals("java/lang/System.exit")) exitOffset = entry;
    }
  }

  private int follow(int offset) {
    return offsets[bytes.getChar(offset)];
  }

  private String name(int entry) {
    int text = follow(entry + 1);
    return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
  }
}
