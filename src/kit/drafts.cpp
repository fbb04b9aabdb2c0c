// Random inputs, and a sweep of every size, from the format alone.
#include <cmath>

#include "core/random.hpp"
#include "kit/format.hpp"
#include "kit/kit_problem.hpp"
#include "kit/text_formats.hpp"

namespace bokgi {
namespace {

enum Scale { kTiny, kModest, kAny, kLargest };

// An extent's id, and how far up its range it is to be, from 0 to 1.
using Pin = std::pair<int, double>;
constexpr Pin kNoPin{-1, 0};

class Draft final : public Format {
 public:
  Draft(const KitProblem& problem, Random& random, Scale scale, Pin pin)
      : Format(problem, kFills),
        random_(random),
        scale_(scale),
        pin_(std::move(pin)),
        // Equal values, and so ties, need a narrow band.
        band_(scale == kLargest ? INT32_MAX
              : scale == kTiny  ? random.one_of({3, 9, 40})
                                : random.one_of({3, 12, 100, INT32_MAX})) {}

  int extents = 0;

 private:
  // In strides above the least.
  std::int64_t draw(const Item& item, std::int64_t most) {
    if (item.role == Item::Role::value) {
      const std::int64_t top = item.along >= 0 ? most : std::min(most, band_);
      return top > kFewChoices && random_.one_in(8) ? random_.edgy({0, top}) : random_.between(0, top);
    }
    if (extents++ == pin_.first) return std::llround(pin_.second * static_cast<double>(most));
    if (scale_ >= kAny) return scale_ == kLargest ? most : random_.edgy({0, most});
    // By scale, and then by role: size, length, rounds.
    constexpr std::int64_t kReach[2][3] = {{2, 3, 5}, {5, 14, 30}};
    return random_.between(0, std::min(most, kReach[scale_][static_cast<int>(item.role) - 1]));
  }
  void one(const Item& item, std::int32_t& value) override {
    const Range range = range_of(item);
    const std::int32_t stride = item.bounds.stride;
    value = static_cast<std::int32_t>(
        range.least + stride * draw(item, std::max<std::int64_t>(0, range.most - range.least) / stride));
  }
  void many(const Item& item, std::vector<std::int32_t>& cells, Extent rows, Extent columns) override {
    cells.resize(static_cast<std::size_t>(rows.count) * columns.count);
    for (std::int32_t& cell : cells) one(item, cell);
  }

  static constexpr std::int64_t kFewChoices = 10;
  Random& random_;
  Scale scale_;
  Pin pin_;
  std::int64_t band_;
};

}  // namespace

CasePtr KitProblem::drawn(const Recipe& recipe, Random& random, Pin pinned) const {
  constexpr std::int64_t kMostWork[] = {2'000, 20'000, INT64_MAX};
  constexpr int kMostTries = 10'000;
  const auto size = static_cast<int>(recipe.size);
  for (int tries = 0; tries < kMostTries; ++tries) {
    const std::shared_ptr<KitCase> input = blank();
    Draft draft(*this, random, recipe.name == "max" ? kLargest : static_cast<Scale>(size), pinned);
    input->describe(draft);
    if (pinned.first >= draft.extents) return nullptr;
    repair(*input, random);
    if (recipe.aim) recipe.aim(*input, random);
    const bool may_be_slow = pinned != kNoPin || recipe.size == Shape::Size::large;
    if (!breach_of(*input, Limits::contest) && (may_be_slow || input->own_work() <= kMostWork[size]))
      return input;
  }
  throw std::logic_error(formatted("the shape {} of {} gives no legal input", recipe.name, facts_.slug));
}

CasePtr KitProblem::generate(std::size_t shape, Random& random) const {
  const Recipe& recipe = prose().recipes[shape];
  return recipe.make ? recipe.make(random) : drawn(recipe, random, kNoPin);
}

std::vector<CasePtr> KitProblem::corners() const {
  constexpr int kStops = 12;
  std::vector<CasePtr> inputs = own_corners();
  Random random(1);
  for (int stop = 0; prose().has_standard_shapes; ++stop) {
    CasePtr input = drawn(prose().recipes.front(), random, {stop / kStops, stop % kStops / (kStops - 1.0)});
    if (!input) break;
    inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace bokgi
