#include "problems/dust/dust.hpp"

namespace bokgi::dust {

bool offer_smaller(const Input& input, const Offer<Input>& offer) {
  const auto drop_seconds = [&](std::int32_t first, std::int32_t count) {
    // Seconds are all alike, so one cut of each length is enough.
    return first + count == input.seconds && offer({input.rows, input.columns, first, input.cells});
  };
  const auto drop_rows = [&](std::int32_t first, std::int32_t count) {
    return offer({input.rows - count, input.columns, input.seconds,
                  without(input.cells, first * input.columns, count * input.columns)});
  };
  // Counted from the second column, as the first holds the purifier.
  const auto drop_columns = [&](std::int32_t first, std::int32_t count) {
    return offer({input.rows, input.columns - count, input.seconds,
                  without_columns(input.cells, input.columns, first + 1, count)});
  };
  const auto simplify = [&](std::vector<std::int32_t> cells) {
    return offer({input.rows, input.columns, input.seconds, std::move(cells)});
  };
  // A fault late in a run shows sooner from the board as it stood on the way.
  const auto skip_seconds = [&](std::int32_t first, std::int32_t count) {
    if (first != 0) return false;
    Input later{input.rows, input.columns, input.seconds - count, {}};
    const Observer keep_last = [&](const Moment& moment) {
      if (moment.round < count) return true;
      const std::vector<std::int64_t> cells = moment.state().numbers.values;
      later.cells.assign(cells.begin(), cells.end());
      return true;
    };
    play({input.rows, input.columns, count, input.cells}, {keep_last, {}});
    return offer(std::move(later));
  };
  return for_each_cut(input.seconds, 1, drop_seconds) ||
         for_each_cut(input.rows, kRows.contest.least, drop_rows) ||
         for_each_cut(input.columns - 1, kColumns.contest.least - 1, drop_columns) ||
         for_each_cut(input.seconds, 1, skip_seconds) || for_each_simpler(input.cells, 0, simplify);
}

}  // namespace bokgi::dust
