// Each program picks a behaviour by the first number of its input, so that one build serves them all.
#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

class WarmAndCold : public ProgramTest {
 protected:
  /// Behaviour n must print `outputs[n]` and end the same way, cold and however often it is run warm.
  void expect_agreement(const Solution& built, const std::vector<std::string>& outputs,
                        bool stays_warm = true) {
    ASSERT_FALSE(built.compile_error()) << built.compile_error()->detail;
    const auto runner = built.new_runner();
    for (std::size_t behaviour = 0; behaviour < outputs.size(); ++behaviour) {
      SCOPED_TRACE(behaviour);
      const std::string input = std::to_string(behaviour) + "\n7 unread\n";
      const Result cold = runner->run(input, kRoomy, Start::cold, {});
      EXPECT_EQ(cold.output, outputs[behaviour]) << cold.errors;
      for (int repeat = 0; repeat < 2; ++repeat) {
        const Result warm = runner->run(input, kRoomy, Start::warm, {});
        EXPECT_EQ(warm.warm, stays_warm);
        EXPECT_EQ(warm.output, cold.output) << warm.errors;
        EXPECT_EQ(warm.probes, cold.probes);
        EXPECT_EQ(std::tie(warm.ending, warm.exit_code, warm.signal),
                  std::tie(cold.ending, cold.exit_code, cold.signal));
        EXPECT_EQ(built.explain_crash(warm, kRoomy).value_or(Remark()).line,
                  built.explain_crash(cold, kRoomy).value_or(Remark()).line);
        // A plain run in between, as in a real search.
        runner->run("0\n7\n", kRoomy, Start::warm, {});
      }
    }
  }
};

TEST_F(WarmAndCold, Cpp) {
  expect_agreement(*program("a.cpp", R"(#include <sys/mman.h>
#include <unistd.h>
#include <cstdio>
#include <cstdlib>
#include <thread>
int runs;
int behaviour = [] { char line[2]; read(0, line, 2); return line[0] - '0'; }();
struct Last { ~Last() { if (behaviour == 7) puts("destroyed"); } } last;
int deep(int n) { volatile char pad[64] = {1}; return n == 0 ? 0 : deep(n - 1) + pad[0]; }
int main() {
  int n = 0;
  switch (behaviour) {
    case 0: scanf("%d", &n); printf("%d\n", n + ++runs); fputs("@step 1\n", stderr); break;
    case 1: putchar(((char*)mmap(0, 3, PROT_READ, MAP_PRIVATE, 0, 0))[2]); break;
    case 2: std::thread([] { puts("thread"); }).join(); break;
    case 3: puts("early"); exit(3);
    case 4: puts("lost"); _exit(0);
    case 5: printf("%d", deep(1000000)); break;
    case 6: abort();
    case 8: printf("%d", access("left", F_OK)); fclose(fopen("left", "w")); fclose(stdout); break;
  }
})"),
                   {"8\n", "7", "thread\n", "early\n", "", "1000000", "", "destroyed\n", "-1"});
}

const char* const kPython = R"(import atexit, io, os, sys, threading, time
import collections
behaviour = int(os.read(0, 2))
collections.runs = getattr(collections, "runs", 0) + 1
def deep(n): return deep(n - 1) + 1 if n else 0
if behaviour == 0: print(int(input().split()[0]) + collections.runs); print("@step 1", file=sys.stderr)
if behaviour == 1: print(os.fstat(0).st_size, open(0).read().split()[0], __name__)
if behaviour == 2: threading.Thread(target=lambda: (time.sleep(0.01), print("thread"))).start()
if behaviour == 3: print("early"); exit(3)
if behaviour == 4: print("lost"); os._exit(0)
if behaviour == 5: sys.setrecursionlimit(10**6); print(deep(20000))
if behaviour == 6: print("before"); deep(10**6)
if behaviour == 7: atexit.register(print, "at exit")
if behaviour == 8: out = open(1, "w"); out.write("never closed")
if behaviour == 9: sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print("replaced"); sys.exit("why")
)";

std::vector<std::string> python_outputs() {
  return {"8\n",     "11 7 __main__\n", "thread\n",  "early\n",      "",
          "20000\n", "before\n",        "at exit\n", "never closed", "replaced\n"};
}

TEST_F(WarmAndCold, CPython) {
  expect_agreement(*program("a.py", kPython), python_outputs());
}

TEST_F(WarmAndCold, PyPy) {
  expect_agreement(*program("a.py", kPython, {.language = "pypy"}), python_outputs());
}

// Often enough that the server comes to run it without a fork.
TEST_F(WarmAndCold, PlainPython) {
  const auto built = program("a.py", R"(import sys
def depth():
    try: return depth() + 1
    except RecursionError: return 0
behaviour = int(sys.stdin.readline())
print("seen" in globals(), depth(), end="")
seen = True
if behaviour == 1: sys.setrecursionlimit(70); print(input(), file=sys.stderr); exit()
if behaviour == 2: sys.stdout.close(); sys.stdin = None
if behaviour == 3: sys.stdout = sys.stderr; print("@step 1")
if behaviour == 4: print([][0])
if behaviour == 5: sys.exit(3))");
  const auto runner = built->new_runner();
  const std::string output = runner->run("0\n", kRoomy, Start::cold, {}).output;
  for (int run = 0; run < 40; ++run) {
    const std::string input = formatted("{}\nunread\n", run < 20 ? 0 : run % 6);
    const Result warm = runner->run(input, kRoomy, Start::warm, {});
    const Result cold = runner->run(input, kRoomy, Start::cold, {});
    EXPECT_EQ(std::tie(warm.output, warm.probes, warm.exit_code),
              std::tie(output, cold.probes, cold.exit_code))
        << run;
    EXPECT_TRUE(warm.warm);
  }
}

TEST_F(WarmAndCold, PythonRecursesExactlyAsDeep) {
  const auto built = program("a.py", R"(import sys
def depth():
    try: return depth() + 1
    except RecursionError: return 0
print(depth(), sys.getrecursionlimit(), list({"a", "b", "c", "d"}))
sys.setrecursionlimit(50)
print(depth(), sys.getrecursionlimit()))");
  const auto runner = built->new_runner();
  EXPECT_EQ(runner->run("", kRoomy, Start::warm, {}).output, runner->run("", kRoomy, Start::cold, {}).output);
}

TEST_F(WarmAndCold, Java) {
  expect_agreement(*program("a.java", R"(import java.io.*;
import java.util.*;
public class Solution {
  static int runs;
  static Scanner in = new Scanner(System.in);
  static int behaviour = in.nextInt();
  static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
  public static void main(String[] arguments) throws Exception {
    switch (behaviour) {
      case 0: System.out.println(in.nextInt() + ++runs); System.err.println("@step 1"); in.close(); break;
      case 1: try (PrintWriter out = new PrintWriter(System.out)) { out.print("closed"); } break;
      case 2: new Thread(null, () -> System.out.print(deep(50000)), "", 1 << 26).start(); break;
      case 3: try { System.out.print("early"); System.exit(3); } finally { System.out.print("never"); } break;
      case 4: new PrintWriter(System.out).print("lost"); System.out.write('x'); break;
      case 5: System.out.print(deep(1000000)); break;
      case 6: System.out.print("before"); throw new IllegalStateException();
      case 7: System.setOut(new PrintStream(new ByteArrayOutputStream())); System.out.print("hidden"); break;
      case 8: System.out.print("spin"); for (;;) try { System.exit(0); } catch (Throwable t) {}
      case 9: Thread t = new Thread(() -> { for (;;) Thread.yield(); }); t.setDaemon(true); t.start();
    }
  }
})"),
                   {"8\n", "closed", "50000", "early", "", "1000000", "before", "", "spin", ""});
}

TEST_F(WarmAndCold, JavaWithRawDescriptors) {
  expect_agreement(*program("a.java", R"(import java.io.*;
class Main {
  public static void main(String[] arguments) throws Exception {
    int behaviour = new FileInputStream(FileDescriptor.in).read();
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    out.write(behaviour);
    if (behaviour == '1') out.close();
  }
})"),
                   {"0", "1"});
}

TEST_F(WarmAndCold, JavaThatCouldChangeTheMachineRunsCold) {
  expect_agreement(*program("a.java", R"(class Main {
  public static void main(String[] arguments) { System.out.print(System.setProperty("seen", "yes")); }
})"),
                   {"null"}, false);
}

TEST_F(WarmAndCold, AProgramThatKillsItsServerRunsCold) {
  expect_agreement(
      *program(
          "a.py",
          "import os, time\nif os.getpgid(0) != os.getpid(): os.kill(os.getppid(), 9); time.sleep(50)\nprint(1)"),
      {"1\n"}, false);
}

}  // namespace
}  // namespace bokgi::runner
