// Which random inputs are worth a run. Making and solving one costs far less than running a program on it.
#pragma once

#include <functional>
#include <map>
#include <unordered_set>
#include <vector>

#include "judge/trial.hpp"

namespace bokgi::judge {

/// Drops repeats, and takes a costly input only as the cheap ones leave time for it, or when it has something
/// that few have had: a size, an amount of work, a length of answer. It goes by nominal costs alone.
class Chooser {
 public:
  using Maker = std::function<Test(std::uint64_t index)>;

  Chooser(Maker make, const Pace& pace, std::size_t workers)
      : make_(std::move(make)), pace_(pace), workers_(workers) {}

  /// Of the inputs below `end` that it has not looked at yet.
  std::vector<Test> up_to(std::int64_t end);

 private:
  bool takes(const Test& test, std::size_t answer_length);

  Maker make_;
  Pace pace_;
  std::size_t workers_;
  std::int64_t next_ = 0;
  std::int64_t own_work_ = 0;
  double spent_ = 0;
  double spent_on_novelty_ = 0;
  std::unordered_set<std::string> taken_;
  std::map<std::pair<int, std::int64_t>, int> features_;
};

}  // namespace bokgi::judge
