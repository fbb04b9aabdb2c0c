// The inputs that the judge makes for itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial.hpp"

namespace bokgi::judge {

/// An input of this many numbers can be worked through on paper: 20, or as many as the problem's tiny
/// inputs need.
std::size_t paper_numbers(const Problem& problem);

std::size_t count_numbers(const Case& input);

/// Whether an input of unknown origin could take a right program long.
bool may_be_slow(const Case& input);

/// The input with its rounds halved until it nominally takes no more than `seconds`, or has one round left.
CasePtr affordable(CasePtr input, double seconds, const Pace& pace);

/// More statements than most programs run on this test.
std::int64_t statements_for(const Test& test);

/// The same for every seed: the mistakes' examples, the corners, and a few of each shape; smallest first.
std::vector<Test> fixed_suite(const Problem& problem);

/// Endless seeded inputs. Each depends only on the seed, the purpose and its own index, so workers can
/// make them in any order.
class RandomInputs {
 public:
  enum class Purpose { search, sequences, shrinking, survey, confirmation, large_pairs, watching, mending };

  RandomInputs(const Problem& problem, std::uint64_t seed, Purpose purpose);

  Random random_for(std::uint64_t index) const;
  Test of_shape(std::size_t shape, std::uint64_t index) const;
  /// Any shape of this size; a problem with none of that size gives tiny ones.
  Test of_size(Shape::Size size, std::uint64_t index) const;
  /// One small input in every `period`, and tiny ones between.
  Test mostly_tiny(std::uint64_t index, std::uint64_t period) const;

 private:
  const Problem& problem_;
  std::uint64_t stream_;
};

}  // namespace bokgi::judge
