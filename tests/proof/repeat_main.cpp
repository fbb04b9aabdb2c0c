// Usage: PROGRAM CPU_MICROSECONDS < inputs, each ended by a NUL byte.
// Linked to a C++ solution with --wrap=main, this calls its main once per input and prints one line for each.
// An input that takes too long ends the process with SIGPROF.
#include <sys/time.h>

#include <cstdio>
#include <cstdlib>

extern "C" int __real_main();

extern "C" int __wrap_main(int count, char** arguments) {
  if (count != 2) return 2;
  const long limit = std::strtol(arguments[1], nullptr, 10);
  const itimerval timer = {{0, 0}, {limit / 1000000, limit % 1000000}};
  FILE* const inputs = stdin;
  FILE* const outcomes = stdout;
  static char input[1 << 20];
  while (true) {
    std::size_t size = 0;
    for (int byte = getc_unlocked(inputs); byte > 0 && size < sizeof input; byte = getc_unlocked(inputs)) {
      input[size++] = static_cast<char>(byte);
    }
    if (size == 0) return 0;

    char output[256] = {};
    stdin = fmemopen(input, size, "r");
    stdout = fmemopen(output, sizeof output - 1, "w");
    setitimer(ITIMER_PROF, &timer, nullptr);
    const int status = __real_main();
    std::fclose(stdin);
    std::fclose(stdout);
    for (char& letter : output) {
      if (letter == '\n') letter = ' ';
    }
    std::fprintf(outcomes, "%s\n", status == 0 ? output : "crash");
    std::fflush(outcomes);
  }
}
