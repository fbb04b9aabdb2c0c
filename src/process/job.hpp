// What bokgi asks of the supervisor, and what it hears back.
#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace bokgi::process {

/// Jobs start in an empty scratch folder. From there, this is the read-only folder of the sandbox's files.
inline constexpr std::string_view kBox = "../box/";

inline constexpr std::int64_t kMegabyte = 1 << 20;
inline constexpr std::int64_t kOutputLimit = 16 * kMegabyte;
inline constexpr std::int64_t kScratchLimit = 256 * kMegabyte;
inline constexpr int kTaskLimit = 128;  ///< Processes and threads alive at once.

using Words = std::vector<std::string>;

struct File {
  std::string name;  ///< A relative path.
  std::string bytes;

  static auto fields(auto& self) { return std::tie(self.name, self.bytes); }
};

struct Job {
  Words command;         ///< The first word is a path: nothing is looked up.
  Words server_command;  ///< When set, a warm server that runs the job in place of `command` if it can.
  Words environment;
  std::string input;
  std::vector<File> files;  ///< Placed in the scratch folder.
  double cpu_seconds = 0;
  double idle_seconds = 0;  ///< How long the program may sleep or be blocked, in all.
  std::int64_t memory_bytes = 0;
  std::int64_t stack_bytes = 8 * kMegabyte;
  bool starts_in_box = false;
  bool fixed_addresses = false;  ///< Turns address space randomisation off.
  bool returns_files = false;    ///< Sends back what the job left in the scratch folder.
  bool watches_files = false;    ///< Notes the files that the program uses in place of its streams.
  bool lends_streams = false;    ///< Gives it the input as such a file, and takes one as its output.

  static auto fields(auto& self) {
    return std::tie(self.command, self.server_command, self.environment, self.input, self.files,
                    self.cpu_seconds, self.idle_seconds, self.memory_bytes, self.stack_bytes,
                    self.starts_in_box, self.fixed_addresses, self.returns_files, self.watches_files,
                    self.lends_streams);
  }
};

enum class Limit : std::uint8_t { none, cpu, idle, memory, output, tasks };

struct JobResult {
  Limit exceeded = Limit::none;
  int exit_code = 0;
  int signal = 0;
  std::string output;
  std::string errors;        ///< Without probe lines; only the start and the end when long.
  std::string probes;        ///< The lines of standard error that begin with @.
  bool read_input = false;   ///< It took something from standard input.
  std::string wanted_file;   ///< The first that it tried to read and that was not there.
  std::string written_file;  ///< The first that it opened for writing.
  bool output_is_from_file = false;
  double cpu_seconds = 0;
  double idle_seconds = 0;
  std::int64_t peak_bytes = 0;
  bool warm = false;
  std::vector<File> files;
  bool spoiled = false;  ///< The scratch folder could not be emptied: the sandbox must be replaced.

  bool succeeded() const { return exceeded == Limit::none && exit_code == 0 && signal == 0; }

  static auto fields(auto& self) {
    return std::tie(self.exceeded, self.exit_code, self.signal, self.output, self.errors, self.probes,
                    self.read_input, self.wanted_file, self.written_file, self.output_is_from_file,
                    self.cpu_seconds, self.idle_seconds, self.peak_bytes, self.warm, self.files,
                    self.spoiled);
  }
};

/// All that a job can use, besides the system's programs and libraries. It is the supervisor's first
/// message, which is answered with `true` once jobs can follow.
struct Contents {
  std::vector<File> files;  ///< Placed in kBox.
  Words installations;      ///< Files and folders of this machine that may be read.
  bool confined = true;
  int newest_landlock = INT_MAX;  ///< So that tests can confine as an older kernel does.

  static auto fields(auto& self) {
    return std::tie(self.files, self.installations, self.confined, self.newest_landlock);
  }
};

}  // namespace bokgi::process
