#include "core/problem.hpp"

#include <numeric>

#include "core/number_reader.hpp"

namespace bokgi {

std::pair<std::size_t, std::int64_t> weight_of(std::span<const std::int32_t> numbers) {
  return {numbers.size(), std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0})};
}

Message ProblemInfo::step_name(std::string_view name, std::string_view quote) const {
  const std::string id = formatted("{0}{1}{0}", quote, name);
  const auto step = find_step(name);
  return {id, formatted("{}({})", step == steps.end() ? "시작" : step->korean_name, id)};
}

CasePtr parse(const Problem& problem, std::string_view text, Limits limits) {
  NumberReader reader(text);
  CasePtr input = problem.read(reader, limits);
  reader.finish();
  return input;
}

}  // namespace bokgi
