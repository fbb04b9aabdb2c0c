// Runs a model solution, compiled with -Dmain=solve_case. With any argument it reads a case count first and
// prints "#1 answer" lines.
#include <cstdio>

int solve_case();

int main(int argc, char** /*argv*/) {
  if (argc == 1) return solve_case();
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases; ++number) {
    std::printf("#%d ", number);
    if (solve_case() != 0) return 1;
  }
  return 0;
}
