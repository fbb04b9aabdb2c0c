#include "process/supervisor/launcher.hpp"

#include <sys/personality.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace bokgi::process::supervisor {
namespace {

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

}  // namespace

// Not vfork: the child would inherit the highest memory use that the supervisor ever had.
pid_t Launcher::start_program(const Job& job) const {
  const pid_t child = checked(fork(), "fork");
  if (child != 0) return child;
  streams.attach();
  become(job, job.command);
}

pid_t Launcher::start_server(const Job& job, const Descriptor& requests, const Descriptor& reports) const {
  const pid_t child = checked(fork(), "fork");
  if (child != 0) return child;
  streams.attach();
  // The streams were opened first and hold these two numbers, so neither pipe can be in the way.
  dup2(requests.number(), 3);
  dup2(reports.number(), 4);
  become(job, job.server_command);
}

void Launcher::become(const Job& job, const Words& command) const {
  setsid();
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGPIPE, SIG_DFL);

  set_limit(RLIMIT_STACK, job.stack_bytes);
  set_limit(RLIMIT_FSIZE, kScratchLimit);
  set_limit(RLIMIT_NOFILE, 1024);
  // Too small for any core file and, unlike 0, it also keeps the kernel from calling a crash reporter.
  set_limit(RLIMIT_CORE, 1);
  // A second line behind the meter. Outside a user namespace it would count all the user's processes.
  if (confined) set_limit(RLIMIT_NPROC, 2 * kTaskLimit);
  if (job.fixed_addresses) personality(ADDR_NO_RANDOMIZE);

  Words environment = job.environment;
  for (const std::string name : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::none_of(environment.begin(), environment.end(), sets_it)) environment.push_back(name + scratch);
  }
  if (!job.starts_in_box || chdir(std::string(kBox).c_str()) == 0) {
    execve(command[0].c_str(), c_strings(command).data(), c_strings(environment).data());
  }
  std::perror(command[0].c_str());
  _exit(127);
}

}  // namespace bokgi::process::supervisor
