#include "judge/explain/diagnose.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/catalogue.hpp"
#include "judge/explain/challenge.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kTinySurvey = 200;
constexpr std::size_t kSmallSurvey = 60;
constexpr std::size_t kLargeSurvey = 4;
// Nominal seconds.
constexpr double kTinySurveySeconds = 5;
constexpr double kSmallSurveySeconds = 0.4;
constexpr double kLargeSurveyInputSeconds = 0.02;
constexpr double kChallengeSeconds = 20;

constexpr double kPatientCpuSeconds = 1;
constexpr int kMostChallengeRounds = 8;
// Each named mistake that is not rare must change the prediction, rightly, on this many inputs.
constexpr int kLeastSupport = 5;

class Diagnoser {
 public:
  Diagnoser(Examiner& examiner, std::uint64_t seed)
      : examiner_(examiner), problem_(examiner.problem()), seed_(seed) {}

  Diagnosis run(const std::vector<Trial>& failures) {
    for (const Trial& failure : failures) add(failure, true);
    survey();
    std::optional<Diagnosis> first;
    for (const AnswerSpot& spot : likely_spots(trials_)) {
      Diagnosis diagnosis = explain(spot);
      if (diagnosis.named) return diagnosis;
      if (!first) first = std::move(diagnosis);
    }
    first->closest = greedy_fit(problem_, first->observations, examiner_.workers());
    if (first->closest && first->closest->exact() && stands(first->closest->mistakes, {}, *first)) {
      // More mistakes than the exhaustive search tries.
      first->named = fit_of(first->closest->mistakes, first->observations);
      first->closest.reset();
    } else if (first->closest) {
      first->closest = fit_of(first->closest->mistakes, first->observations);
    }
    return *first;
  }

 private:
  // A run cut short may be a hang or only slow. It is `settled` once it has had time to finish.
  void add(Trial trial, bool settled) {
    const auto [place, is_new] = places_.try_emplace(trial.input, trials_.size());
    if (is_new) {
      trials_.push_back(std::move(trial));
      settled_.push_back(settled);
    } else if (settled) {
      trials_[place->second] = std::move(trial);
      settled_[place->second] = true;
    }
  }

  void glance_at(const std::vector<Test>& tests, double seconds) {
    Budget budget = examiner_.budget(seconds, std::ssize(tests));
    const auto attempt = [&](std::uint64_t at, std::size_t worker) {
      return examiner_.glance(tests[at], worker);
    };
    examiner_.first(budget, attempt, {}, [&](const Trial& trial) {
      // Running out of time, memory or stack on a large input says nothing about the rules.
      if (!trial.test.large || trial.run.ending == Run::Ending::finished) add(trial, false);
    });
  }

  void survey() {
    const RandomInputs inputs(problem_, seed_, RandomInputs::Purpose::survey);
    std::vector<Test> tiny;
    std::vector<Test> small;
    for (const CasePtr& example : problem_.mistake_examples()) {
      if (!may_be_slow(*example)) tiny.push_back({{example}});
    }
    for (std::size_t at = 0; at < kTinySurvey; ++at) tiny.push_back(inputs.of_size(Shape::Size::tiny, at));
    for (std::size_t at = 0; at < kSmallSurvey; ++at)
      small.push_back(inputs.of_size(Shape::Size::small, kTinySurvey + at));
    std::vector<Test> large;
    for (std::size_t at = 0; at < kLargeSurvey; ++at) {
      const CasePtr input = inputs.of_size(Shape::Size::large, at).cases.front();
      const CasePtr cut = affordable(input, kLargeSurveyInputSeconds, examiner_.pace());
      if (examiner_.pace().step * static_cast<double>(cut->own_work()) < kSmallSurveySeconds / kLargeSurvey)
        large.push_back({{cut}, true});
    }
    glance_at(tiny, kTinySurveySeconds);
    glance_at(small, kSmallSurveySeconds);
    glance_at(large, kSmallSurveySeconds);
  }

  bool in_doubt(std::size_t at, const AnswerSpot& spot) const {
    return !settled_[at] && outcome_of(trials_[at], spot).kind == Outcome::Kind::hang;
  }

  // Runs in doubt count only where `hanging` predicts a hang.
  std::vector<Observation> observe(const AnswerSpot& spot, MistakeSet hanging = 0) const {
    std::vector<Observation> observations;
    for (std::size_t at = 0; at < trials_.size(); ++at) {
      const Trial& trial = trials_[at];
      Outcome seen = outcome_of(trial, spot);
      if (in_doubt(at, spot) && trial.test.only().replay(hanging) != seen) continue;
      const bool wrong = seen != Outcome{Outcome::Kind::answer, trial.answers.back()};
      observations.push_back({trial.test.cases.front(), std::move(seen), wrong});
    }
    return observations;
  }

  // Gives more time to the runs in doubt that `explanation` expects to finish; one real hang refutes it.
  void settle_doubts(MistakeSet explanation, const AnswerSpot& spot) {
    for (std::size_t at = 0; at < trials_.size(); ++at) {
      if (!in_doubt(at, spot) ||
          !tells_apart(trials_[at].test.only().replay(explanation), {Outcome::Kind::hang}))
        continue;
      add(examiner_.look_for(trials_[at].test, kPatientCpuSeconds), true);
      if (outcome_of(trials_[at], spot).kind == Outcome::Kind::hang) return;
    }
  }

  bool is_supported(MistakeSet explanation, const std::vector<Observation>& observations) const {
    const std::vector<std::size_t> parts = members(explanation);
    return std::all_of(parts.begin(), parts.end(), [&](std::size_t part) {
      int support = 0;
      for (auto seen = observations.begin(); seen != observations.end() && support < kLeastSupport; ++seen) {
        const Outcome without_part = seen->input->replay(explanation & ~only(part));
        support +=
            tells_apart(without_part, seen->seen) && seen->input->replay(explanation) == seen->seen ? 1 : 0;
      }
      return support >= (problem_.mistakes()[part].is_rare ? 1 : kLeastSupport);
    });
  }

  // One input must do for a rare mistake, so the corners on either side of it have to agree too.
  void try_corners_of_rare(MistakeSet explanation) {
    const std::vector<std::size_t> parts = members(explanation);
    const auto is_rare = [&](std::size_t part) { return problem_.mistakes()[part].is_rare; };
    if (std::none_of(parts.begin(), parts.end(), is_rare)) return;
    std::vector<Test> tests;
    for (const CasePtr& corner : problem_.corners()) {
      if (!places_.contains(corner->text())) tests.push_back({{corner}, may_be_slow(*corner)});
    }
    glance_at(tests, Budget::kAnySeconds);
  }

  bool stands(MistakeSet explanation, const std::vector<MistakeSet>& rivals, Diagnosis& diagnosis) {
    std::vector<CasePtr> known;
    known.reserve(trials_.size());
    for (const Trial& trial : trials_) known.push_back(trial.test.cases.front());
    glance_at(
        challenges(problem_, explanation, rivals, known, seed_ + ++challenge_rounds_, examiner_.workers()),
        kChallengeSeconds);
    try_corners_of_rare(explanation);
    settle_doubts(explanation, diagnosis.spot);
    diagnosis.observations = observe(diagnosis.spot, explanation);
    return fit_of(explanation, diagnosis.observations).exact() &&
           is_supported(explanation, diagnosis.observations);
  }

  Diagnosis explain(const AnswerSpot& spot) {
    Diagnosis diagnosis{.spot = spot, .observations = observe(spot)};
    std::vector<MistakeSet> tried;
    for (int round = 0; round < kMostChallengeRounds; ++round) {
      const std::vector<Observation>& seen = diagnosis.observations;
      if (std::none_of(seen.begin(), seen.end(), [](const Observation& one) { return one.wrong; })) break;
      std::vector<MistakeSet> sets = smallest_exact_sets(problem_, seen, examiner_.workers());
      std::erase_if(
          sets, [&](MistakeSet set) { return std::find(tried.begin(), tried.end(), set) != tried.end(); });
      if (sets.empty()) break;
      tried.push_back(sets.front());
      if (!stands(sets.front(), sets, diagnosis)) continue;
      diagnosis.named = fit_of(sets.front(), diagnosis.observations);
      std::copy_if(sets.begin() + 1, sets.end(), std::back_inserter(diagnosis.rivals),
                   [&](MistakeSet rival) { return fit_of(rival, diagnosis.observations).exact(); });
      break;
    }
    return diagnosis;
  }

  Examiner& examiner_;
  const Problem& problem_;
  std::uint64_t seed_;
  std::uint64_t challenge_rounds_ = 0;
  std::vector<Trial> trials_;
  std::vector<bool> settled_;
  std::map<std::string, std::size_t> places_;
};

}  // namespace

Outcome outcome_of(const Trial& trial, const AnswerSpot& spot) {
  if (trial.run.ending == Run::Ending::crashed) return {Outcome::Kind::crash};
  if (trial.ran_away()) return {Outcome::Kind::hang};
  if (trial.passed()) return {Outcome::Kind::answer, trial.answers.back()};
  return {Outcome::Kind::answer, trial.reading ? trial.reading->answers.back() : spot.in(trial.run.output)};
}

MistakeSet tolerated_beside(const Problem& problem, const Diagnosis& diagnosis) {
  const MistakeSet tolerated = tolerated_mistakes(problem);
  if (tolerated == 0 || diagnosis.named) return 0;
  int support = 0;
  std::set<std::string> right_answers;
  for (const Observation& seen : diagnosis.observations) {
    if (is_disputed(problem, *seen.input)) {
      if (seen.seen != seen.input->replay(tolerated)) return 0;
      ++support;
    } else if (!seen.wrong) {
      right_answers.insert(seen.seen.answer);
    }
  }
  // A program that is always off by one, or always prints the same, would fit the disputed inputs too.
  const bool is_often_right =
      2 * fit_of(tolerated, diagnosis.observations).agrees > std::ssize(diagnosis.observations);
  return support >= kLeastSupport && is_often_right && std::ssize(right_answers) >= kLeastSupport ? tolerated
                                                                                                  : 0;
}

Diagnosis diagnose(Examiner& examiner, const std::vector<Trial>& failures, std::uint64_t seed) {
  return Diagnoser(examiner, seed).run(failures);
}

}  // namespace bokgi::judge
