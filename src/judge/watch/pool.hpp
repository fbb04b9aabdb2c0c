#pragma once

#include <vector>

#include "judge/explain/diagnose.hpp"

namespace bokgi::judge {

/// Inputs that suit watching, with what the program does on each. They have a few rounds and varied values,
/// so that a variable equals a frame by design and not by chance. The richest come first.
class Pool {
 public:
  Pool(Examiner& examiner, const AnswerSpot& spot, std::uint64_t seed);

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
  std::vector<Trial> trials_;
};

}  // namespace bokgi::judge
