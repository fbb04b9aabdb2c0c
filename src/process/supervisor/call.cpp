#include "process/supervisor/call.hpp"

#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>

namespace bokgi::process::supervisor {
namespace {

void respell([[maybe_unused]] seccomp_data& call) {
#ifdef __x86_64__
  const auto become = [&](int number, std::initializer_list<__u64> arguments) {
    call.nr = number;
    std::copy(arguments.begin(), arguments.end(), call.args);
  };
  constexpr auto kHere = static_cast<__u64>(AT_FDCWD);
  const __u64* const old = call.args;
  if (call.nr == SYS_open) become(SYS_openat, {kHere, old[0], old[1], old[2]});
  if (call.nr == SYS_chmod) become(SYS_fchmodat, {kHere, old[0], old[1]});
  if (call.nr == SYS_link) become(SYS_linkat, {kHere, old[0], kHere, old[1], 0});
  if (call.nr == SYS_unlink) become(SYS_unlinkat, {kHere, old[0], 0});
#endif
}

}  // namespace

Call::Call(const Descriptor& listener) : listener_(listener.number()) {
  if (ioctl(listener_, SECCOMP_IOCTL_NOTIF_RECV, &request_) != 0) request_.data.nr = -1;
  respell(request_.data);
}

std::string Call::text(std::size_t argument, std::size_t offset, std::size_t most) const {
  const Descriptor memory = open_to_read(proc_folder(static_cast<pid_t>(request_.pid)) + "mem");
  char bytes[PATH_MAX];
  const ssize_t size = pread(memory.number(), bytes, std::min(most, sizeof bytes),
                             static_cast<off_t>(request_.data.args[argument] + offset));
  return {bytes, std::find(bytes, bytes + std::max<ssize_t>(size, 0), '\0')};
}

std::string Call::reach(int folder, const std::string& path) const {
  if (path.starts_with('/')) return path;
  const std::string start = folder == AT_FDCWD ? "cwd" : "fd/" + std::to_string(folder);
  return proc_folder(static_cast<pid_t>(request_.pid)) + start + (path.empty() ? "" : "/") + path;
}

int Call::hand_over(const Descriptor& file, int flags, int place) const {
  if (!file.is_open()) return -1;
  const seccomp_notif_addfd copy = {.id = request_.id,
                                    .flags = place < 0 ? 0 : static_cast<__u32>(SECCOMP_ADDFD_FLAG_SETFD),
                                    .srcfd = static_cast<__u32>(file.number()),
                                    .newfd = static_cast<__u32>(std::max(place, 0)),
                                    .newfd_flags = static_cast<__u32>(flags & O_CLOEXEC)};
  return ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &copy);
}

void Call::respond(std::int64_t value, int error, std::uint32_t flags) const {
  seccomp_notif_resp response = {request_.id, value, error, flags};
  ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace bokgi::process::supervisor
