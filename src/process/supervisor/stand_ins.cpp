#include "process/supervisor/stand_ins.hpp"

#include <algorithm>

namespace bokgi::process::supervisor {

// Runtimes look for many files of their own: by whole paths, among hidden files, and as "<string>".
bool StandIns::could_be_the_users(const std::string& path) const {
  const std::string name = path.substr(path.rfind('/') + 1);
  if (name.empty() || name[0] == '.' || name[0] == '<' || path.starts_with(kBox)) return false;
  if (!path.starts_with('/')) return true;
  const auto holds_it = [&](const std::string& folder) { return path.starts_with(folder); };
  return (name.ends_with(".txt") || name.ends_with(".in")) && !path.starts_with("/usr/") &&
         std::none_of(installations_.begin(), installations_.end(), holds_it);
}

bool StandIns::lend(const Job& job, const Call& call, const std::string& path) {
  reopened_input_ |= path == "/dev/stdin" || path == "/dev/fd/0";
  const int flags = call.integer(2);
  if (call.integer(0) != AT_FDCWD || (flags & (O_DIRECTORY | O_PATH)) != 0 || !could_be_the_users(path))
    return false;
  const bool writes = (flags & O_ACCMODE) == O_WRONLY || (flags & O_TRUNC) != 0;
  const bool is_there = target_of(open_path(call.reach(AT_FDCWD, path)).path()).starts_with(folders_.root());
  if (!writes && (is_there || (flags & O_CREAT) != 0)) return false;
  if (std::string& first = writes ? written_ : wanted_; first.empty()) first = path;
  if (!job.lends_streams || (writes && path != written_)) return false;

  // In the scratch folder, so that it counts towards the limit on files.
  if (writes && !output_.is_open())
    output_ = Descriptor(open(".output", O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  call.finish(writes ? call.hand_over(output_, flags) : call.hand_over(streams_.open_input(), flags));
  return true;
}

void StandIns::move_into(JobResult& result) {
  result.read_input |= std::exchange(reopened_input_, false);
  result.wanted_file = std::exchange(wanted_, {});
  result.written_file = std::exchange(written_, {});
  for (std::string* path : {&result.wanted_file, &result.written_file}) {
    if (path->starts_with(folders_.root())) path->erase(0, path->rfind('/') + 1);
  }
  const Descriptor output = std::exchange(output_, {});
  if (!output.is_open() || !result.output.empty()) return;
  if (lseek(output.number(), 0, SEEK_END) > kOutputLimit) {
    result.exceeded = Limit::output;
  } else {
    result.output = read_all(output);
    result.output_is_from_file = !result.output.empty();
  }
}

}  // namespace bokgi::process::supervisor
