// All that a check learns about one program.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/alignment.hpp"
#include "judge/explain/diagnose.hpp"
#include "judge/explain/probes.hpp"
#include "judge/search/search.hpp"
#include "judge/shrink/failure.hpp"
#include "judge/watch/watched.hpp"

namespace bokgi::judge {

struct NamedMistake {
  std::size_t index = 0;  ///< In Problem::mistakes().
  std::optional<Trial> exhibit;
};

/// Where the counterexample first goes wrong.
struct Location {
  std::int64_t round = 0;
  std::string_view step;          ///< Empty when only the round is known, from runs of the input cut short.
  bool exact = true;              ///< Else "at or before".
  std::int64_t right_round = 0;   ///< Of such runs: the longest before `round` that was right, or 0.
  bool right_until_then = false;  ///< Every shorter one was run, and was right.
  bool crashes = false;           ///< The one that ends at `round` crashed.
};

/// What the counterexample has been shown to come from. Only `logic` can be named and located.
enum class Cause {
  logic,
  varies,          ///< One input gave two results.
  carries_state,   ///< Each of its cases passes alone.
  shares_limit,    ///< So does each, but their times add up past the limit.
  stray_write,     ///< The answer is right, and the program writes outside an array.
  wants_count,     ///< It reads a case count where there is none.
  wants_no_count,  ///< It reads none where there is one.
  file,            ///< It uses a file in place of a standard stream.
  form             ///< The answers are right, and written wrongly.
};

/// A changed line with which the program passes a full check.
struct Mend {
  int line = 0;
  std::string before;
  std::string after;
  std::int64_t inputs_passed = 0;
};

/// The failure that a report leads with.
struct Fault {
  Trial trial;
  Cause cause = Cause::logic;
  std::optional<Trial> other_behaviour;  ///< With `varies`.
  Slowness slowness;
  Diagnosis diagnosis;
  std::vector<NamedMistake> mistakes;
  std::optional<Location> location;
  std::optional<Divergence> divergence;
  ProbeReport probes;
  std::optional<Watched>
      watched;  ///< Set for a fault of logic with no name, in a language that can be watched.
  std::optional<Mend> mend;
  std::optional<Remark> remark;  ///< Why it crashes, or the undefined behaviour behind a wrong answer.
  bool nothing_deeper = false;   ///< A further search looked past this fault, and found no other.

  MistakeSet named() const { return diagnosis.named ? diagnosis.named->mistakes : 0; }
};

/// What else has to be mended, whichever fault leads.
struct Blemishes {
  bool noisy = false;
  std::vector<int> printing_lines;
  std::set<FormFault> forms;
  std::optional<Remark> reads_file;
  std::optional<Remark> writes_file;
  MistakeSet mistakes = 0;  ///< Certain, though they do not explain the fault.

  bool any() const { return noisy || !forms.empty() || reads_file || writes_file || mistakes != 0; }
};

struct Finding {
  std::string_view language;
  std::string code;  ///< Empty in a language that cannot be parsed.
  std::uint64_t seed = 0;
  RunLimits limits;
  bool given_input = false;
  std::int64_t inputs_tried = 0;
  bool cut_short = false;  ///< The program's runs were so slow that the search made fewer than usual.

  // At most one of these two; with neither, the program is accepted.
  std::optional<Remark> compile_error;
  std::optional<Fault> fault;
  Blemishes blemishes;
  std::vector<Remark> refusals;  ///< See Program::refusals. They change no verdict.

  /// Of a Python program that is only slow: what it uses under PyPy, where it passes.
  std::optional<Usage> under_pypy;

  // Of an accepted program.
  Usage usage;
  std::optional<Trial> given_run;
  std::optional<Remark> undefined_behaviour;
  std::optional<Fault> wrong_probe;  ///< Its answer is right all the same.

  Verdict verdict() const {
    return compile_error ? Verdict::compile_error : fault ? fault->trial.verdict : Verdict::accepted;
  }
  /// The run that a report is about, if any.
  const Fault* shown() const { return fault ? &*fault : wrong_probe ? &*wrong_probe : nullptr; }
  bool is_only_slow() const {
    return verdict() == Verdict::time_limit && fault->cause == Cause::logic && !fault->slowness.hangs &&
           !fault->trial.run.blocked && named() == 0;
  }
  bool failed() const { return compile_error || fault; }
  MistakeSet named() const { return fault ? fault->named() : 0; }
};

}  // namespace bokgi::judge
