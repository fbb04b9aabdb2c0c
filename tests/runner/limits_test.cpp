#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

class Limits : public ProgramTest {
 protected:
  /// The program takes one letter: s spins, w waits, m fills memory, p prints for ever, and k is done.
  static void expect_limits(const Solution& built) {
    ASSERT_FALSE(built.compile_error()) << built.compile_error()->detail;
    const auto runner = built.new_runner();
    for (const Start start : {Start::warm, Start::cold}) {
      SCOPED_TRACE(start == Start::warm ? "warm" : "cold");
      // Only the endless loop is given little time, so that a slow machine changes no ending.
      const RunLimits brief = {0.1, 128 << 20};
      const RunLimits patient = {60, brief.memory_bytes};
      const Result spin = runner->run("s", brief, start, {});
      EXPECT_EQ(spin.ending, Ending::time_limit);
      EXPECT_FALSE(spin.blocked);
      const Result wait = runner->run("w", patient, start, {});
      EXPECT_EQ(wait.ending, Ending::time_limit);
      EXPECT_TRUE(wait.blocked);
      EXPECT_EQ(runner->run("m", patient, start, {}).ending, Ending::memory_limit);
      EXPECT_EQ(runner->run("p", patient, start, {}).ending, Ending::output_limit);
      const Result after = runner->run("k", patient, start, {});
      EXPECT_EQ(after.ending, Ending::finished);
      EXPECT_EQ(after.output, "ok\n");
      EXPECT_EQ(after.warm, start == Start::warm);
    }
  }
};

TEST_F(Limits, C) {
  expect_limits(*program("a.c", R"(#include <stdio.h>
#include <unistd.h>
volatile char memory[300 << 20];
int main() {
  switch (getchar()) {
    case 's': for (;;) memory[0]++;
    case 'w': sleep(50);
    case 'm': for (int i = 0; i < sizeof memory; i += 4096) memory[i] = 1; break;
    case 'p': for (;;) printf("%9999d\n", 1);
  }
  puts("ok");
})"));
}

TEST_F(Limits, Python) {
  expect_limits(*program("a.py", R"(import time
letter = input()
while letter == "s": pass
if letter == "w": time.sleep(50)
if letter == "m": memory = [b"x" * (i + 10**6) for i in range(300)]
while letter == "p": print("1" * 9999)
print("ok"))"));
}

TEST_F(Limits, Java) {
  expect_limits(*program("a.java", R"(class Main {
  public static void main(String[] arguments) throws Exception {
    int letter = System.in.read();
    while (letter == 's') continue;
    if (letter == 'w') Thread.sleep(50000);
    if (letter == 'm') System.out.println(new int[300][250000].length);
    while (letter == 'p') System.out.println(new char[9999]);
    System.out.println("ok");
  }
})"));
}

TEST_F(Limits, ALoopThatFlushesShortLinesUntilTimeIsUpPrintsTooMuch) {
  const auto built = program("a.c", R"(#include <stdio.h>
#include <time.h>
int main() { for (long line = 0;; line++) { while (clock() < line * 100) {} puts("again"); fflush(stdout); } })");
  EXPECT_EQ(built->new_runner()->run("", {0.4, 128 << 20}, Start::cold, {}).ending, Ending::output_limit);
}

TEST_F(Limits, FilesCountWhetherKeptDeletedOrHidden) {
  const auto hoarder = program("a.py", R"(import os, time
way, files = input(), []
if way == "hidden": os.mkdir("shut", 0o300)
for name in map(str, range(0 if way == "hidden" else 300)):
    files.append(open(name, "wb", 0)); files[-1].write(bytes(1 << 20))
    if way == "deleted": os.remove(name)
time.sleep(50))");
  const auto runner = hoarder->new_runner();
  for (const char* way : {"kept", "deleted", "hidden"})
    EXPECT_EQ(runner->run(way, kRoomy, Start::warm, {}).ending, Ending::memory_limit) << way;
}

const char* const kRecursion = R"(#include <stdio.h>
int deep(int n) { volatile char pad[64] = {1}; return n == 0 ? 0 : deep(n - 1) + pad[0]; }
int main() { int n; scanf("%d", &n); printf("%d", deep(n)); })";

TEST_F(Limits, EndlessRecursionIsAStackOverflow) {
  const auto built = program("a.c", kRecursion);
  const Result run = built->new_runner()->run("-1", {10, 128 << 20}, Start::cold, {});
  EXPECT_EQ(run.ending, Ending::crashed);
  EXPECT_THAT(built->explain_crash(run, kRoomy).value_or(Remark()).message.english,
              HasSubstr("stack overflowed"));
}

TEST_F(Limits, TheExamHasAStackOfOneMegabyte) {
  const auto built = program("a.c", kRecursion);
  const RunLimits exam = {10, 256 << 20, 1 << 20};
  const auto runner = built->new_runner();
  for (const Start start : {Start::warm, Start::cold}) {
    EXPECT_EQ(runner->run("5000", exam, start, {}).output, "5000");
    const auto crash = built->explain_crash(runner->run("50000", exam, start, {}), exam);
    EXPECT_THAT(crash.value_or(Remark()).message.english, HasSubstr("1 MB"));
  }
}

}  // namespace
}  // namespace bokgi::runner
