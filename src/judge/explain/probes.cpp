#include "judge/explain/probes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/alignment.hpp"
#include "judge/explain/probe_lines.hpp"
#include "judge/watch/view.hpp"

namespace bokgi::judge {
namespace {

const Numbers* part_of(const State& state, std::string_view name) {
  if (name.empty()) return &state.numbers;
  const auto part = std::find_if(state.parts.begin(), state.parts.end(),
                                 [&](const StatePart& known) { return known.name == name; });
  return part == state.parts.end() ? nullptr : &part->numbers;
}

struct Mismatch {
  std::size_t point = 0;
  std::string_view part;
  const Probe* probe = nullptr;
};

using Probes = std::vector<const Probe*>;
using Points = std::vector<std::size_t>;

class Comparison {
 public:
  Comparison(const Problem& problem, const Case& input)
      : info_(problem.info()),
        shape_(shape_of(input)),
        frames_(record(input, 0).frames),
        points_(timeline(info_, labels_of(frames_))) {}

  ProbeReport run(std::vector<Probe> probes) {
    read_through_views(probes);
    count_rounds_from_one(probes);
    infer_rounds(probes);
    ProbeReport report;
    std::map<std::pair<std::string_view, std::string_view>, Probes> by_name;
    std::set<std::string> unknown;
    for (const Probe& probe : probes) {
      if (can_be_probed(info_, probe.step) && part_of(frames_.front().state, probe.part) != nullptr) {
        by_name[{probe.step, probe.part}].push_back(&probe);
      } else {
        unknown.insert(probe.name());
      }
    }
    report.unknown_names.assign(unknown.begin(), unknown.end());
    for (const auto& named : by_name) {
      if (std::optional<MisshapenProbe> misshapen = misshapen_among(named.second)) {
        report.misshapen = std::move(misshapen);
        continue;
      }
      report.compared += named.second.size();
      compare_step(named.second);
    }
    if (first_) report.difference = describe(*first_);
    return report;
  }

 private:
  // A probe may show the program's own array, padding and all. The view that makes most of a step's first
  // probes agree with its first frames is taken for all of them, if it makes most cells agree.
  void read_through_views(std::vector<Probe>& probes) const {
    constexpr std::size_t kSamples = 4;
    std::map<std::string_view, std::vector<Probe*>> by_step;
    for (Probe& probe : probes) {
      if (probe.part.empty()) by_step[probe.step].push_back(&probe);
    }
    for (const auto& [step, group] : by_step) {
      const auto is_plain = [&](const Probe* probe) {
        return probe->numbers.size() == frames_.front().state.numbers.size();
      };
      const Points points = points_of(step, -1);
      if (points.empty() || std::any_of(group.begin(), group.end(), is_plain)) continue;
      std::map<View, std::size_t> agreeing;
      std::size_t filled = 0;
      for (std::size_t at = 0; at < std::min({kSamples, group.size(), points.size()}); ++at) {
        const Value value = parse_value(group[at]->text);
        const Cells& wanted = expected(points[at], "").values;
        filled += wanted.size() - std::count(wanted.begin(), wanted.end(), 0);
        for (const View& view : views_for(value.depth(), shape_)) {
          // Rows of unknown length, run together.
          if (view.layout == View::Layout::flat && !shape_.is_ragged &&
              value.items.size() > wanted.size() + 1)
            continue;
          const Cells cells = view.read(value, shape_);
          for (std::size_t cell = 0; cells.size() == wanted.size() && cell < cells.size(); ++cell)
            agreeing[view] += wanted[cell] != 0 && cells[cell] == wanted[cell] ? 1 : 0;
        }
      }
      const auto best = std::max_element(agreeing.begin(), agreeing.end(),
                                         [](const auto& a, const auto& b) { return a.second < b.second; });
      if (best == agreeing.end() || 2 * best->second <= filled) continue;
      for (Probe* probe : group) probe->numbers = {best->first.read(parse_value(probe->text), shape_)};
    }
  }

  // A program that counts its rounds from 0 is not wrong for that.
  void count_rounds_from_one(std::vector<Probe>& probes) const {
    const auto is_dated = [&](const Probe& probe) {
      return probe.round >= 0 && probe.step != frames_.front().step;
    };
    if (std::none_of(probes.begin(), probes.end(),
                     [&](const Probe& probe) { return is_dated(probe) && probe.round == 0; }))
      return;
    for (Probe& probe : probes) probe.round += is_dated(probe) ? 1 : 0;
  }

  // A probe of the step that opens every round dates the probes after it.
  void infer_rounds(std::vector<Probe>& probes) {
    if (points_.size() < 2 || info_.find_step(points_[1].step)->is_optional() ||
        std::any_of(probes.begin(), probes.end(), [](const Probe& probe) { return probe.round >= 0; }))
      return;
    const auto opens_round = [&](const Probe& probe) {
      return probe.step == points_[1].step && probe.part.empty();
    };
    if (std::none_of(probes.begin(), probes.end(), opens_round)) return;
    std::int64_t round = 0;
    for (Probe& probe : probes) {
      round += opens_round(probe) ? 1 : 0;
      if (probe.step != points_[1].step || opens_round(probe)) probe.round = round;
    }
    rounds_completed_ = round - 1;
  }

  Points points_of(std::string_view step, std::int64_t round) const {
    Points found;
    for (std::size_t at = 0; at < points_.size(); ++at) {
      if (points_[at].step == step && (round < 0 || points_[at].round == round)) found.push_back(at);
    }
    return found;
  }

  // The main numbers only: a part's length can itself be what is wrong.
  std::optional<MisshapenProbe> misshapen_among(const Probes& probes) const {
    const std::size_t size = frames_.front().state.numbers.size();
    const auto fits = [&](const Probe* probe) {
      return !probe->part.empty() || probe->numbers.size() == size;
    };
    if (std::any_of(probes.begin(), probes.end(), fits)) return std::nullopt;
    return MisshapenProbe{probes.front()->name(), probes.front()->numbers.size(), size};
  }

  void compare_step(const Probes& probes) {
    const Probe& sample = *probes.front();
    if (std::any_of(probes.begin(), probes.end(), [](const Probe* probe) { return probe->round < 0; })) {
      compare_group(probes, points_of(sample.step, -1), sample.part, false);
      return;
    }
    std::map<std::int64_t, Probes> by_round;
    for (std::int64_t round = 1; round <= rounds_completed_; ++round) by_round[round];
    for (const Probe* probe : probes) by_round[probe->round].push_back(probe);
    for (const auto& [round, group] : by_round)
      compare_group(group, points_of(sample.step, round), sample.part, round <= rounds_completed_);
  }

  // Programs probe a step only when it happens, or every round, or once after its repeats, or only
  // the last time in a round. The habit that holds out longest is taken, so that none is blamed.
  void compare_group(const Probes& probes, const Points& every, std::string_view part, bool complete) {
    Points happening;
    Points after_repeats;
    Points last_in_round;
    for (const std::size_t at : every) {
      if (!points_[at].skipped) happening.push_back(at);
      if (at + 1 == points_.size() || points_[at + 1].step != points_[at].step) after_repeats.push_back(at);
      if (!last_in_round.empty() && points_[last_in_round.back()].round == points_[at].round)
        last_in_round.pop_back();
      last_in_round.push_back(at);
    }
    // As many probes as places can only be one at each, unless a wrong run repeats the step more often.
    const std::vector<Points> habits =
        probes.size() == every.size() && last_in_round.size() == every.size()
            ? std::vector<Points>{every}
            : std::vector<Points>{every, happening, after_repeats, last_in_round};
    std::optional<Mismatch> latest;
    const Points* longest = nullptr;
    for (const Points& habit : habits) {
      const std::optional<Mismatch> mismatch = first_mismatch(probes, habit, every, part, complete);
      if (longest != nullptr && latest && mismatch && mismatch->point <= latest->point) continue;
      latest = mismatch;
      longest = &habit;
      if (!latest) break;
    }
    for (std::size_t at = 0; at < std::min(probes.size(), longest->size()); ++at)
      seen_.emplace(points_[(*longest)[at]].frame, part);
    if (latest && (!first_ || latest->point < first_->point)) first_ = latest;
  }

  std::optional<Mismatch> first_mismatch(const Probes& probes, const Points& habit, const Points& every,
                                         std::string_view part, bool complete) const {
    if (every.empty()) return std::nullopt;
    for (std::size_t at = 0; at < probes.size(); ++at) {
      // A probe past the last place is harmless while it shows the same state.
      std::size_t point = at < habit.size() ? habit[at] : every.back();
      // So is one more repeat of a step, if it changes nothing: it shows a later state of the round.
      const bool repeats = at >= habit.size() && !points_[point].skipped &&
                           info_.find_step(points_[point].step) != info_.steps.end() &&
                           info_.find_step(points_[point].step)->is_optional();
      while (repeats && probes[at]->numbers != expected(point, part) && point + 1 < points_.size() &&
             points_[point + 1].round == points_[point].round)
        ++point;
      if (probes[at]->numbers != expected(point, part)) return Mismatch{point, part, probes[at]};
    }
    for (std::size_t at = probes.size(); complete && at < habit.size(); ++at) {
      const std::size_t point = habit[at];
      if (expected(point, part) != expected(point - 1, part)) return Mismatch{point, part};
    }
    return std::nullopt;
  }

  const Numbers& expected(std::size_t point, std::string_view part) const {
    return *part_of(frames_[points_[point].frame].state, part);
  }

  ProbeDifference describe(const Mismatch& mismatch) const {
    const Point& point = points_[mismatch.point];
    const std::size_t before = mismatch.point == 0 ? 0 : points_[mismatch.point - 1].frame;
    const std::vector<StatePart>& parts = frames_.front().state.parts;
    const bool whole_state_seen =
        seen_.contains({before, ""}) && std::all_of(parts.begin(), parts.end(), [&](const StatePart& part) {
          return seen_.contains({before, part.name});
        });
    return {point.round,
            point.step,
            std::string(mismatch.part),
            point.frame,
            expected(mismatch.point, mismatch.part),
            mismatch.probe != nullptr ? mismatch.probe->numbers : Numbers{},
            (before == 0 && parts.empty()) || whole_state_seen};
  }

  const ProblemInfo& info_;
  BoardShape shape_;
  std::vector<RecordedFrame> frames_;
  std::vector<Point> points_;
  std::int64_t rounds_completed_ = 0;  // Known only when the rounds were inferred.
  std::set<std::pair<std::size_t, std::string_view>> seen_;
  std::optional<Mismatch> first_;
};

}  // namespace

ProbeReport compare_probes(const Problem& problem, const Case& input, std::string_view lines) {
  // A probe does not say which of a search's choices it is about.
  return lines.empty() || problem.facts().is_search() ? ProbeReport{}
                                                      : Comparison(problem, input).run(parse_probes(lines));
}

}  // namespace bokgi::judge
