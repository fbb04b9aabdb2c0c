#include "process/supervisor/broker.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>

#include <algorithm>
#include <cstddef>

namespace bokgi::process::supervisor {
namespace {

// The machine's own /tmp and /dev/shm hold other programs' files, so a file that is named directly in
// either lives in the scratch folder. Named semaphores, and so Python's multiprocessing, need this.
// Empty for any other path.
std::string scratch_name(const std::string& path) {
  const std::size_t name = path.rfind('/') + 1;
  const std::string folder = path.substr(0, name);
  return folder == "/tmp/" || folder == "/dev/shm/" ? path.substr(name) : "";
}

// Empty for an abstract address.
std::string socket_path(const Call& call) {
  constexpr int kStart = offsetof(sockaddr_un, sun_path);
  return call.text(1, kStart, std::max(0, call.integer(2) - kStart));
}

void send_signal(const Call& call, pid_t group) {
  const pid_t target = call.integer(0);
  const pid_t target_group = target == 0 ? group : target < 0 ? -target : getpgid(target);
  target_group == group ? call.let_through() : call.fail(ESRCH);
}

void link_file(const Call& call) {
  const std::string from = scratch_name(call.text(1));
  const std::string to = scratch_name(call.text(3));
  if (from.empty() || to.empty()) return call.let_through();
  call.finish(linkat(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), 0));
}

void unlink_file(const Call& call) {
  const std::string name = scratch_name(call.text(1));
  name.empty() ? call.let_through() : call.finish(unlink(name.c_str()));
}

}  // namespace

void Broker::answer(const Job& job, const Descriptor& listener, pid_t group) {
  const Call call(listener);
  switch (call.number()) {
    case -1:
      return;
    case SYS_openat:
      return open_file(job, call);
    case SYS_linkat:
      return link_file(call);
    case SYS_unlinkat:
      return unlink_file(call);
    case SYS_fchmod:
      return change_mode(call, "", call.integer(1));
    case SYS_fchmodat:
      return change_mode(call, call.text(1), call.integer(2));
    case SYS_bind:  // Landlock checks where a path leads.
      return socket_path(call).empty() ? call.fail(EACCES) : call.let_through();
    case SYS_connect:
      return connect_socket(call);
    default:
      return send_signal(call, group);
  }
}

void Broker::open_file(const Job& job, const Call& call) {
  const std::string path = call.text(1);
  if (job.watches_files && stand_ins_.lend(job, call, path)) return;
  const std::string name = scratch_name(path);
  const int flags = call.integer(2);
  // A tool may be installed there, and a name such as ".." must lead nowhere.
  struct stat status {};
  const bool is_ours = lstat(name.c_str(), &status) == 0 ? S_ISREG(status.st_mode) : (flags & O_CREAT) != 0;
  if (!confined_ || name.empty() || !is_ours) {
    const bool is_absent = confined_ && path.starts_with("/dev/shm/") && !name.empty();
    return is_absent ? call.fail(ENOENT) : call.let_through();
  }
  const int kept = flags & (O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND);
  const Descriptor file(open(name.c_str(), kept | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600));
  call.finish(call.hand_over(file, flags));
}

void Broker::change_mode(const Call& call, const std::string& path, int mode) const {
  const Descriptor file = in_scratch(call.reach(call.integer(0), path));
  file.is_open() ? call.finish(chmod(file.path().c_str(), mode & ACCESSPERMS)) : call.fail(EPERM);
}

// The caller gets a socket that is connected already, in place of its own.
void Broker::connect_socket(const Call& call) const {
  const Descriptor target = in_scratch(call.reach(AT_FDCWD, socket_path(call)));
  if (!target.is_open()) return call.fail(EACCES);
  sockaddr_un address = {.sun_family = AF_UNIX};
  target.path().copy(address.sun_path, sizeof address.sun_path - 1);
  const Descriptor end(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const bool connected = connect(end.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
                         fcntl(end.number(), F_SETFL, 0) == 0 &&
                         call.hand_over(end, O_CLOEXEC, call.integer(0)) >= 0;
  call.finish(connected ? 0 : -1);
}

Descriptor Broker::in_scratch(const std::string& path) const {
  Descriptor file = open_path(path);
  return target_of(file.path()).starts_with(folders_.scratch() + '/') ? std::move(file) : Descriptor();
}

}  // namespace bokgi::process::supervisor
