#include "judge/watch/coverage.hpp"

#include "judge/watch/suspects.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kInputsOfEachKind = 16;
constexpr int kFewestOfEachKind = 4;
// Of the share of failing inputs that run a line, over that of passing ones.
constexpr double kLeastLead = 0.5;
constexpr double kNearlyAsMuch = 0.85;

using Share = Watched::Share;

std::vector<Share> shares_of(Examiner& lab, const std::vector<Trial>& trials, std::size_t lines) {
  const std::vector<WatchedRun> runs = coverage_of(lab, trials);
  std::vector<Share> shares(lines, {.all = static_cast<int>(runs.size())});
  for (const WatchedRun& run : runs) {
    for (const std::size_t line : run.stops.back().ran) {
      if (line < lines) ++shares[line].some;
    }
  }
  return shares;
}

double fraction(Share share) {
  return static_cast<double>(share.some) / share.all;
}

}  // namespace

bool find_endless_lines(Examiner& lab, const Trial& hang, const std::vector<source::Line>& outline,
                        Watched& watched) {
  const std::vector<WatchedRun> runs = coverage_of(lab, {hang});
  if (runs.empty()) return false;
  std::set<int> lines;
  for (const int ran : runs.front().stops.back().ran) {
    for (int line = ran; line > 0 && line < std::ssize(outline); line = outline[line].guard)
      lines.insert(line);
  }
  watched.lines = with_constants(lines, outline);
  watched.grounds = Watched::Grounds::endless;
  watched.kind = std::max(watched.kind, Watched::Kind::no_board);
  return true;
}

void contrast_coverage(const Program& program, Examiner& lab, const Pool& pool,
                       const std::vector<source::Line>& outline, Watched& watched) {
  // The lab of a run that hangs notes only the lines that go on.
  const auto pick = [&](bool fails) {
    return pool.pick(kInputsOfEachKind, [&](const Trial& trial) {
      return !trial.ran_away() && pool.departs(trial, 0) == fails;
    });
  };
  const std::vector<Trial> wrong = pick(true);
  const std::vector<Trial> right = pick(false);
  if (std::min(wrong.size(), right.size()) < kFewestOfEachKind) return;
  const std::vector<Share> failing = shares_of(lab, wrong, outline.size());
  const std::vector<Share> passing = shares_of(lab, right, outline.size());
  if (std::min(failing[0].all, passing[0].all) < kFewestOfEachKind) return;
  watched.kind = std::max(watched.kind, Watched::Kind::no_board);

  // A branch that prints is where a wrong answer comes out, and seldom where it comes from.
  std::set<int> printing;
  for (const int line : program.printing_lines()) {
    printing.insert(outline.at(line).guard);
    if (outline[line].guard == 0) printing.insert({line, line + 1});
  }
  printing.erase(0);
  const auto lead = [&](std::size_t line) {
    const bool only_tells = printing.contains(outline[line].guard) ||
                            (outline[line].guard == 0 && printing.contains(static_cast<int>(line))) ||
                            (outline[line].is_bare && !outline[line].is_return);
    return only_tells ? 0 : fraction(failing[line]) - fraction(passing[line]);
  };
  std::size_t best = 0;
  for (std::size_t line = 1; line < outline.size(); ++line) {
    if (lead(line) > lead(best)) best = line;
  }
  if (lead(best) < kLeastLead) return;
  // The fault may be in the branch, in the test that takes it, or in what sets that test's values.
  std::set<int> lines;
  for (int line = 1; line < std::ssize(outline); ++line) {
    if (lead(line) < kNearlyAsMuch * lead(best)) continue;
    const std::vector<int> behind = lines_behind(line, outline);
    lines.insert(behind.begin(), behind.end());
    lines.insert(line);
  }
  watched.lines.assign(lines.begin(), lines.end());
  watched.grounds = Watched::Grounds::coverage;
  watched.failing = failing[best];
  watched.passing = passing[best];
}

}  // namespace bokgi::judge
