#include "judge/shrink/input.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

// Past this, lowering numbers one by one takes long and helps nobody.
constexpr std::size_t kMostNumbersToPolish = 120;

using Values = std::vector<std::int32_t>;

class Shrinker {
 public:
  Shrinker(CasePtr input, const StillFails& still_fails, const Budget& budget)
      : best_(std::move(input)), still_fails_(still_fails), budget_(budget) {}

  CasePtr run() {
    do {
      while (cut_once()) {
      }
    } while (lower_numbers());
    return best_;
  }

 private:
  bool take(const CasePtr& candidate) {
    if (!candidate || budget_.spent() || !tried_.insert(candidate->text()).second || !still_fails_(candidate))
      return false;
    best_ = candidate;
    return true;
  }

  bool cut_once() {
    const CasePtr current = best_;
    current->offer_smaller([&](const CasePtr& candidate) { return take(candidate) || budget_.spent(); });
    return best_ != current;
  }

  bool lower_numbers() {
    const CasePtr before = best_;
    Values values = best_->numbers();
    if (values.size() > kMostNumbersToPolish) return false;
    for (std::size_t at = 0; at < values.size() && !budget_.spent(); ++at) {
      while (lower(values, at)) {
      }
    }
    return best_ != before;
  }

  bool lower(Values& values, std::size_t at) {
    const std::int32_t value = values[at];
    for (const std::int32_t lower : {0, 1, 2, value / 2, value - value / 8, value - 1}) {
      if (lower < 0 || lower >= value) continue;
      values[at] = lower;
      if (take(best_->with_numbers(values))) return true;
    }
    values[at] = value;
    return false;
  }

  CasePtr best_;
  const StillFails& still_fails_;
  const Budget& budget_;
  std::set<std::string> tried_;
};

}  // namespace

CasePtr shrink(CasePtr input, const StillFails& still_fails, const Budget& budget) {
  return Shrinker(std::move(input), still_fails, budget).run();
}

CasePtr paper_sized_relative(CasePtr input, std::size_t most, Random& random) {
  for (std::size_t numbers = count_numbers(*input); numbers > most; numbers = count_numbers(*input)) {
    constexpr std::size_t kCutsToChooseFrom = 24;
    std::vector<CasePtr> cuts;
    std::size_t offers = 0;
    input->offer_smaller([&](const CasePtr& cut) {
      if (count_numbers(*cut) < numbers) cuts.push_back(cut);
      return ++offers >= kCutsToChooseFrom && (!cuts.empty() || offers >= 8 * kCutsToChooseFrom);
    });
    if (cuts.empty()) return nullptr;
    input = cuts[random.between(0, std::ssize(cuts) - 1)];
  }
  Values values = input->numbers();
  for (int changes = random.between(0, 6); changes > 0; --changes) {
    Values changed = values;
    // Near what it was, which may make up for a cut, or near another number, which makes ties.
    const std::int32_t at = random.between(0, std::ssize(values) - 1);
    const std::int32_t like = values[random.one_in(2) ? at : random.between(0, std::ssize(values) - 1)];
    changed[at] = like + random.between(-2, 2);
    if (CasePtr legal = input->with_numbers(changed)) {
      input = std::move(legal);
      values = std::move(changed);
    }
  }
  return input;
}

}  // namespace bokgi::judge
