#include "judge/timeline.hpp"

#include <algorithm>

namespace bokgi::judge {

std::vector<Point> timeline(const ProblemInfo& info, const std::vector<RecordedFrame>& frames) {
  std::vector<Point> points{{0, frames.front().step, 0}};
  for (std::size_t first = 1, end = 1; first < frames.size(); first = end) {
    const std::int64_t round = frames[first].round;
    const auto round_start = static_cast<std::ptrdiff_t>(points.size());
    for (; end < frames.size() && frames[end].round == round; ++end)
      points.push_back({round, frames[end].step, end});
    for (auto step = info.steps.begin(); step != info.steps.end(); ++step) {
      const auto next = std::find_if(points.begin() + round_start, points.end(),
                                     [&](const Point& point) { return info.find_step(point.step) >= step; });
      const bool happens =
          std::any_of(next, points.end(), [&](const Point& point) { return point.step == step->name; });
      if (step->occurs == StepInfo::Occurs::sometimes && !happens)
        points.insert(next, {round, step->name, (next - 1)->frame, true});
    }
  }
  return points;
}

}  // namespace bokgi::judge
