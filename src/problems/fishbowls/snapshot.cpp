#include "problems/fishbowls/snapshot.hpp"

#include <numeric>
#include <utility>

namespace bokgi::fishbowls {

State state_of(const Snapshot& snapshot) {
  const Arrangement& bowls = snapshot.after;
  std::vector<std::int64_t> heights(bowls.width, bowls.height);
  heights.resize(bowls.width + bowls.counts.size() - static_cast<std::size_t>(bowls.width) * bowls.height, 1);
  return {{bowls.counts}, {{"layout", {std::move(heights)}}}};
}

void Witness::counted(std::int64_t round, std::string_view step, std::vector<std::int64_t> counts) {
  const Arrangement& now = recorder_.snapshot.after;
  Arrangement next{now.width, now.height, std::move(counts), now.bowls};
  if (next.bowls.empty()) {
    next.bowls.resize(next.counts.size());
    std::iota(next.bowls.begin(), next.bowls.end(), 0);
  }
  show(round, step, std::move(next));
}

void Witness::piled(std::int64_t round, std::string_view step, const Pile& pile) {
  Arrangement next{pile.width, pile.height, row_.counts, row_.bowls};
  pile.lay(row_.counts.data(), next.counts.data());
  pile.lay(row_.bowls.data(), next.bowls.data());
  show(round, step, std::move(next));
}

void Witness::flattened(std::int64_t round, const Layout& layout) {
  const Arrangement& now = recorder_.snapshot.after;
  Arrangement next{0, 0, now.counts, now.bowls};
  layout.flatten(next.counts.data(), row_.counts.data());
  layout.flatten(next.bowls.data(), row_.bowls.data());
  show(round, "flatten", std::move(next));
}

void Witness::show(std::int64_t round, std::string_view step, Arrangement next) {
  if (next.width == 0) row_ = next;
  if (step == "flatten") ++flattenings_;
  recorder_.snapshot.ends_round = step == "flatten" && flattenings_ % 2 == 0;
  recorder_.snapshot.before = std::exchange(recorder_.snapshot.after, std::move(next));
  recorder_.show(round, step);
}

}  // namespace bokgi::fishbowls
