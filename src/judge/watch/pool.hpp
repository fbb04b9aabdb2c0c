#pragma once

#include <vector>

#include "judge/explain/diagnose.hpp"

namespace bokgi::judge {

/// Inputs that suit watching, with what the program does on each.
class Pool {
 public:
  enum class Kind {
    rich,  ///< With a few rounds and varied values, so that a variable equals a frame by design. Richest
           ///< first.
    plain  ///< Any that are quick.
  };
  Pool(Examiner& examiner, const AnswerSpot& spot, std::uint64_t seed, Kind kind);

  Outcome outcome(const Trial& trial) const { return outcome_of(trial, spot_); }
  /// Whether it does other than a program with these mistakes would.
  bool departs(const Trial& trial, MistakeSet mistakes) const;
  /// Adds relatives of a failing input, for a fault that few others show.
  void add_relatives(const CasePtr& input);

  std::vector<Trial> pick(std::size_t most, const Examiner::Wanted& wanted) const;

 private:
  void add(std::vector<CasePtr> inputs);

  Examiner& examiner_;
  AnswerSpot spot_;
  std::uint64_t seed_;
  Kind kind_;
  std::vector<Trial> trials_;
};

}  // namespace bokgi::judge
