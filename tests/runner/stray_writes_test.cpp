#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

class StrayWrites : public ProgramTest {
 protected:
  /// Each statement gets a line of its own, and is run alone with `n` at 4.
  void expect_writes(const std::string& name, std::string text, const std::vector<std::string>& writes,
                     const std::vector<std::string>& others) {
    const int first_line = static_cast<int>(std::count(text.begin(), text.end(), '\n')) + 2;
    std::vector<std::string> statements = writes;
    statements.insert(statements.end(), others.begin(), others.end());
    for (std::size_t at = 0; at < statements.size(); ++at)
      text += formatted("\n\tif (pick == {}) {{ {}; }}", at, statements[at]);
    const auto built = program(name, text + "\n}");
    ASSERT_FALSE(built->compile_error()) << built->compile_error()->detail;
    const auto runner = built->new_runner();
    for (std::size_t at = 0; at < statements.size(); ++at) {
      for (const Start start : {Start::cold, Start::warm}) {
        const Result run = runner->run(formatted("{} 4 7", at), kRoomy, start, {Checks::stray_writes});
        const int line = built->find_stray_write(run).value_or(Remark{.line = -1}).line;
        EXPECT_EQ(line, at < writes.size() ? first_line + static_cast<int>(at) : -1)
            << statements[at] << run.errors;
      }
    }
  }
};

TEST_F(StrayWrites, Cpp) {
  expect_writes(
      "a.cpp", R"(#include <algorithm>
#include <cstring>
#include <iostream>
#include <vector>
struct Cell { int fish; } cells[4][4];
int a[4][4], row[4], x;
int main() { int pick, n, local[4]; std::cin >> pick >> n; std::vector<int> v(4); v.reserve(9);)",
      {"row[n] = 1", "local[n]++", "v[n] += 2", "(new int[4])[n] = 1", "a[1][n] = 1",
       "/* 한글 */ --a[1][ n ]", "a[n - 9][0] |= 1", "cells[0][n].fish = 1", "std::cin >> row[n]",
       "std::cin >> x >> a[n][0]", "memset(row, 0, n * 5)", "x = row[n]; x += 2147483647 + n; row[n] = 0"},
      {"x = row[n]", "x = a[1][n] == 1", "row[a[1][n]] = 1", "x = v[n]", "x = 8 >> a[0][n]",
       "x = x++ + a[0][n]", "std::fill(&a[0][0], &a[n][0], 1)", "memcpy(a, row, n * 5)", "x = 2147483647 + n",
       "x = x & a[1][n]"});
}

TEST_F(StrayWrites, C) {
  expect_writes(
      "a.c",
      "#include <stdio.h>\nint a[4][4], x, syscall;\nint main() { int pick, n; scanf(\"%d%d\", &pick, &n);",
      {"a[1][n] = 1", "a[n][0]++", "scanf(\"%d\", &a[n][0])", "scanf(\"%d\", &a[3][n])"},
      {"x = a[1][n]", "x = a[n][0] <= 1"});
}

}  // namespace
}  // namespace bokgi::runner
