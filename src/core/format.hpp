// A problem describes its input format once, as a function over one of these three: the same
// description then reads text, checks an input struct, and writes text.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/input_errors.hpp"
#include "core/number_reader.hpp"

namespace bokgi {

/// What reading and checking share.
class LimitedFormat {
 public:
  explicit LimitedFormat(Limits limits) : limits_(limits) {}
  bool contest() const { return limits_ == Limits::contest; }
  void end_line() {}

 protected:
  Wanted want(const Field& field, std::int64_t contest_most) const {
    Range range = field.range(limits_);
    if (contest() && contest_most < range.most) range.most = contest_most;
    return {&field, range, position_, list_size_};
  }

  template <class Visit>
  void for_each_record(std::int64_t count, const Visit& visit) {
    list_size_ = count;
    for (position_ = 1; position_ <= count; ++position_) visit(position_ - 1);
    position_ = list_size_ = 0;
  }

 private:
  Limits limits_;
  std::int64_t position_ = 0;
  std::int64_t list_size_ = 0;
};

constexpr std::int64_t kNoFurtherLimit = INT64_MAX;

class FormatReader : public LimitedFormat {
 public:
  FormatReader(NumberReader& reader, Limits limits) : LimitedFormat(limits), reader_(reader) {}

  /// One number. `contest_most` is a contest limit that depends on other numbers.
  void number(const Field& field, std::int32_t& value, std::int64_t contest_most = kNoFurtherLimit) {
    value = static_cast<std::int32_t>(reader_.next(want(field, contest_most)));
  }
  /// The number that states the length of a list further on.
  template <class List>
  std::int64_t length(const Field& field, const List& /*list*/) {
    return reader_.next(want(field, kNoFurtherLimit));
  }
  /// Lines of numbers, kept in one list.
  void grid(const Field& field, std::vector<std::int32_t>& values, std::int64_t rows, std::int64_t columns) {
    Wanted wanted = want(field, kNoFurtherLimit);
    wanted.list_size = rows * columns;
    values = reader_.list(wanted);
  }
  /// One line per record, each described by `describe`.
  template <class Record, class Describe>
  void records(std::vector<Record>& list, std::int64_t count, const Describe& describe) {
    constexpr std::int64_t kUsualCount = 64;
    list.reserve(static_cast<std::size_t>(count < kUsualCount ? count : kUsualCount));
    for_each_record(count, [&](std::int64_t /*at*/) { describe(list.emplace_back()); });
  }
  /// A limit that no range expresses; the rest of the arguments word it.
  template <class... Arguments>
  void require(bool holds, const Field& field, Text condition, const Arguments&... arguments) {
    if (!holds) refuse_condition(reader_.line(), field, say(condition, arguments...));
  }

 private:
  NumberReader& reader_;
};

class FormatChecker : public LimitedFormat {
 public:
  using LimitedFormat::LimitedFormat;

  void number(const Field& field, std::int64_t value, std::int64_t contest_most = kNoFurtherLimit) {
    const Wanted wanted = want(field, contest_most);
    if (!wanted.range.holds(value)) refuse_out_of_range(0, wanted, std::to_string(value));
  }
  template <class List>
  std::int64_t length(const Field& field, const List& list) {
    number(field, std::ssize(list));
    return std::ssize(list);
  }
  void grid(const Field& field, const std::vector<std::int32_t>& values, std::int64_t rows,
            std::int64_t columns) {
    if (std::ssize(values) != rows * columns) refuse_list_size(field, rows * columns, std::ssize(values));
    Wanted wanted = want(field, kNoFurtherLimit);
    for (const std::int32_t& value : values) {
      if (wanted.range.holds(value)) continue;
      wanted.position = &value - values.data() + 1;
      wanted.list_size = rows * columns;
      refuse_out_of_range(0, wanted, std::to_string(value));
    }
  }
  template <class Record, class Describe>
  void records(const std::vector<Record>& list, std::int64_t count, const Describe& describe) {
    for_each_record(count, [&](std::int64_t at) { describe(list[at]); });
  }
  template <class... Arguments>
  void require(bool holds, const Field& field, Text condition, const Arguments&... arguments) {
    if (!holds) refuse_condition(0, field, say(condition, arguments...));
  }
};

class FormatWriter {
 public:
  bool contest() const { return false; }
  void end_line() { text_.back() = '\n'; }
  void number(const Field& /*field*/, std::int64_t value, std::int64_t /*contest_most*/ = kNoFurtherLimit) {
    text_ += std::to_string(value);
    text_ += ' ';
  }
  template <class List>
  std::int64_t length(const Field& field, const List& list) {
    number(field, std::ssize(list));
    return std::ssize(list);
  }
  void grid(const Field& field, const std::vector<std::int32_t>& values, std::int64_t rows,
            std::int64_t columns) {
    for (std::int64_t row = 0; row < rows; ++row) {
      for (std::int64_t column = 0; column < columns; ++column) number(field, values[row * columns + column]);
      end_line();
    }
  }
  template <class Record, class Describe>
  void records(const std::vector<Record>& list, std::int64_t /*count*/, const Describe& describe) {
    for (const Record& record : list) {
      describe(record);
      end_line();
    }
  }
  template <class... Arguments>
  void require(bool /*holds*/, const Field& /*field*/, Text /*condition*/,
               const Arguments&... /*arguments*/) {}

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
};

/// A limit on a figure made of several numbers, such as "N·M". `field` is the last of them.
template <class Format>
void require_at_most(Format& format, const Field& field, std::string_view figure, std::int64_t value,
                     std::int64_t most) {
  if (value <= most) return;
  format.require(false, field,
                 {"expected {} to be at most {}, but found {}", "{} 값은 {} 이하여야 합니다. 입력된 값: {}"},
                 figure, with_commas(most), value);
}

}  // namespace bokgi
