// The supervisor: a small static program, embedded in bokgi, that runs jobs under limits.
//
// Theory of operation
//
// bokgi starts one supervisor per worker and talks to it over a socket on standard input: the Contents,
// then a Job and a JobResult in turn. Programs are thus forked from a process too small to show in their
// peak memory.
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
// Each program confines itself just before it starts, so the supervisor stays outside and out of its
// reach. Landlock decides which files it can use, and a seccomp filter which system calls. The few calls
// that neither can decide go to the broker, here in the supervisor. None of this needs a namespace or a
// privilege.
//
// When the socket ends, for whatever reason bokgi went away, the supervisor kills everything, removes its
// folder and exits. It is a subreaper, so no orphan can leave its tree.

#include <malloc.h>

#include <csignal>
#include <cstdio>

#include "process/descriptor.hpp"
#include "process/job.hpp"
#include "process/supervisor/executor.hpp"
#include "process/supervisor/folders.hpp"

namespace bokgi::process::supervisor {
namespace {

void serve(const Descriptor& socket) {
  std::optional<Contents> contents = receive_message<Contents>(socket);
  if (!contents) return;
  const Folders folders(std::exchange(contents->files, {}));
  Executor executor(socket, folders, *contents);
  send_message(socket, true);
  while (std::optional<Job> job = receive_message<Job>(socket)) {
    folders.place(job->files);
    JobResult outcome = executor.run(*job);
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
  // Whatever ends bokgi ends the socket too, and then there is still cleaning up to do.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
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
