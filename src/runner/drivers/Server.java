package bokgi.warm;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.*;
import java.util.regex.Pattern;

/**
 * The warm server for Java: runs the solution in a new class loader for each input, so that its static
 * fields start afresh. It declines, by exiting before its first report, any solution that could change
 * the state of the JVM itself.
 */
public final class Server {
  private static final Pattern DOUBTFUL = Pattern.compile(
      "(javax|jdk|sun|com/sun)/.*|java/(?!lang/|util/|io/|math/|text/|awt/Point|nio/charset/).*"
      + "|java/lang/(Runtime|Process\\w*|ClassLoader|ThreadGroup|reflect/.*|management/.*|ref/.*)"
      + "|java/lang/Class\\.(?!desiredAssertionStatus|getName|getSimpleName).*"
      + "|java/lang/Thread\\.(setDefault.*|activeCount|getAllStackTraces)"
      + "|java/lang/System\\.(setProp.*|clearProperty|getProperties|setSecurityManager|load.*|console)"
      + "|java/lang/invoke/MethodHandles.*\\..*|java/util/(Timer|logging/.*|prefs/.*|\\w+\\.setDefault)"
      + "|java/util/concurrent/(ForkJoin|CompletableFuture).*|.*\\.(parallel\\w*|finalize|deleteOnExit)");

  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final Set<String> references = new HashSet<>();
  private static final FileInputStream INPUT = new FileInputStream(FileDescriptor.in);
  private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
  private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
  private static final ThreadGroup THREADS = new ThreadGroup("main");

  private static volatile boolean exited;
  private static volatile boolean reusable;
  private static volatile int exitCode;

  /** Stands in for System.exit. Whatever a finally block prints on the way out is dropped. */
  public static synchronized void exit(int code) {
    if (!exited) exitCode = code;
    exited = true;
    throw new Error("System.exit");
  }

  /** The arguments are the folder of class files and the name of the main class. */
  public static void main(String[] arguments) throws Exception {
    readClasses(new File(arguments[0]), "");
    for (String reference : references) {
      if (DOUBTFUL.matcher(reference).matches()) return;
    }
    // Raw streams would get past the silence that follows an exit.
    if (references.contains("java/lang/System.exit") && references.contains("java/io/FileDescriptor")) return;
    findMain(arguments[1]);
    loadLibraries();

    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream reports = new FileOutputStream("/proc/self/fd/4");
    for (reusable = true; ; runOnce(arguments[1])) {
      ByteBuffer report = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
      reports.write(report.putInt((exitCode & 0xff) << 8).putLong(0).putInt(reusable ? 1 : 0).array());
      if (requests.read() < 0) return;
    }
  }

  private static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory() && !name.equals("bokgi.warm")) readClasses(file, name + ".");
      if (!name.endsWith(".class")) continue;
      ClassFile content = new ClassFile(Files.readAllBytes(file.toPath()));
      // A lab's own class only reads the solution's objects.
      if (!name.endsWith("BokgiLab.class")) references.addAll(content.references);
      classes.put(name.substring(0, name.lastIndexOf('.')), content.withExitRedirected());
    }
  }

  /** The first use of these takes tens of milliseconds, which must not be charged to the first input. */
  private static void loadLibraries() {
    for (String reference : references) {
      if (!reference.startsWith("java/") || reference.contains(".")) continue;
      try {
        Class.forName(reference.replace('/', '.'));
      } catch (ClassNotFoundException | LinkageError leftForTheSolutionToFind) {
        // It fails in the same way when it gets there.
      }
    }
    if (references.contains("java/util/Scanner")) new Scanner("1").nextInt();
    if (references.contains("java/lang/invoke/LambdaMetafactory")) {
      Arrays.stream("1".split(" ")).mapToInt(Integer::parseInt).map(number -> -number).sum();
    }
    for (String reference : references) {
      if (reference.endsWith(".printf") || reference.endsWith(".format")) String.format("%d%n", 1);
    }
  }

  private static Method findMain(String mainClass) throws ReflectiveOperationException {
    Method main = new FreshLoader().loadClass(mainClass).getMethod("main", String[].class);
    if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException();
    main.setAccessible(true);
    return main;
  }

  private static void runOnce(String mainClass) throws Exception {
    exited = false;
    exitCode = 0;
    // Buffered and flushed as the JVM's own are, so that output lost there is lost here.
    System.setIn(new BufferedInputStream(new FilterInputStream(INPUT) {
      @Override public void close() {}
    }));
    System.setOut(new PrintStream(new BufferedOutputStream(new Sink(OUTPUT), 128), true));
    System.setErr(new PrintStream(new BufferedOutputStream(new Sink(ERRORS), 128), true));
    final Method main = findMain(mainClass);
    new Thread(THREADS, "main") {
      @Override public void run() {
        invoke(main);
      }
    }.start();
    awaitThreads();
    reusable &= THREADS.activeCount() == 0 && FileDescriptor.in.valid() && FileDescriptor.out.valid()
        && FileDescriptor.err.valid();
  }

  private static void invoke(Method main) {
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (Throwable thrown) {
      if (exited) return;
      Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      // These can strike in the middle of the library's own initialisation.
      if (cause instanceof VirtualMachineError) reusable = false;
      exitCode = 1;
      System.err.print("Exception in thread \"main\" ");
      cause.printStackTrace();
    }
  }

  /** Waits as the JVM does: for every thread that is not a daemon, or for an exit. */
  private static void awaitThreads() throws InterruptedException {
    Thread[] threads = new Thread[256];
    for (boolean waited = true; waited; ) {
      boolean lastChance = exited;
      waited = false;
      for (int index = THREADS.enumerate(threads) - 1; index >= 0; index--) {
        if (threads[index].isDaemon()) continue;
        threads[index].join(10);
        waited = !lastChance;
      }
    }
  }

  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.equals(Server.class.getName())) return Server.class;
      byte[] content = classes.get(name);
      if (content == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, content, 0, content.length);
    }
  }

  /** A standard stream that outlives being closed. */
  private static final class Sink extends OutputStream {
    private final OutputStream target;

    Sink(OutputStream target) {
      this.target = target;
    }

    @Override public void write(int value) throws IOException {
      if (!exited) target.write(value);
    }

    @Override public void write(byte[] bytes, int start, int count) throws IOException {
      if (!exited) target.write(bytes, start, count);
    }
  }
}
