// A user's solution, built once and then run many times under limits and confinement.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace bokgi::judge {

struct Submission {
  std::filesystem::path source;
  std::string language;       ///< "c", "cpp", "python", "pypy" or "java"; empty to go by the file's ending.
  std::string run_command;    ///< For any other language: a shell command in which {} is the source.
  std::string build_command;  ///< Run once before `run_command`, in the same folder.
  bool confined = true;
  bool exam = false;  ///< The --multi conventions: a 1 MB stack.
};

struct RunLimits {
  double cpu_seconds = 0;  ///< The wall limit follows from this, and allows for a busy machine.
  std::int64_t memory_bytes = 0;
};

enum class Start {
  cold,      ///< An ordinary new process: the only kind whose time and memory figures are shown.
  warm,      ///< From a loaded image with fresh program state, or cold where that cannot be done.
  sanitized  ///< C and C++ only: cold, built on first use with the address and undefined-behaviour checks.
};

struct Run {
  enum class Ending { finished, crashed, time_limit, memory_limit, output_limit };
  Ending ending = Ending::finished;
  int exit_code = 0;
  int signal = 0;
  std::string output;
  std::string errors;  ///< Standard error without probe lines; only its start and end when long.
  std::string probes;  ///< The lines of standard error that begin with @, whole lines up to a cap.
  bool probes_cut = false;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::int64_t peak_bytes = 0;
  bool warm = false;                ///< False also when a warm start was asked for and could not be had.
  bool blocked = false;             ///< With time_limit: it slept or waited, and did not use the time up.
  bool too_many_processes = false;  ///< With crashed: it was stopped for starting too many.
};

/// Something to tell the user about their source. Any of their text in it is already printable.
struct Remark {
  Message message;
  int line = 0;        ///< In the user's own file, from 1; 0 when unknown.
  std::string detail;  ///< The compiler's or runtime's own words, with the user's file name.
};

/// One worker's sandbox. Use it from one thread at a time.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Run run(std::string_view input, const RunLimits& limits, Start start) = 0;
};

/// Safe to share between threads. Faults of the tool or toolchain throw Failure.
class Program {
 public:
  virtual ~Program() = default;
  /// "c", "cpp", "python", "pypy", "java" or "other".
  virtual std::string_view language() const = 0;
  /// When set, the program cannot be run.
  virtual std::optional<Remark> compile_error() const = 0;
  /// The problem's limits with this language's allowances.
  virtual RunLimits allowance(const RunLimits& base) const = 0;
  virtual std::unique_ptr<Runner> new_runner() const = 0;
  virtual bool can_sanitize() const = 0;
  /// Makes now the build that the first sanitized run would wait for.
  virtual void build_sanitized() const = 0;
  /// Why a run crashed, or what a sanitized run reported, with the line. Empty for a clean run.
  virtual std::optional<Remark> explain_crash(const Run& run) const = 0;
  /// Where the source reads its input from, or writes its output to, a file.
  virtual std::optional<Remark> find_redirection() const = 0;
  /// The lines of the source that write to standard output, from 1: likely sources of debug output.
  virtual std::vector<int> printing_lines() const = 0;
};

/// Compiles the source, or reuses the cached build of an unchanged one.
std::unique_ptr<Program> build(const Submission& submission);

}  // namespace bokgi::judge
