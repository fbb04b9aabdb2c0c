#include "judge/search/chooser.hpp"

#include <algorithm>
#include <bit>

#include "core/parallel.hpp"

namespace bokgi::judge {
namespace {

// Nominal seconds.
constexpr double kAtTheStart = 0.4;
constexpr double kForEachInput = 0.00015;
constexpr double kForNovelty = 0.6;

constexpr std::int64_t kMostOwnWork = 40'000'000;
constexpr std::int64_t kInputsAtOnce = 200;
constexpr std::size_t kFewestInputs = 16;
constexpr int kSizeNumbers = 3;  // An input begins with its sizes.
constexpr int kEnoughOfAFeature = 3;

}  // namespace

std::vector<Test> Chooser::up_to(std::int64_t end) {
  std::vector<Test> chosen;
  while (next_ < end && own_work_ < kMostOwnWork) {
    std::vector<std::pair<Test, std::size_t>> made(std::min(kInputsAtOnce, end - next_));
    share_out(made.size(), workers_, [&](std::size_t at, std::size_t /*worker*/) {
      made[at].first = make_(next_ + at);
      made[at].second = made[at].first.only().solve().size();
      return true;
    });
    for (auto& [test, answer_length] : made) {
      ++next_;
      own_work_ += test.only().own_work();
      if (takes(test, answer_length)) chosen.push_back(std::move(test));
    }
  }
  return chosen;
}

bool Chooser::takes(const Test& test, std::size_t answer_length) {
  const std::vector<std::int32_t> numbers = test.only().numbers();
  std::vector<int*> counts = {&features_[{-1, answer_length}],
                              &features_[{-2, std::bit_width(static_cast<std::uint64_t>(test.work()))}]};
  for (int at = 0; at < kSizeNumbers && at < std::ssize(numbers); ++at)
    counts.push_back(&features_[{at, numbers[at]}]);
  const bool is_novel =
      std::any_of(counts.begin(), counts.end(), [](const int* count) { return *count < kEnoughOfAFeature; });

  // What every input takes is no reason to prefer one, so it weighs less.
  const std::int64_t own_work = test.only().own_work();
  const double cost =
      pace_.step * (static_cast<double>(own_work) + 0.25 * static_cast<double>(test.work() - own_work));
  const bool is_affordable = taken_.size() < kFewestInputs ||
                             spent_ + cost <= kAtTheStart + kForEachInput * static_cast<double>(next_);
  if (!is_affordable && (!is_novel || spent_on_novelty_ + cost > kForNovelty)) return false;
  if (!taken_.insert(test.only().text()).second) return false;
  (is_affordable ? spent_ : spent_on_novelty_) += cost;
  for (int* count : counts) ++*count;
  return true;
}

}  // namespace bokgi::judge
