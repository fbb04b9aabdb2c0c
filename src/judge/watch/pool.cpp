#include "judge/watch/pool.hpp"

#include <set>

#include "core/random.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink/input.hpp"
#include "judge/watch/recordings.hpp"

namespace bokgi::judge {
namespace {

constexpr std::uint64_t kCandidates = 500;
constexpr std::size_t kPool = 90;
constexpr std::size_t kRelatives = 40;
constexpr std::int64_t kMostRounds = 6;
constexpr std::int64_t kMostWork = 1'500;
constexpr double kPoolSeconds = 1;  // Nominal.

double richness_of(const Problem& problem, const Case& input) {
  constexpr std::size_t kMostCells = 64;
  constexpr std::size_t kFewFrames = 20;
  if (!input.choices(kFewChoices)) return 0;
  const std::vector<Milestone> milestones = milestones_of(problem, input, 0);
  const Cells& last = milestones.back().cells;
  if (last.size() > kMostCells ||
      milestones.back().round > kMostRounds * (milestones.size() < kFewFrames ? 3 : 1))
    return 0;
  std::set<std::string_view> steps;
  double telling = 0;
  for (const Milestone& milestone : milestones) {
    steps.insert(milestone.step);
    telling += is_telling(milestone.cells) ? 1 : 0;
  }
  const BoardShape shape = shape_of(input);
  const Cells& middle = milestones[milestones.size() / 2].cells;
  const double variety =
      static_cast<double>(std::min<std::size_t>(std::set(middle.begin(), middle.end()).size(), 12));
  return static_cast<double>(steps.size()) + 2 * telling / static_cast<double>(milestones.size()) +
         variety / 6 + (shape.rows != shape.columns ? 0.5 : 0) + (milestones.back().round > 1 ? 1 : 0) +
         (last.size() >= 12 ? 0.5 : 0);
}

}  // namespace

Pool::Pool(Examiner& examiner, const AnswerSpot& spot, std::uint64_t seed, Kind kind)
    : examiner_(examiner), spot_(spot), seed_(seed), kind_(kind) {
  const Problem& problem = examiner.problem();
  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::watching);
  std::vector<std::pair<double, CasePtr>> ranked;
  for (std::uint64_t at = 0; at < kCandidates && (kind == Kind::rich || ranked.size() < kPool); ++at) {
    CasePtr input = inputs.mostly_tiny(at, 2).cases.front();
    if (input->stated_rounds() > kMostRounds)
      input = input->first_rounds(2 + static_cast<std::int64_t>(at / 2 % (kMostRounds - 1)));
    if (input->own_work() > kMostWork * (kind == Kind::rich ? 1 : 10)) continue;
    // A little chance keeps one kind of input from filling the pool.
    const double richness = kind == Kind::rich ? richness_of(problem, *input) : 1;
    if (richness > 0) ranked.emplace_back(richness + static_cast<double>(at % 7) / 7, input);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<CasePtr> richest;
  for (std::size_t at = 0; at < std::min(kPool, ranked.size()); ++at) richest.push_back(ranked[at].second);
  add(std::move(richest));
}

void Pool::add(std::vector<CasePtr> inputs) {
  std::set<std::string> known;
  for (const Trial& trial : trials_) known.insert(trial.test.only().text());
  std::erase_if(inputs, [&](const CasePtr& input) {
    return !input || (kind_ == Kind::rich && !input->choices(kFewChoices)) ||
           !known.insert(input->text()).second || is_disputed(examiner_.problem(), *input);
  });
  Budget budget = examiner_.budget(kPoolSeconds, std::ssize(inputs));
  const auto attempt = [&](std::uint64_t at, std::size_t worker) {
    return examiner_.glance({{inputs[at]}}, worker);
  };
  examiner_.first(budget, attempt, {}, [&](const Trial& trial) { trials_.push_back(trial); });
}

void Pool::add_relatives(const CasePtr& input) {
  Random random(seed_);
  std::vector<CasePtr> relatives(kRelatives, input);
  for (CasePtr& relative : relatives) {
    for (int changes = 0; changes < 3; ++changes)
      relative = paper_sized_relative(relative, count_numbers(*input), random);
  }
  add(std::move(relatives));
}

bool Pool::departs(const Trial& trial, MistakeSet mistakes) const {
  return tells_apart(outcome(trial), trial.test.only().replay(mistakes));
}

std::vector<Trial> Pool::pick(std::size_t most, const Examiner::Wanted& wanted) const {
  std::vector<Trial> picked;
  for (auto trial = trials_.begin(); trial != trials_.end() && picked.size() < most; ++trial) {
    if (wanted(*trial)) picked.push_back(*trial);
  }
  return picked;
}

}  // namespace bokgi::judge
