// The supervisor: a small static program, embedded in bokgi, that runs jobs under limits.
//
// Theory of operation
//
// bokgi starts one supervisor per worker, as process 1 of a bubblewrap sandbox, and talks to it over a
// socket on standard input: a Setup, then a Job and an Outcome in turn. So bubblewrap's cost is paid
// once, and programs are forked from a process too small to show in their peak memory.
//
// A job reads its input from a file in memory and writes to two pipes, which the supervisor drains. A
// job that outlasts one tick of the clock is measured on each tick through /proc: CPU time, resident
// memory and tasks, over the whole tree of processes. Elapsed time counts only while no task wants a
// processor, so a busy machine delays a verdict but does not change it. After each job every process it
// left is killed and the scratch folder is emptied.
//
// A warm server is a program that has done its loading and waits. It writes a Report to descriptor 4
// when it is ready; then, for each byte on descriptor 3, it runs the user's code once on the streams it
// inherited and writes another. Limits are still measured from here. When a server fails or is killed,
// the job is run again cold.
//
// The program has the supervisor's user id, but cannot interfere with it: process 1 receives no signal
// from its own namespace that it has no handler for, an undumpable process cannot be traced or have its
// descriptors opened, and a system call filter closes the remaining ways.
//
// When the socket ends, for whatever reason bokgi went away, the supervisor kills everything, removes
// any folder it made and exits. Unconfined it works the same way, as a subreaper in place of process 1.

#include <malloc.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>

#include "process/descriptor.hpp"
#include "process/job.hpp"
#include "process/supervisor/executor.hpp"
#include "process/supervisor/folders.hpp"
#include "process/supervisor/system_call_filter.hpp"

namespace bokgi::process::supervisor {
namespace {

void serve(const Descriptor& socket) {
  std::optional<Setup> setup = receive_message<Setup>(socket);
  if (!setup) return;
  const Folders folders(*setup);
  Executor executor(socket, folders, setup->confined);
  if (setup->confined) {
    checked(prctl(PR_SET_DUMPABLE, 0), "prctl");
    install_system_call_filter();
  }
  setup.reset();

  send_message(socket, true);
  while (std::optional<Job> job = receive_message<Job>(socket)) {
    Outcome outcome = executor.run(*job);
    if (job->returns_files) outcome.files = folders.scratch_files();
    outcome.spoiled = !folders.empty_scratch();
    send_message(socket, outcome);
  }
}

}  // namespace
}  // namespace bokgi::process::supervisor

int main() {
  using namespace bokgi::process;
  closefrom(STDERR_FILENO + 1);
  std::signal(SIGPIPE, SIG_IGN);
  // Large buffers go back to the system when freed, so that they never count in a child's peak memory.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
  try {
    supervisor::serve(Descriptor(STDIN_FILENO));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
