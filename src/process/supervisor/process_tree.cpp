#include "process/supervisor/process_tree.hpp"

#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

#include "process/job.hpp"
#include "process/supervisor/folders.hpp"

namespace bokgi::process::supervisor {
namespace {

std::string tasks_folder(pid_t process) {
  return proc_folder(process) + "task/";
}

template <class Number>
void append_numbers(const char* text, std::vector<Number>& numbers) {
  for (char* end = nullptr;; text = end) {
    const long long number = std::strtoll(text, &end, 10);
    if (end == text) return;
    numbers.push_back(static_cast<Number>(number));
  }
}

void add_task(const std::string& folder, Member& member) {
  // The fields of a stat file, numbered as in proc(5). The name before them may hold any character.
  enum Field { first_number = 4, reaped_user_time = 16, reaped_system_time = 17, resident_pages = 24 };
  const std::string stat = read_all(open_to_read(folder + "/stat"));
  const std::size_t name_end = stat.rfind(") ");
  if (name_end == std::string::npos) return;
  std::vector<std::int64_t> fields(first_number);
  append_numbers(stat.c_str() + name_end + 3, fields);
  if (fields.size() <= resident_pages) return;

  const char state = stat[name_end + 2];
  member.busy |= state == 'R' || state == 'D';
  member.resident_bytes = std::max(member.resident_bytes, fields[resident_pages] * getpagesize());
  member.reaped_cpu_seconds = static_cast<double>(fields[reaped_user_time] + fields[reaped_system_time]) /
                              static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace

std::vector<Member> descendants() {
  std::vector<Member> members;
  std::vector<pid_t> pending = ChildList(getpid()).read();
  for (int tasks = 0; !pending.empty() && tasks <= 2 * kTaskLimit;) {
    Member& member = members.emplace_back(Member{pending.back()});
    pending.pop_back();
    const std::string folder = tasks_folder(member.id);
    const Words names = names_in(folder);
    member.tasks = static_cast<int>(names.size());
    tasks += member.tasks;
    if (member.tasks > kTaskLimit) continue;
    for (const std::string& name : names) {
      add_task(folder + name, member);
      append_numbers(read_all(open_to_read(folder + name + "/children")).c_str(), pending);
    }
  }
  return members;
}

double cpu_seconds_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

ChildList::ChildList(pid_t process)
    : file_(open_to_read(tasks_folder(process) + std::to_string(process) + "/children")) {
  checked(file_.number(), "/proc/PID/task/PID/children");
}

std::vector<pid_t> ChildList::read() const {
  std::vector<pid_t> children;
  append_numbers(read_all(file_).c_str(), children);
  return children;
}

void end_descendants() {
  do {
    for (const pid_t child : ChildList(getpid()).read()) {
      // Its children become ours, for the next round. Its group is never ours: jobs get new sessions.
      if (const pid_t group = getpgid(child); group > 1 && group != getpgrp()) kill(-group, SIGKILL);
      kill(child, SIGKILL);
    }
  } while (waitpid(-1, nullptr, __WALL) > 0);
}

}  // namespace bokgi::process::supervisor
