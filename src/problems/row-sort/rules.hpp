#pragma once

#include "kit/definition.hpp"

namespace bokgi::row_sort {

constexpr int kLargest = 100;  ///< Of a value, and of a line's length.

struct Input {
  int row = 0;
  int column = 0;
  int wanted = 0;
  Grid start{3, 3};
};

inline void format(Format& f, Input& in) {
  f.number("r", in.row, {1, kLargest});
  f.number("c", in.column, {1, kLargest});
  f.number("k", in.wanted, {1, kLargest});
  f.grid("A", in.start, {3}, {3}, {1, kLargest});
}

using Numerals = std::vector<int>;

struct Table {
  Spot target() const { return {in->row - 1, in->column - 1}; }
  bool has_wanted() const { return array.holds(target()) && array[target()] == in->wanted; }

  const Input* in = nullptr;
  Grid array;
  int second = 0;
  bool sorted_rows = true;
  Spot room;  ///< The height and width of every frame.
};

inline State state_of(const Table& table) {
  Grid padded(table.room.row, table.room.column);
  for (int at = 0; at < table.array.size(); ++at) {
    if (const Spot spot = table.array.spot(at); padded.holds(spot)) padded[spot] = table.array[spot];
  }
  return grid_state(padded, {{"size", {{table.array.rows, table.array.columns}}}});
}

/// The row or the column with this index.
inline void read_line(const Grid& array, bool is_row, int index, Numerals& line) {
  line.resize(is_row ? array.columns : array.rows);
  for (int at = 0; at < std::ssize(line); ++at) line[at] = array[is_row ? Spot{index, at} : Spot{at, index}];
}

struct Rules {
  int last_second = 100;
  Rule<bool(const Table&)> is_found = &Table::has_wanted;
  Rule<bool(const Grid&)> sorts_rows = [](const Grid& array) { return array.rows >= array.columns; };
  Rule<void(Numerals&)> drop_zeros = [](Numerals& line) { std::erase(line, 0); };
  Rule<void(const Rules&, Numerals&)> rewrite = [](const Rules& rules, Numerals& line) {
    rules.drop_zeros(line);
    // Each pair is one number, which sorts by count and then by value.
    constexpr int kBase = 128;
    std::array<std::uint8_t, kLargest + 1> counts{};
    std::array<int, kLargest> pairs;
    std::size_t distinct = 0;
    for (const int value : line) {
      pairs[distinct] = value;
      distinct += counts[value]++ == 0 ? 1 : 0;
    }
    for (int& pair : std::span(pairs).first(distinct)) pair += kBase * counts[pair];
    std::sort(pairs.begin(), pairs.begin() + distinct);
    line.resize(std::min<std::size_t>(2 * distinct, kLargest));
    for (std::size_t at = 0; at < line.size(); ++at)
      line[at] = at % 2 == 0 ? pairs[at / 2] % kBase : pairs[at / 2] / kBase;
  };
};

/// `lines` is only working space.
inline void operate(const Rules& rules, Table& table, std::vector<Numerals>& lines) {
  Grid& array = table.array;
  const bool by_rows = table.sorted_rows = rules.sorts_rows(array);
  const int count = by_rows ? array.rows : array.columns;
  if (std::ssize(lines) < count) lines.resize(count);
  int longest = 0;
  for (int index = 0; index < count; ++index) {
    read_line(array, by_rows, index, lines[index]);
    rules.rewrite(rules, lines[index]);
    longest = std::max(longest, static_cast<int>(lines[index].size()));
  }
  (by_rows ? array.columns : array.rows) = longest;
  array.cells.assign(array.size(), 0);
  for (int index = 0; index < count; ++index) {
    for (int at = 0; at < std::ssize(lines[index]); ++at)
      array[by_rows ? Spot{index, at} : Spot{at, index}] = lines[index][at];
  }
  ++table.second;
}

/// The greatest height and width of the right run.
inline Spot room_for(const Input& in) {
  const Rules rules;
  std::vector<Numerals> lines;
  Spot room{3, 3};
  for (Table table{&in, in.start}; !table.has_wanted() && table.second < rules.last_second;) {
    operate(rules, table, lines);
    room = {std::max(room.row, table.array.rows), std::max(room.column, table.array.columns)};
  }
  return room;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Table>& run) {
  Table table{.in = &in, .array = in.start, .room = run.is_observed() ? room_for(in) : Spot{}};
  std::vector<Numerals> lines;
  while (true) {
    run.count(table.array.size());
    run.step(table.second == 0 ? "start" : "sort", table);
    if (rules.is_found(table)) return answer(table.second);
    if (table.second == rules.last_second) return answer(-1);
    run.next_round();
    operate(rules, table, lines);
  }
}

}  // namespace bokgi::row_sort
