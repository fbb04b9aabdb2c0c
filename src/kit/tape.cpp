// An input as a flat list of numbers, with enough of its structure to cut it down.
#include <numeric>

#include "core/cuts.hpp"
#include "kit/format.hpp"
#include "kit/text_formats.hpp"

namespace bokgi {
namespace {

using Cells = std::vector<std::int32_t>;
using Role = Format::Item::Role;

class Tape final : public Format {
 public:
  /// A number that states an extent.
  struct Count {
    std::size_t at = 0;
    Item item;
    bool is_of_something = false;  // Else its members are all alike, as seconds are.
  };
  /// A number's place along the extents that it belongs to.
  struct Place {
    Extent row = {};
    Extent column = {};
    std::int32_t first = 0;  // Of a position, which `along` is the extent of.
    int along = -1;
  };
  struct Block {
    std::size_t at = 0;
    std::size_t size = 0;
    std::int32_t least = 0;
  };

  explicit Tape(const KitCase& input) : Format(input.problem(), kLooks) { input.describe(*this); }

  const Count* rounds_count() const {
    const auto found = std::find_if(counts.begin(), counts.end(),
                                    [](const Count& count) { return count.item.role == Role::rounds; });
    return found == counts.end() ? nullptr : &*found;
  }

  /// On a square board the same run of columns goes as of rows, or else the `mirrored` one.
  Cells cut(const Count& count, std::int32_t first, std::int32_t length, bool mirrored = false) const {
    const auto id = static_cast<int>(&count - counts.data());
    const std::int32_t first_column = mirrored ? numbers[count.at] - first - length : first;
    const auto goes = [&](Extent place, std::int32_t from) {
      return place.id == id && place.count >= from && place.count < from + length;
    };
    Cells kept;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      const Place& place = places_[at];
      if (goes(place.row, first) || goes(place.column, first_column)) continue;
      const std::int32_t less = at == count.at      ? length
                                : place.along == id ? std::clamp(numbers[at] - place.first - first, 0, length)
                                                    : 0;
      kept.push_back(numbers[at] - less);
    }
    return kept;
  }

  Cells numbers;
  std::vector<Count> counts;  ///< By the id of their extent.
  std::vector<Block> grids;

 private:
  void one(const Item& item, std::int32_t& value) override {
    if (item.role != Role::value) counts.push_back({numbers.size(), item});
    if (item.along >= 0) counts[item.along].is_of_something = true;
    numbers.push_back(value);
    places_.push_back({.first = static_cast<std::int32_t>(item.bounds.contest.least), .along = item.along});
  }
  void many(const Item& item, Cells& cells, Extent rows, Extent columns) override {
    // Negative numbers are markers, which simplifying leaves alone.
    grids.push_back({numbers.size(), cells.size(),
                     static_cast<std::int32_t>(std::max<std::int64_t>(0, item.bounds.contest.least))});
    numbers.insert(numbers.end(), cells.begin(), cells.end());
    for (std::int32_t at = 0; at < std::ssize(cells); ++at)
      places_.push_back({{at / columns.count, rows.id}, {at % columns.count, columns.id}});
    for (const int id : {rows.id, columns.id}) {
      if (id >= 0) counts[id].is_of_something = true;
    }
  }
  void begin_records() override { record_start_ = numbers.size(); }
  void end_record(Extent length) override {
    for (; record_start_ < numbers.size(); ++record_start_) places_[record_start_].row = {record_, length.id};
    record_ = (record_ + 1) % length.count;
    if (length.id >= 0) counts[length.id].is_of_something = true;
  }

  std::vector<Place> places_;
  std::size_t record_start_ = 0;
  std::int32_t record_ = 0;
};

class TapeReader final : public Format {
 public:
  enum class Fit { trusted, exact, clamped };

  /// Null unless the numbers make an input, within the contest limits where they are not trusted.
  static std::shared_ptr<KitCase> read(const KitProblem& problem, std::span<const std::int32_t> numbers,
                                       Fit fit) {
    TapeReader reader(problem, numbers, fit);
    std::shared_ptr<KitCase> input = problem.blank();
    try {
      input->describe(reader);
    } catch (const InputError&) {
      return nullptr;
    }
    return reader.left_.empty() ? input : nullptr;
  }

 private:
  TapeReader(const KitProblem& problem, std::span<const std::int32_t> numbers, Fit fit)
      : Format(problem, fit == Fit::trusted ? kFills : kFills | kChecks), left_(numbers), fit_(fit) {}

  void one(const Item& item, std::int32_t& value) override {
    if (left_.empty()) throw InputError({});
    value = left_.front();
    left_ = left_.subspan(1);
    if (fit_ == Fit::trusted) return;
    const Range range = range_of(item);
    if (fit_ == Fit::clamped)
      value = static_cast<std::int32_t>(std::min(range.most, std::max<std::int64_t>(range.least, value)));
    if (!range.holds(value) || (value - range.least) % item.bounds.stride != 0) throw InputError({});
  }
  void many(const Item& item, Cells& cells, Extent rows, Extent columns) override {
    cells.resize(static_cast<std::size_t>(rows.count) * columns.count);
    for (std::int32_t& cell : cells) one(item, cell);
  }

  std::span<const std::int32_t> left_;
  Fit fit_;
};

using Offer = std::function<bool(const Cells& numbers)>;

bool offer_cuts(const Tape& tape, const Tape::Count& count, const Offer& offer) {
  const std::int32_t size = tape.numbers[count.at];
  const auto least = static_cast<std::int32_t>(count.item.bounds.contest.least);
  // An answer can come right again, so a short run may fail where a longer one passes.
  constexpr std::int32_t kShortRuns = 12;
  for (std::int32_t kept = least; count.item.role == Role::rounds && kept < std::min(size, kShortRuns);
       ++kept) {
    if (offer(tape.cut(count, kept, size - kept))) return true;
  }
  const auto cut = [&](std::int32_t first, std::int32_t length) {
    if (!count.is_of_something && first + length != size) return false;
    const Cells plain = tape.cut(count, first, length);
    if (offer(plain)) return true;
    const bool is_square =
        count.item.role == Role::size &&
        tape.numbers.size() - plain.size() == static_cast<std::size_t>(length) * (2 * size - length);
    return is_square && offer(tape.cut(count, first, length, true));
  };
  return for_each_cut(size, least, cut, count.item.bounds.stride);
}

// A fault late in a run shows sooner from the board as it stood on the way.
bool offer_later_starts(const KitCase& input, const Tape& tape, const Offer& offer) {
  const Tape::Count* const rounds = tape.rounds_count();
  if (rounds == nullptr || tape.grids.empty()) return false;
  const Tape::Block& grid = tape.grids.front();
  for (std::int32_t skipped = tape.numbers[rounds->at] - 1; skipped > 0; skipped /= 2) {
    std::vector<std::int64_t> board;
    input.first_rounds(skipped)->replay(0, [&](const Moment& moment) {
      if (moment.round == skipped) board = moment.state().numbers.values;
      return true;
    });
    if (board.size() != grid.size) return false;
    Tape later = tape;
    std::copy(board.begin(), board.end(), later.numbers.begin() + static_cast<std::ptrdiff_t>(grid.at));
    if (offer(later.cut(*later.rounds_count(), 0, skipped))) return true;
  }
  return false;
}

// All values ranked, shifted or halved together, and then runs of them made the least.
bool offer_simpler(const Tape& tape, const Tape::Block& grid, const Offer& offer) {
  const std::int32_t least = grid.least;
  const std::span<const std::int32_t> cells = std::span(tape.numbers).subspan(grid.at, grid.size);
  Cells distinct;
  std::copy_if(cells.begin(), cells.end(), std::back_inserter(distinct),
               [&](auto value) { return value >= least; });
  std::sort(distinct.begin(), distinct.end());
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());

  const auto change = [&](std::int32_t first, std::int32_t count,
                          const std::function<std::int64_t(std::int32_t)>& simpler) {
    Cells changed = tape.numbers;
    for (std::int32_t& cell : std::span(changed).subspan(grid.at + first, count)) {
      if (cell >= least) cell = static_cast<std::int32_t>(least + simpler(cell));
    }
    return changed != tape.numbers && offer(changed);
  };
  const auto size = static_cast<std::int32_t>(grid.size);
  return change(0, size,
                [&](auto value) {
                  return std::lower_bound(distinct.begin(), distinct.end(), value) - distinct.begin();
                }) ||
         change(0, size, [&](auto value) { return value - distinct.front(); }) ||
         change(0, size, [&](auto value) { return (value - least) / 2; }) ||
         for_each_cut(size, 0, [&](std::int32_t first, std::int32_t count) {
           return change(first, count, [](auto) { return 0; });
         });
}

}  // namespace

std::vector<std::int32_t> KitCase::numbers() const {
  return Tape(*this).numbers;
}

CasePtr KitCase::with_numbers(std::span<const std::int32_t> numbers) const {
  return TapeReader::read(problem_, numbers, TapeReader::Fit::exact);
}

CasePtr KitCase::showing(Pick choice) const {
  const std::shared_ptr<KitCase> copy = TapeReader::read(problem_, numbers(), TapeReader::Fit::trusted);
  copy->shown_ = choice;
  return copy;
}

CasePtr KitCase::first_rounds(std::int64_t rounds) const {
  const Tape tape(*this);
  const Tape::Count& count = *tape.rounds_count();
  const auto kept = static_cast<std::int32_t>(rounds);
  return TapeReader::read(problem_, tape.cut(count, kept, tape.numbers[count.at] - kept),
                          TapeReader::Fit::trusted);
}

bool KitCase::offer_smaller(const std::function<bool(const CasePtr&)>& take) const {
  const Tape tape(*this);
  const Offer offer = [&, weight = weight_of(tape.numbers)](const Cells& numbers) {
    const CasePtr smaller = TapeReader::read(problem_, numbers, TapeReader::Fit::clamped);
    return smaller && weight_of(smaller->numbers()) < weight && take(smaller);
  };
  for (const std::shared_ptr<KitCase>& smaller : own_smaller()) {
    if (!breach_of(*smaller, Limits::contest) && offer(smaller->numbers())) return true;
  }
  for (const Role role : {Role::rounds, Role::length, Role::size}) {
    for (const Tape::Count& count : tape.counts) {
      if (count.item.role == role && offer_cuts(tape, count, offer)) return true;
    }
  }
  return offer_later_starts(*this, tape, offer) ||
         std::any_of(tape.grids.begin(), tape.grids.end(),
                     [&](const Tape::Block& grid) { return offer_simpler(tape, grid, offer); });
}

}  // namespace bokgi
