#pragma once

#include <linux/seccomp.h>

#include <climits>
#include <string>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {

/// A system call that a job is blocked in until one of the answers below is given.
///
/// Another of the job's threads can change the memory that an argument points at. So what was read from
/// there may decide what the supervisor does on the job's behalf, but let_through() must be safe whatever
/// that memory holds.
class Call {
 public:
  /// Takes the next call; its number is -1 if the caller has gone meanwhile.
  explicit Call(const Descriptor& listener);

  /// The `…at` spelling where the processor has an older one too; the arguments follow it.
  int number() const { return request_.data.nr; }
  int integer(std::size_t argument) const { return static_cast<int>(request_.data.args[argument]); }
  /// Up to the first null byte.
  std::string text(std::size_t argument, std::size_t offset = 0, std::size_t most = PATH_MAX) const;
  /// A path by which the supervisor reaches what `path` means to the caller, from its descriptor `folder`.
  std::string reach(int folder, const std::string& path) const;

  void let_through() const { respond(0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
  void fail(int error) const { respond(0, -error, 0); }
  /// Passes on the result, and errno, of the call that the supervisor has just made in its place.
  void finish(int result) const { result < 0 ? fail(errno) : respond(result, 0, 0); }
  /// Gives the caller a copy of `file`, as its descriptor `place` if that is given. Returns as dup does.
  int hand_over(const Descriptor& file, int flags, int place = -1) const;

 private:
  void respond(std::int64_t value, int error, std::uint32_t flags) const;

  int listener_;
  seccomp_notif request_{};
};

}  // namespace bokgi::process::supervisor
