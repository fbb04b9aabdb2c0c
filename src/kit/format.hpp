// A problem describes its input once, as a function of a Format and an input. That one description reads,
// checks and writes inputs, lists their limits, makes random ones and cuts them down.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/input_errors.hpp"
#include "core/problem.hpp"
#include "kit/document.hpp"
#include "kit/grid.hpp"

namespace bokgi {

class KitProblem;

/// A limit may depend on numbers that came before.
struct Bounds {
  constexpr Bounds(std::int64_t least, std::int64_t most) : contest{least, most}, accepted{least, most} {}
  constexpr Bounds(Range in_contest, Range for_solve) : contest(in_contest), accepted(for_solve) {}
  /// Only every n-th number, from the least.
  constexpr Bounds every(std::int32_t n) const {
    Bounds spaced = *this;
    spaced.stride = n;
    return spaced;
  }

  Range contest;
  Range accepted;
  std::int32_t stride = 1;
};

/// How many there are of something. `{n}` is a constant, or a figure that follows from other numbers.
struct Extent {
  std::int32_t count = 0;
  int id = -1;  ///< Which of the input's extents; -1 for a constant.
};

class Format {
 public:
  /// One kind of number.
  struct Item {
    enum class Role { value, size, length, rounds };
    std::string_view name;
    Bounds bounds;
    Role role = Role::value;
    int along = -1;                                ///< The extent that it is a position in.
    std::span<const std::string_view> words = {};  ///< It is written as the word with its index,
    std::string_view letters = {};                 ///< or as the letter, with no spaces in a row.
  };

  virtual ~Format() = default;

  void number(std::string_view name, std::int32_t& value, const Bounds& bounds) {
    one({name, bounds}, value);
  }
  /// `index` counts from 0.
  void word(std::string_view name, std::int32_t& index, std::span<const std::string_view> words) {
    one({.name = name, .bounds = {0, std::ssize(words) - 1}, .words = words}, index);
  }
  /// A row or column, which the text counts from `first`. In `value` it counts from 0.
  void position(std::string_view name, std::int32_t& value, Extent along, std::int32_t first) {
    std::int32_t written = value + first;
    one({.name = name, .bounds = {first, first + along.count - 1}, .along = along.id}, written);
    if (fills_) value = written - first;
  }

  /// A side of the board.
  Extent size(std::string_view name, std::int32_t& value, const Bounds& bounds) {
    return extent({name, bounds, Item::Role::size}, value);
  }
  /// The length of a list that comes further on.
  template <class Record>
  Extent length(std::string_view name, const std::vector<Record>& list, const Bounds& bounds) {
    auto count = static_cast<std::int32_t>(list.size());
    return extent({name, bounds, Item::Role::length}, count);
  }
  /// The number of rounds: by itself, or as the length of a list with a record for each.
  Extent rounds(std::string_view name, std::int32_t& value, const Bounds& bounds) {
    return extent({name, bounds, Item::Role::rounds}, value);
  }
  template <class Record>
  Extent rounds(std::string_view name, const std::vector<Record>& list, const Bounds& bounds) {
    auto count = static_cast<std::int32_t>(list.size());
    return rounds(name, count, bounds);
  }

  /// These begin on a line of their own, and end their last.
  void grid(std::string_view name, std::vector<std::int32_t>& cells, Extent rows, Extent columns,
            const Bounds& bounds) {
    end_line();
    many({name, bounds}, cells, rows, columns);
  }
  void grid(std::string_view name, Grid& grid, Extent rows, Extent columns, const Bounds& bounds) {
    fit_grid({name, bounds}, grid, rows, columns);
  }
  /// Each row is one word, and a cell holds its letter's index.
  void letters(std::string_view name, Grid& grid, Extent rows, Extent columns, std::string_view letters) {
    fit_grid({.name = name, .bounds = {0, std::ssize(letters) - 1}, .letters = letters}, grid, rows, columns);
  }
  /// One line of words, each kept as its index.
  void words(std::string_view name, std::vector<std::int32_t>& indexes, Extent length,
             std::span<const std::string_view> words) {
    end_line();
    many({.name = name, .bounds = {0, std::ssize(words) - 1}, .words = words}, indexes, {1}, length);
  }
  /// A line for each record, which `describe(record)` describes. A record holds no records.
  template <class Record, class Describe>
  void records(std::vector<Record>& list, Extent length, const Describe& describe) {
    // A list that is read grows with what arrives, never on its stated length alone.
    constexpr std::int32_t kUsualLength = 64;
    if (fills_) list.reserve(std::min(length.count, kUsualLength));
    end_line();
    begin_records();
    list_size_ = length.count;
    for (position_ = 1; position_ <= length.count; ++position_) {
      describe(fills_ ? list.emplace_back() : list[position_ - 1]);
      end_record(length);
    }
    position_ = list_size_ = 0;
  }
  virtual void end_line() {}

  /// A limit that no range expresses. `phrase` words its breach, and `name` is the number to blame.
  template <class... Arguments>
  void promise(bool holds, std::string_view name, std::string_view phrase, const Arguments&... arguments) {
    if (!holds && checks_) refuse_condition(line(), name, phrases()(phrase, arguments...));
  }
  /// That no earlier record stands on this cell, which it then takes.
  void promise_own_cell(Grid& taken, Spot spot, std::string_view name);
  /// A limit of `solve` on a figure made of several numbers, such as "N·M". `name` is the last of them.
  virtual void cap(std::string_view name, std::string_view figure, std::int64_t value, std::int64_t most);
  /// Whether promises are being checked: only then is the input known to be within its ranges so far.
  bool checks() const { return checks_; }
  /// And against the contest's limits, so that it is small enough to simulate.
  bool checks_contest() const { return checks_ && limits_ == Limits::contest; }

 protected:
  enum Mode { kLooks = 0, kFills = 1, kChecks = 2 };

  /// A format that does not fill the input never writes to it.
  Format(const KitProblem& problem, int mode, Limits limits = Limits::contest);

  virtual void one(const Item& item, std::int32_t& value) = 0;
  virtual void many(const Item& item, std::vector<std::int32_t>& cells, Extent rows, Extent columns) = 0;
  virtual void begin_records() {}
  virtual void end_record(Extent /*length*/) {}
  /// Of the text, for errors.
  virtual std::int64_t line() const { return 0; }

  Range range_of(const Item& item) const {
    return limits_ == Limits::contest ? item.bounds.contest : item.bounds.accepted;
  }
  Wanted want(const Item& item) const {
    return {item.name, range_of(item), position_, list_size_, &problem_};
  }

 private:
  Extent extent(const Item& item, std::int32_t& value) {
    one(item, value);
    return {value, extents_++};
  }
  void fit_grid(const Item& item, Grid& grid, Extent rows, Extent columns);
  const Section& phrases() const;

  const Problem& problem_;
  Limits limits_;
  bool fills_;
  bool checks_;
  int extents_ = 0;
  std::int64_t position_ = 0;
  std::int64_t list_size_ = 0;
};

}  // namespace bokgi
