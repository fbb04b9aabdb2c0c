// All that the judge knows about a solution. Whoever implements it builds, runs and confines the program.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "source/code.hpp"

namespace bokgi::judge {

struct RunLimits {
  double cpu_seconds = 0;
  std::int64_t memory_bytes = 0;
  std::int64_t stack_bytes = 0;  ///< 0 for as much as the memory allows.
};

/// What a language gets on top of a problem's limits.
struct Allowance {
  int time_factor = 1;
  double extra_seconds = 0;
  int memory_factor = 1;
  std::int64_t runtime_bytes = 0;
};

/// What runs in a language nominally cost, in seconds. These are constants and never measured: they decide
/// how many runs a check makes, and that must not depend on the machine.
struct Pace {
  double warm_start = 0;
  double cold_start = 0;
  double step = 0;     ///< For each unit of Case::work().
  double restart = 0;  ///< After a run has been stopped.
};

struct Traits {
  std::string_view language;  ///< "c", "cpp", "python", "pypy", "java" or "other".
  Allowance allowance;
  Pace pace;
  bool can_sanitize = false;
};

enum class Start {
  cold,  ///< An ordinary new process: the only kind whose time and memory figures are shown.
  warm   ///< From a loaded image with fresh program state, or cold where that cannot be done.
};

enum class Checks {
  none,
  undefined_behaviour,  ///< Stops at the first of any kind.
  stray_writes,         ///< Goes on past all of it, and notes writes outside an array.
  old_release           ///< Only built, for the original judge's release of Java.
};

/// How a run is set up, besides its input and limits.
struct Staging {
  Checks checks = Checks::none;
  /// A file that the program opens and that is not there holds the input. If it prints nothing, the file
  /// that it wrote is its output.
  bool lends_streams = false;
  std::string_view orders;  ///< For a lab: see source/lab.hpp.
};

struct Run {
  enum class Ending { finished, crashed, time_limit, memory_limit, output_limit };
  Ending ending = Ending::finished;
  int exit_code = 0;
  int signal = 0;
  std::string output;
  std::string errors;  ///< Standard error without probe lines; only its start and end when long.
  std::string probes;  ///< The lines of standard error that begin with @, whole lines up to a cap.
  std::string notes;   ///< Of a lab.
  bool read_input = true;
  std::string wanted_file;  ///< One that it tried to read and that was not there.
  std::string written_file;
  bool output_is_from_file = false;  ///< Only where the streams were lent.
  double cpu_seconds = 0;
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

enum class Purpose {
  solution,  ///< Built as the original is.
  lab        ///< Built as quickly as can be.
};

/// One worker's place to run the program in. Use it from one thread at a time.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Run run(std::string_view input, const RunLimits& limits, Start start, Staging staging) = 0;
};

/// Safe to share between threads. Faults of the tool or toolchain throw Failure. The functions that have a
/// body only add to a report, and a program may leave them out.
class Program {
 public:
  virtual ~Program() = default;
  virtual Traits traits() const = 0;
  virtual std::unique_ptr<Runner> new_runner() const = 0;

  /// When set, the program cannot be run.
  virtual std::optional<Remark> compile_error() const { return {}; }
  /// Runs with checks will follow, so their build may begin. Does not wait.
  virtual void expect_checks() const {}
  /// Why a run crashed, or what its checks reported, with the line. Empty for a clean run.
  virtual std::optional<Remark> explain_crash(const Run& /*run*/, const RunLimits& /*limits*/) const {
    return {};
  }
  /// What a run with Checks::stray_writes proves.
  virtual std::optional<Remark> find_stray_write(const Run& /*run*/) const { return {}; }
  /// Where the source opens the file `name`. With no name: any line that opens a file, if there is one.
  virtual std::optional<Remark> find_file_use(std::string_view /*name*/, bool /*writes*/) const { return {}; }
  /// What the exam site, or else the original judge, would refuse. Only a `thorough` look may take a build.
  virtual std::vector<Remark> refusals(bool /*exam*/, bool /*thorough*/) const { return {}; }
  /// The lines of the source that write to standard output, from 1: likely sources of debug output.
  virtual std::vector<int> printing_lines() const { return {}; }

  /// Null in a language that cannot be parsed.
  virtual const source::Code* code() const { return nullptr; }
  /// A program with other text, in the same language and on the same clock. It must not outlive this one.
  virtual std::unique_ptr<Program> rewritten(const std::string& /*text*/, Purpose /*purpose*/) const {
    return nullptr;
  }
  /// Of a lab, whose compiler does not stop at the first.
  virtual std::vector<int> lines_that_do_not_compile() const { return {}; }
};

}  // namespace bokgi::judge
