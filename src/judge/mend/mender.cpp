#include "judge/mend/mender.hpp"

#include <algorithm>
#include <numeric>

#include "judge/inputs.hpp"
#include "judge/watch/suspects.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kKnownOfEachKind = 12;
constexpr std::size_t kQuickSieve = 80;
constexpr std::size_t kWholeSieve = 400;
constexpr std::int64_t kMostWorkOfTiny = 1'500;
constexpr int kFewestMended = 5;
constexpr std::size_t kFewestAnswers = 3;
constexpr std::size_t kMostPlaces = 3;
constexpr int kMostFullChecks = 4;
// Nominal.
constexpr double kNarrowingSeconds = 0.6;
constexpr double kLastResortSeconds = 5;
constexpr int kNarrowingStarts = 15;  // More where a start, and so a build, is slow.
constexpr double kMendingSeconds = 10;

}  // namespace

Mender::Mender(Examiner& examiner, std::unique_ptr<EditLab> lab, Fault& fault, MistakeSet known,
               const SearchPlan& plan)
    : examiner_(examiner),
      lab_(std::move(lab)),
      fault_(fault),
      known_(known),
      plan_(plan),
      outline_(source::outline(*examiner.program().code())),
      order_(lab_->edits().size()),
      effects_(order_.size()) {
  std::set<int> suspects(fault.watched->lines.begin(), fault.watched->lines.end());
  if (fault.remark) suspects.insert(fault.remark->line);
  const std::set<int> setters = lines_that_set_up(suspects, outline_);
  std::iota(order_.begin(), order_.end(), 0);
  std::stable_partition(order_.begin(), order_.end(),
                        [&](std::size_t edit) { return setters.contains(lab_->edits()[edit].line); });
  suspect_edits_ =
      std::stable_partition(order_.begin(), order_.end(),
                            [&](std::size_t edit) { return suspects.contains(lab_->edits()[edit].line); }) -
      order_.begin();

  const auto is_fair = [&](const Case& input) {
    return !may_be_slow(input) && !is_disputed(examiner.problem(), input);
  };
  std::vector<Test> failing;
  std::vector<Test> passing;
  for (auto seen = fault.diagnosis.observations.rbegin(); seen != fault.diagnosis.observations.rend();
       ++seen) {
    std::vector<Test>& kind = seen->wrong ? failing : passing;
    if (kind.size() < kKnownOfEachKind && seen->input->work() < kMostWorkOfTiny && is_fair(*seen->input))
      kind.push_back({{seen->input}});
  }
  const auto add = [&](const Test& test, bool fails) {
    sieve_.push_back(test);
    fails_.push_back(fails);
  };
  // The counterexample first, since hardly any edit gets past it.
  add(fault.trial.test, true);
  for (std::size_t at = 0; at < kKnownOfEachKind; ++at) {
    if (at < passing.size()) add(passing[at], false);
    if (at < failing.size()) add(failing[at], true);
  }
  const RandomInputs inputs(examiner.problem(), plan.seed, RandomInputs::Purpose::mending);
  for (std::uint64_t at = 0; at < kWholeSieve; ++at) {
    if (Test test = inputs.mostly_tiny(at, at < kQuickSieve ? 8 : 2);
        !is_disputed(examiner.problem(), test.only()))
      sieve_.push_back(std::move(test));
  }
  const bool hangs = fault.trial.ran_away();
  std::vector<Test>& finishes = passing.empty() && !hangs ? failing : passing;
  finishes.resize(std::min<std::size_t>(finishes.size(), 4));
  lab_->open(examiner, finishes, hangs);
}

// The trial returned stands for all the runs: it has their cost, and passes if the edit is whole.
Trial Mender::sift(std::size_t rank, std::size_t most_tests, std::size_t worker) {
  constexpr int kMostInVain = 3;
  Effect& effect = effects_[rank].emplace(Effect{.is_whole = true});
  Trial all;
  int in_vain = 0;
  std::set<std::string> answers;
  for (std::size_t at = 0;
       at < std::min(most_tests, sieve_.size()) && (effect.is_whole || at < fails_.size()); ++at) {
    const Trial trial = lab_->run(order_[rank], sieve_[at], at > 2, worker);
    all.nominal_seconds += trial.nominal_seconds;
    const Outcome outcome = outcome_of(trial, fault_.diagnosis.spot);
    const bool is_right = outcome == Outcome{Outcome::Kind::answer, trial.answers.back()};
    effect.is_whole &= is_right;
    if (at >= fails_.size()) continue;
    if (is_right || (known_ != 0 && outcome == sieve_[at].only().replay(known_))) {
      effect.mended += fails_[at] && (at == 0 || known_ == 0 || is_right) ? 1 : 0;
      if (fails_[at]) answers.insert(outcome.answer);
    } else if (at == 0 || !fails_[at] || ++in_vain > kMostInVain + 2 * (effect.mended - 1)) {
      effect.mended = 0;
      break;
    }
  }
  // An edit that only changes a constant output is right on every input with that answer.
  if (answers.size() < kFewestAnswers) effect.mended = 0;
  if (!effect.is_whole) all.verdict = Verdict::wrong_answer;
  return all;
}

bool Mender::narrow() {
  examiner_.begin(Phase::mending);
  // A mistake is named only if no edit undoes it along with the slip, so then the search goes on for longer.
  // It also does when there is nothing else to point at.
  const double seconds = known_ != 0
                             ? kMendingSeconds
                             : (fault_.watched->lines.empty() ? kLastResortSeconds : kNarrowingSeconds) +
                                   kNarrowingStarts * examiner_.pace().cold_start;
  Budget budget = examiner_.budget(seconds, std::ssize(order_));
  bool has_whole = false;
  const auto attempt = [&](std::uint64_t rank, std::size_t worker) {
    return sift(rank, kQuickSieve, worker);
  };
  // Two edits can undo one slip, so the rest of the suspects are tried as well.
  Budget suspects = examiner_.budget(seconds, static_cast<std::int64_t>(suspect_edits_));
  lab_->examiner().first(suspects, attempt, {}, [&](const Trial& trial) {
    budget.charge(trial.nominal_seconds);
    has_whole |= trial.passed();
  });
  if (!has_whole) has_whole = lab_->examiner().first(budget, attempt, &Trial::passed).has_value();
  // Workers may have gone further, by chance.
  std::fill(effects_.begin() + budget.runs(), effects_.end(), std::nullopt);

  int most = kFewestMended;
  for (std::int64_t rank = 0; rank < budget.runs(); ++rank) most = std::max(most, effects_[rank]->mended);
  std::set<int> places;
  for (std::int64_t rank = 0; rank < budget.runs(); ++rank) {
    const Effect& effect = *effects_[rank];
    if (has_whole ? effect.is_whole : effect.mended == most) places.insert(lab_->edits()[order_[rank]].line);
  }
  if (places.empty() || places.size() > kMostPlaces) return has_whole;
  Watched& watched = *fault_.watched;
  const std::vector<int> around = lines_around(places, outline_);
  std::set<int> lines(around.begin(), around.end());
  // Shortening a loop also keeps it inside an array that is too small.
  for (const int line : lines_behind(fault_.remark ? fault_.remark->line : 0, outline_)) {
    if (outline_[line].makes_collection && !outline_[line].is_table) lines.insert(line);
  }
  point_at({lines.begin(), lines.end()}, outline_, watched);
  watched.sure = has_whole;
  watched.grounds = has_whole ? Watched::Grounds::edit_mends : Watched::Grounds::edit_helps;
  watched.failing = {
      most, static_cast<int>(has_whole ? kQuickSieve : std::count(fails_.begin(), fails_.end(), true))};
  return has_whole;
}

void Mender::mend() {
  const Program& program = examiner_.program();
  const std::string& code = program.code()->text;
  fails_.clear();
  const auto attempt = [&](std::uint64_t rank, std::size_t worker) {
    return effects_[rank] && !effects_[rank]->is_whole ? Trial{.verdict = Verdict::wrong_answer}
                                                       : sift(rank, sieve_.size(), worker);
  };
  SearchPlan plan = plan_;
  plan.first.push_back(fault_.trial.test);
  plan.last_failing.reset();
  plan.takes_any_failure = true;
  Budget budget = examiner_.budget(kMendingSeconds, std::ssize(order_));
  for (int checks = 0; checks < kMostFullChecks && lab_->examiner().first(budget, attempt, &Trial::passed);
       ++checks) {
    const source::Edit& edit = lab_->edits()[order_[budget.runs() - 1]];
    const std::string text = edit.applied_to(code);
    const std::unique_ptr<Program> edited = program.rewritten(text, Purpose::solution);
    if (!edited || edited->compile_error()) continue;
    const std::unique_ptr<Examiner> judge = examiner_.for_program(*edited);
    judge->terms.excuses = 0;
    Search search(*judge, plan);
    if (const std::optional<Trial> failure = search.first_failure()) {
      if (!failure->test.large && failure->test.cases.size() == 1)
        sieve_.insert(sieve_.begin() + 1, failure->test);
    } else if (!search.cut_short()) {
      fault_.mend = {edit.line, std::string(source::line_to_show(code, edit.line)),
                     std::string(source::line_to_show(text, edit.line)), search.inputs_tried()};
      return;
    }
  }
  if (fault_.watched->grounds == Watched::Grounds::edit_mends) fault_.watched->sure = false;
}

}  // namespace bokgi::judge
