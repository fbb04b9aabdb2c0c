#include "kit/format.hpp"

#include "kit/kit_problem.hpp"

namespace bokgi {

Format::Format(const KitProblem& problem, int mode, Limits limits)
    : problem_(problem), limits_(limits), fills_((mode & kFills) != 0), checks_((mode & kChecks) != 0) {}

void Format::cap(std::string_view name, std::string_view figure, std::int64_t value, std::int64_t most) {
  if (value <= most || !checks_) return;
  refuse_condition(
      line(), name,
      say({"expected {} to be at most {}, but found {}", "{} 값은 {} 이하여야 합니다. 입력된 값: {}"}, figure,
          with_commas(most), value));
}

void Format::promise_own_cell(Grid& taken, Spot spot, std::string_view name) {
  if (!checks_ || taken[spot]++ == 0) return;
  refuse_condition(line(), name,
                   say({"expected each on a cell of its own, but {} comes twice",
                        "위치는 모두 달라야 합니다. 겹치는 칸: {}"},
                       name_of(spot)));
}

void Format::fit_grid(const Item& item, Grid& grid, Extent rows, Extent columns) {
  if (fills_) {
    grid.rows = rows.count;
    grid.columns = columns.count;
  }
  end_line();
  many(item, grid.cells, rows, columns);
}

const Section& Format::phrases() const {
  return static_cast<const KitProblem&>(problem_).phrases();
}

}  // namespace bokgi
