#include "process/spawn.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>

#include "process/tool.hpp"

namespace bokgi::process {

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(checked(memfd_create("bokgi", MFD_CLOEXEC), "memfd_create"));
  checked(write_all(file, bytes) ? lseek(file.number(), 0, SEEK_SET) : -1, "write");
  return file;
}

pid_t spawn(const Words& command, const Words& environment, const Descriptor& input, const Descriptor& log,
            const std::vector<Descriptor>& inherited) {
  const std::vector<char*> arguments = c_strings(command);
  const std::vector<char*> variables = c_strings(environment);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, log.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, log.number(), STDERR_FILENO);
  // Duplicating a descriptor onto itself clears close-on-exec, in the child alone.
  for (const auto& file : inherited) posix_spawn_file_actions_adddup2(&actions, file.number(), file.number());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  return child;
}

void wait_for(pid_t child) {
  TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
}

std::string output_of(const Words& command) {
  const Descriptor log = memory_file("");
  wait_for(spawn(command, own_environment(), memory_file(""), log));
  return read_all(log);
}

}  // namespace bokgi::process
