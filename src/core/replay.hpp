// What an observer sees of a run of the rule loop.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/step.hpp"

namespace bokgi {

struct Scene;

/// State beyond the main numbers, such as the shark's cell.
struct StatePart {
  std::string_view name;
  Numbers numbers;
  bool operator==(const StatePart&) const = default;
};

/// All that two runs are compared on.
struct State {
  Numbers numbers;
  std::vector<StatePart> parts;
  int rows = 0;  ///< Of the grid that the numbers fill, if they do.
  int columns = 0;
  bool operator==(const State&) const = default;
};

/// A run just after one step, valid during the observer's call. A view that is not asked for costs nothing.
class Moment {
 public:
  Moment(std::int64_t at_round, std::string_view at_step) : round(at_round), step(at_step) {}
  virtual ~Moment() = default;
  virtual State state() const = 0;
  virtual Scene scene() const = 0;

  std::int64_t round;  ///< 0 for "start".
  std::string_view step;
};

/// The main numbers of several states.
using Boards = std::set<std::vector<std::int64_t>>;

/// Returns false to see no more; the run still goes on to its outcome.
using Observer = std::function<bool(const Moment&)>;

/// Told the number of each round as it begins.
using Progress = std::function<void(std::int64_t round)>;

/// How a run ends. Right rules always give an answer.
struct Outcome {
  enum class Kind {
    answer,
    hang,
    crash,
    unknown  ///< The run overflowed or left the contest limits, so it predicts nothing about a real program.
  };
  Kind kind = Kind::answer;
  std::string answer;  ///< Its lines, with "\n" between them.
  bool operator==(const Outcome&) const = default;
};

/// Bit i stands for the problem's i-th mistake; 0 is the right rules.
using MistakeSet = std::uint64_t;

}  // namespace bokgi
