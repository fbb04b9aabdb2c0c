// Usage: stopwatch RUNS INPUT COMMAND... [";" COMMAND...]...
// Runs the commands in turn, RUNS times over, with INPUT as standard input and no output. Prints each one's
// median wall seconds and peak kilobytes. It is tiny because a child's reported peak is at least its
// parent's.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

struct Command {
  char** words;
  std::vector<double> seconds = {};
  long peak_kilobytes = 0;
};

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  std::vector<Command> commands{{argv + 3}};
  for (int at = 3; at < argc; ++at) {
    if (std::strcmp(argv[at], ";") != 0) continue;
    argv[at] = nullptr;
    commands.push_back({argv + at + 1});
  }
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  for (long runs = std::strtol(argv[1], nullptr, 10); runs > 0; --runs) {
    for (Command& command : commands) {
      const auto start = std::chrono::steady_clock::now();
      pid_t child = 0;
      int status = 0;
      rusage usage{};
      if (posix_spawnp(&child, command.words[0], &streams, nullptr, command.words, environ) != 0) return 2;
      // Exit code 1 is a verdict.
      if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1) return 2;
      command.seconds.push_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
      command.peak_kilobytes = std::max(command.peak_kilobytes, usage.ru_maxrss);
    }
  }
  for (Command& command : commands) {
    std::sort(command.seconds.begin(), command.seconds.end());
    std::printf("%.6f %ld\n", command.seconds[command.seconds.size() / 2], command.peak_kilobytes);
  }
  return 0;
}
