// A program that is only a function, on a clock that only its runs move.
#pragma once

#include <gmock/gmock.h>

#include <atomic>

#include "core/batch.hpp"
#include "core/catalogue.hpp"
#include "core/registry.hpp"
#include "judge/check.hpp"

namespace bokgi::judge {

using Result = Run;  // Inside a test, `Run` is a function of GoogleTest's.
using Ending = Run::Ending;

inline std::vector<std::int64_t> values_in(std::string_view text) {
  std::vector<std::int64_t> values;
  for (const std::string_view word : words_in(text)) values.push_back(std::stoll(std::string(word)));
  return values;
}

inline Run prints(const std::string& output) {
  return {.output = output + '\n'};
}

inline Run spins() {
  return {.cpu_seconds = 1e9};
}

class FakeProgram : public Program {
 public:
  /// What it does with no limit on time.
  using Behaviour = std::function<Run(std::string_view input, Staging staging)>;

  FakeProgram(std::string_view slug, Behaviour behaviour)
      : problem(find_problem(slug)), behaviour_(std::move(behaviour)) {}

  /// One that reads a single case.
  FakeProgram(std::string_view slug, const std::function<Run(const Case&)>& solve)
      : FakeProgram(slug, [this, solve](std::string_view input, Staging) {
          try {
            return solve(*parse(problem, input, Limits::contest));
          } catch (const InputError&) {
            return Run{.ending = Ending::crashed};
          }
        }) {}

  Traits traits() const override { return {"other", {}, pace, can_sanitize}; }
  std::unique_ptr<Runner> new_runner() const override { return std::make_unique<FakeRunner>(*this); }
  std::optional<Remark> find_file_use(std::string_view name, bool /*writes*/) const override {
    return name.empty() ? std::nullopt : std::optional(Remark{.detail = std::string(name)});
  }
  std::optional<Remark> explain_crash(const Run& run, const RunLimits& /*limits*/) const override {
    return run.ending == Ending::crashed ? std::optional(Remark{.detail = run.errors}) : std::nullopt;
  }
  std::optional<Remark> find_stray_write(const Run& run) const override {
    return run.errors == "stray" ? std::optional(Remark{.line = 7}) : std::nullopt;
  }

  Finding checked(const CheckRequest& request = {{.random_inputs = 100}}) const {
    return check(
        problem, *this, [this] { return 1e-6 * static_cast<double>(microseconds_); }, request);
  }
  Finding checked_on(std::string_view input) const {
    return checked({{.only_input = Test{{parse(problem, input)}}}});
  }

  const Problem& problem;
  Pace pace = {0.001, 0.015, 1e-6};
  bool can_sanitize = false;

 private:
  struct FakeRunner : Runner {
    explicit FakeRunner(const FakeProgram& owner) : program(owner) {}
    Run run(std::string_view input, const RunLimits& limits, Start start, Staging staging) override {
      Run run = program.behaviour_(input, staging);
      if (run.cpu_seconds > limits.cpu_seconds) {
        run.probes.resize(static_cast<std::size_t>(static_cast<double>(run.probes.size()) *
                                                   limits.cpu_seconds / run.cpu_seconds));
        run = {.ending = Ending::time_limit,
               .errors = run.errors,
               .probes = run.probes,
               .cpu_seconds = limits.cpu_seconds};
      }
      if (run.peak_bytes > limits.memory_bytes) run.ending = Ending::memory_limit;
      run.warm = start == Start::warm;
      program.microseconds_ += static_cast<std::int64_t>(1e6 * run.cpu_seconds);
      return run;
    }
    const FakeProgram& program;
  };

  Behaviour behaviour_;
  mutable std::atomic<std::int64_t> microseconds_ = 0;
};

/// The answer of a program with these mistakes.
inline Run mistaken(std::string_view slug, const Case& input, const std::vector<std::string>& ids) {
  const Outcome outcome = input.replay(find_mistakes(find_problem(slug), ids));
  if (outcome.kind == Outcome::Kind::hang) return spins();
  return outcome.kind == Outcome::Kind::crash ? Run{.ending = Ending::crashed} : prints(outcome.answer);
}

inline Run right_unless(bool slips, const Case& input) {
  return prints(slips ? std::to_string(std::stoll(input.solve()) + 1) : input.solve());
}

/// An exam program: `line` gives the output for each case, from the cases so far.
inline FakeProgram::Behaviour each_case(std::string_view slug,
                                        const std::function<std::string(std::span<const CasePtr>)>& line) {
  return [&problem = find_problem(slug), line](std::string_view input, Staging) {
    Run run;
    try {
      NumberReader reader(input);
      const std::vector<CasePtr> cases = read_batch(problem, reader, Limits::contest);
      for (std::size_t count = 1; count <= cases.size(); ++count)
        run.output += line(std::span(cases).first(count));
    } catch (const InputError&) {
      run.ending = Ending::crashed;
    }
    return run;
  };
}

}  // namespace bokgi::judge
