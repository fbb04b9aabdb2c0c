// All that a check learns about one source.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/divergence.hpp"
#include "judge/diagnose.hpp"
#include "judge/probes.hpp"
#include "judge/reduce.hpp"
#include "judge/search.hpp"

namespace bokgi::judge {

struct NamedMistake {
  std::size_t index = 0;  ///< In Problem::mistakes().
  std::optional<Trial> exhibit;
};

/// Where the counterexample first goes wrong.
struct Location {
  std::int64_t round = 0;
  std::string_view step;  ///< Empty when only the round is known.
  bool exact = true;      ///< Else "at or before".
};

struct Finding {
  std::string source;
  std::string language;
  Verdict verdict = Verdict::accepted;
  std::uint64_t seed = 0;
  std::int64_t inputs_tried = 0;
  RunLimits limits;
  Usage usage;  ///< When accepted.

  bool given_input = false;
  std::optional<Trial> trial;  ///< The counterexample, or the run of the one input that the user gave.
  std::optional<Trial> other_behaviour;
  Slowness slowness;
  bool carries_state = false;      ///< Each case of the counterexample passes alone.
  bool shares_limit = false;       ///< So does each, but their times add up past the limit.
  bool wants_exam_format = false;  ///< It passes when a case count comes first.
  bool noisy = false;              ///< It prints more than the answer.
  std::vector<int> printing_lines;

  Diagnosis diagnosis;
  std::vector<NamedMistake> mistakes;
  std::optional<Location> location;
  std::optional<Divergence> divergence;
  ProbeReport probes;

  std::vector<Remark> causes;     ///< Why it does not compile, crashes or prints nothing.
  std::optional<Remark> warning;  ///< Undefined behaviour in a program that passes.

  bool failed() const { return verdict != Verdict::accepted; }
  const Trial* counterexample() const { return failed() && trial ? &*trial : nullptr; }
  MistakeSet named() const { return diagnosis.named ? diagnosis.named->mistakes : 0; }
};

}  // namespace bokgi::judge
