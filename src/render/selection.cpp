#include <algorithm>
#include <charconv>

#include "core/names.hpp"
#include "core/unicode.hpp"
#include "render/trace.hpp"

namespace bokgi::render {
namespace {

// An empty end of a range keeps its default.
bool read_round(std::string_view text, std::int64_t& round) {
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, round);
  return text.empty() || (read.ec == std::errc() && read.ptr == end && round >= 0);
}

}  // namespace

bool Selection::takes(std::int64_t round, std::string_view step) const {
  return first_round <= round && round <= last_round &&
         (steps.empty() || std::find(steps.begin(), steps.end(), step) != steps.end());
}

Selection select_frames(const Problem& problem, std::string_view rounds,
                        const std::vector<std::string>& steps) {
  Selection selection;
  const std::size_t dash = rounds.find('-');
  const std::string_view last = dash == std::string_view::npos ? rounds : rounds.substr(dash + 1);
  if (!read_round(rounds.substr(0, dash), selection.first_round) || !read_round(last, selection.last_round) ||
      selection.first_round > selection.last_round) {
    throw Failure(say({"--rounds takes a round or a rising range, such as 3, 2-5 or 4-, not \"{}\".",
                       "--rounds에는 3, 2-5, 4-처럼 라운드 하나나 범위를 적어 주세요. 입력된 값: \"{}\""},
                      excerpt(rounds, 40)));
  }
  std::vector<StepInfo> known = {{"start"}};
  for (const StepInfo& step : problem.info().steps) {
    if (step.occurs != StepInfo::Occurs::unseen) known.push_back(step);
  }
  for (const std::string& step : steps) {
    selection.steps.push_back(known[find_named({"step", "단계"}, step, known, &StepInfo::name)].name);
  }
  return selection;
}

}  // namespace bokgi::render
