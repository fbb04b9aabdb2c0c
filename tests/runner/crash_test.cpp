#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

class Crashes : public ProgramTest {
 protected:
  void start(const std::string& name, std::string_view text) {
    name_ = name;
    built_ = program(name, text);
    runner_ = built_->new_runner();
  }

  std::optional<Remark> explain(const std::string& input, Start start) {
    return built_->explain_crash(runner_->run(input, kRoomy, start, {checks}), kRoomy);
  }

  void expect_crash(const std::string& input, Start start, int line, const std::string& words) {
    SCOPED_TRACE(input);
    const Remark remark = explain(input, start).value_or(Remark());
    EXPECT_EQ(remark.line, line) << remark.detail;
    EXPECT_THAT(remark.message.english, HasSubstr(words)) << remark.detail;
    EXPECT_THAT(remark.detail, AllOf(Not(HasSubstr("box/")), Not(HasSubstr("\x1b"))));
    if (line > 0) {
      EXPECT_THAT(remark.detail, AllOf(HasSubstr(name_), Not(HasSubstr("debug"))));
    }
  }

  Checks checks = Checks::none;

 private:
  std::string name_;
  std::unique_ptr<Solution> built_;
  std::unique_ptr<judge::Runner> runner_;
};

TEST_F(Crashes, SanitizersGiveTheLineInCpp) {
  start("내 풀이.cpp", R"(#include <cstdio>
#include <vector>
int board[4], n;
int forgetful() { n++; }
int endless(int k) { volatile int a[999]; a[0] = k; return endless(k + 1) + a[0]; }
int main() {
  scanf("%d", &n); fputs("debug \x1b[2J\n", stderr);
  std::vector<int> row(1); int* heap = new int[2];
  if (n == 1) return 7 / (n - 1);
  if (n == 2) return row[n];
  if (n == 3) return heap[n];
  if (n == 4) return board[n];
  if (n == 5) printf("%d", n * 1000000000);
  if (n == 6) return row.at(n);
  if (n == 7) forgetful();
  if (n == 8) return endless(0);
  if (n == 9) return 9;
})");
  checks = Checks::undefined_behaviour;
  EXPECT_FALSE(explain("0", Start::cold)) << "a leak is no fault";
  expect_crash("1", Start::cold, 9, "divides by zero");
  expect_crash("2", Start::cold, 10, "out of range");
  expect_crash("3", Start::cold, 11, "out of range");
  expect_crash("4", Start::cold, 12, "out of range");
  expect_crash("5", Start::cold, 13, "overflowed");
  expect_crash("6", Start::cold, 14, "out of range");
  expect_crash("7", Start::cold, 4, "without returning");
  expect_crash("8", Start::cold, 5, "stack overflowed");
  checks = Checks::none;
  expect_crash("6", Start::cold, 0, "out of range");
  expect_crash("9", Start::cold, 0, "exit code 9");
}

TEST_F(Crashes, PythonPointsAtTheInnermostLineOfTheUsersFile) {
  start("my 풀이.py", R"(import statistics, sys, threading
def endless(): return endless()
n = int(input()); print("debug IndexError\n" * 20000, file=sys.stderr)
if n == 1: endless()
if n == 2: statistics.mean([])
if n == 3: input()
if n == 4: raise ValueError("\x1b[2J")
if n == 5: threading.Thread(target=lambda: 1 // 0).start()
)");
  for (const Start start : {Start::cold, Start::warm}) {
    EXPECT_FALSE(explain("0", start));
    expect_crash("1", start, 2, "setrecursionlimit");
    expect_crash("2", start, 5, "did not catch");
    expect_crash("3", start, 6, "input format");
    expect_crash("4", start, 7, "did not catch");
    expect_crash("5", start, 8, "divides by zero");
  }
}

TEST_F(Crashes, JavaPointsAtTheInnermostLineOfTheUsersFile) {
  start("my 풀이.java", R"(public class Fish {
  static int endless() { return endless() + 1; }
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt();
    if (n == 1) new Thread(null, Fish::endless, "small", 1 << 20).start();
    if (n == 2) new java.util.ArrayList<Integer>().get(0);
    if (n == 3) in.nextInt();
  }
})");
  for (const Start start : {Start::cold, Start::warm}) {
    expect_crash("1", start, 2, "stack overflowed");
    expect_crash("2", start, 7, "out of range");
    expect_crash("3", start, 8, "input format");
  }
}

}  // namespace
}  // namespace bokgi::runner
