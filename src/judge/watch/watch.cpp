#include "judge/watch/watch.hpp"

#include "judge/explain/remarks.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink/input.hpp"
#include "judge/watch/coverage.hpp"
#include "judge/watch/proof.hpp"
#include "judge/watch/searches.hpp"
#include "judge/watch/suspects.hpp"
#include "source/lab.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kFailingInputs = 8;
constexpr std::size_t kPassingInputs = 5;
constexpr std::size_t kSampleInputs = 2;
constexpr std::size_t kFewestToBeSure = 4;
constexpr std::size_t kMostLinesBeforeCrash = 32;

using Place = std::pair<Parting::Kind, StepKey>;

Place place_of(const Parting& parting) {
  return {parting.kind,
          parting.kind == Parting::Kind::after ? StepKey() : key_of(parting.milestones[parting.missing])};
}

class Watcher {
 public:
  Watcher(Examiner& examiner, Fault& fault, const SearchPlan& plan)
      : examiner_(examiner),
        problem_(examiner.problem()),
        fault_(fault),
        watched_(fault.watched.emplace()),
        seed_(plan.seed),
        keeps_input_(plan.only_input.has_value()) {}

  MistakeSet run(const source::Code& code) {
    const std::vector<source::Line> outline = source::outline(code);
    const std::unique_ptr<Program> program =
        examiner_.program().rewritten(source::watching_lab(code), Purpose::lab);
    MistakeSet known = 0;
    if (program && !program->compile_error()) {
      const std::unique_ptr<Examiner> lab = examiner_.for_program(*program);
      known = watch_boards(*lab, outline);
      if (known == 0 && watched_.lines.empty()) look_further(*lab, outline);
    }
    // Unless the board went wrong first, a crash's own line says more than the steps before it.
    const std::vector<int> behind = lines_behind(fault_.remark ? fault_.remark->line : 0, outline);
    if (!behind.empty() && !watched_.sure) {
      const bool replaces = watched_.kind != Watched::Kind::step && watched_.kind != Watched::Kind::start &&
                            watched_.lines.size() > kMostLinesBeforeCrash;
      std::set<int> lines(behind.begin(), behind.end());
      if (!replaces) lines.insert(watched_.lines.begin(), watched_.lines.end());
      watched_.lines.assign(lines.begin(), lines.end());
      watched_.grounds = Watched::Grounds::order;
    }
    point_at(watched_.lines, outline, watched_);
    return known;
  }

 private:
  // For a fault that no step shows: the lines that never end, a board that a search should not reach, or the
  // lines that set the failing runs apart.
  void look_further(Examiner& lab, const std::vector<source::Line>& outline) {
    if (fault_.trial.ran_away() && find_endless_lines(lab, fault_.trial, outline, watched_)) return;
    Pool pool(examiner_, fault_.diagnosis.spot, seed_, Pool::Kind::plain);
    if (!may_be_slow(fault_.trial.test.only())) pool.add_relatives(fault_.trial.test.cases.front());
    if (problem_.facts().is_search() && find_strays(lab, pool, outline, watched_)) return;
    contrast_coverage(examiner_.program(), lab, pool, outline, watched_);
    if (watched_.lines.empty()) find_missed_choices(problem_.facts().seeks, pool, outline, watched_);
  }

  MistakeSet watch_boards(Examiner& lab, const std::vector<source::Line>& outline) {
    pool_.emplace(examiner_, fault_.diagnosis.spot, seed_, Pool::Kind::rich);
    if (failing(0).size() < kFewestToBeSure && !may_be_slow(fault_.trial.test.only()))
      pool_->add_relatives(fault_.trial.test.cases.front());

    std::vector<Trial> samples = passing(0, kSampleInputs);
    for (Trial& trial : pool_->pick(2 * kSampleInputs - samples.size(), [&](const Trial& each) {
           return pool_->departs(each, 0) && !each.ran_away();
         }))
      samples.push_back(std::move(trial));
    Recordings recordings(lab, static_cast<int>(outline.size()) - 1, samples);
    record(recordings, 0);
    if (recordings.runs().empty()) return 0;
    watched_.kind = Watched::Kind::no_board;
    if (recordings.lenses().empty()) return 0;

    const MistakeSet known = problem_.facts().is_search() ? 0 : prove_mistakes(problem_, *pool_, recordings);
    const bool input_is_its_own = known == 0 || find_input_apart_from(known);
    record(recordings, known);
    conclude(recordings, outline, known, input_is_its_own);
    return known;
  }

  std::vector<Trial> failing(MistakeSet known) const {
    return pool_->pick(kFailingInputs, [&](const Trial& trial) { return pool_->departs(trial, known); });
  }
  std::vector<Trial> passing(MistakeSet known, std::size_t most) const {
    return pool_->pick(most, [&](const Trial& trial) { return !pool_->departs(trial, known); });
  }

  void record(Recordings& recordings, MistakeSet known) const {
    std::vector<Trial> trials = failing(known);
    for (Trial& trial : passing(known, kPassingInputs)) trials.push_back(std::move(trial));
    const Case& own = fault_.trial.test.only();
    if (!may_be_slow(own) && own.choices(kFewChoices)) trials.push_back(fault_.trial);
    recordings.add(trials);
    recordings.find_lenses(known);
  }

  // Replaces the counterexample with one on which the known mistakes change no frame.
  bool find_input_apart_from(MistakeSet known) {
    const auto is_apart = [&](const Case& input) { return !first_difference(problem_, input, known); };
    if (is_apart(fault_.trial.test.only())) return true;
    if (keeps_input_) return false;
    const auto fails_apart = [&](const Trial& trial) {
      return !trial.ran_away() && pool_->departs(trial, 0) && is_apart(trial.test.only());
    };
    std::vector<Trial> found = pool_->pick(1, fails_apart);
    const RandomInputs inputs(problem_, seed_, RandomInputs::Purpose::shrinking);
    constexpr int kMostTries = 3'000;
    Budget budget = examiner_.budget(2, kMostTries);
    const auto attempt = [&](std::uint64_t at, std::size_t worker) {
      const Test test = inputs.mostly_tiny(at, 4);
      return is_apart(test.only()) ? examiner_.glance(test, worker) : Trial{};
    };
    const std::optional<Trial> start =
        !found.empty() ? found.front() : examiner_.first(budget, attempt, [&](const Trial& trial) {
          return !trial.passed() && fails_apart(trial);
        });
    if (!start) return false;
    Budget shrinking = examiner_.budget(2);
    const auto still_fails = [&](const CasePtr& input) {
      if (!is_apart(*input)) return false;
      const Trial trial = examiner_.glance({{input}});
      shrinking.charge(trial.nominal_seconds);
      return trial.verdict == start->verdict && examiner_.fails(trial);
    };
    Trial own = examiner_.judge({{shrink(start->test.cases.front(), still_fails, shrinking)}});
    if (!examiner_.fails(own) || own.ran_away()) return false;
    fault_.trial = std::move(own);
    fault_.slowness = {};
    fault_.remark.reset();
    add_remark(examiner_, fault_);
    return true;
  }

  // A step that is wrong in the first round is wrong by itself; a later one may only inherit a fault.
  static std::vector<Parting> largest_party(const std::vector<Parting>& partings) {
    std::map<Place, std::size_t> weights;
    for (const Parting& parting : partings) {
      const bool is_early =
          parting.kind != Parting::Kind::after && parting.milestones[parting.missing].round <= 1;
      weights[place_of(parting)] += is_early ? 3 : 1;
    }
    const auto best = std::max_element(weights.begin(), weights.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    std::vector<Parting> party;
    std::copy_if(partings.begin(), partings.end(), std::back_inserter(party),
                 [&](const Parting& parting) { return place_of(parting) == best->first; });
    return party;
  }

  std::vector<Parting> partings_of(const Recordings& recordings, const Habits& habits,
                                   MistakeSet known) const {
    std::vector<Parting> partings;
    for (const WatchedRun& run : recordings.runs()) {
      if (pool_->departs(run.original, known)) partings.push_back(habits.follow(run));
    }
    return partings;
  }

  // The very smallest input may be too bare to show the step at fault. Another that fits on paper then
  // takes its place.
  void prefer_telling_input(Recordings& recordings, const std::vector<source::Line>& outline) {
    constexpr std::size_t kMostTried = 6;
    const auto smallest_in_party = [&]() -> std::optional<Trial> {
      const std::vector<Parting> partings =
          partings_of(recordings, Habits(problem_, recordings, outline, 0), 0);
      std::optional<Trial> smallest;
      for (const Parting& parting : partings.empty() ? partings : largest_party(partings)) {
        const Trial& trial = parting.run->original;
        if (trial.input == fault_.trial.input) return trial;
        if (trial.verdict == fault_.trial.verdict &&
            (!smallest || trial.input.size() < smallest->input.size()))
          smallest = trial;
      }
      return smallest;
    };
    std::optional<Trial> best = smallest_in_party();
    if (!best || best->input == fault_.trial.input || best->verdict != Verdict::wrong_answer) return;
    const std::size_t paper = paper_numbers(problem_);
    std::vector<std::pair<std::size_t, CasePtr>> small;
    for (const Observation& seen : fault_.diagnosis.observations) {
      if (seen.wrong && count_numbers(*seen.input) <= paper && !is_disputed(problem_, *seen.input) &&
          seen.input->choices(kFewChoices) &&
          is_telling(milestones_of(problem_, *seen.input, 0).front().cells))
        small.emplace_back(seen.input->work() + seen.input->text().size(), seen.input);
    }
    std::stable_sort(small.begin(), small.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Trial> trials;
    // The largest of them as well, since a step may need some size to go wrong.
    for (std::size_t at = 0; at < std::min(kMostTried, small.size()); ++at)
      trials.push_back(examiner_.glance({{small[at < kMostTried / 2 || small.size() <= kMostTried
                                                    ? at
                                                    : at * (small.size() - 1) / (kMostTried - 1)]
                                              .second}}));
    recordings.add(trials);
    recordings.find_lenses(0);
    best = smallest_in_party();
    if (!best || best->input == fault_.trial.input || count_numbers(best->test.only()) > paper) return;
    if (Trial confirmed = examiner_.judge(best->test);
        same_behaviour(confirmed, *best) || confirmed.is_noisy())
      fault_.trial = std::move(confirmed);
  }

  // A variable that never has the input holds only a part of the board.
  static bool keeps_the_input(const Recordings& recordings, const Habits& habits) {
    return std::any_of(recordings.runs().begin(), recordings.runs().end(), [&](const WatchedRun& run) {
      return habits.follow(run).kind != Parting::Kind::start;
    });
  }

  void conclude(Recordings& recordings, const std::vector<source::Line>& outline, MistakeSet known,
                bool input_is_its_own) {
    if (known == 0 && !keeps_input_) prefer_telling_input(recordings, outline);
    const Habits habits(problem_, recordings, outline, known);
    const std::vector<Parting> partings = partings_of(recordings, habits, known);
    if (partings.empty()) return;
    const std::vector<Parting> party = largest_party(partings);
    const auto own = std::find_if(party.begin(), party.end(), [&](const Parting& parting) {
      return input_is_its_own && parting.run->original.input == fault_.trial.input;
    });
    const Parting& shown = own != party.end() ? *own : party.front();
    if (shown.kind == Parting::Kind::start && !keeps_the_input(recordings, habits)) return;
    const Sighting* sighting = shown.seen != nullptr   ? shown.seen
                               : shown.matches.empty() ? nullptr
                                                       : shown.matches.back().sighting;

    const Suspects suspects = suspect_lines(party, outline, recordings.lenses());
    const auto learnt = static_cast<std::size_t>(
        std::count_if(party.begin(), party.end(), [](const Parting& each) { return each.end_is_learnt; }));
    const bool shows_at_once = std::any_of(party.begin(), party.end(), [](const Parting& each) {
      return each.end_is_learnt && each.milestones[each.missing].round <= 1;
    });
    watched_.kind =
        static_cast<Watched::Kind>(static_cast<int>(Watched::Kind::start) + static_cast<int>(shown.kind));
    watched_.variable = recordings.lenses()[sighting != nullptr ? sighting->lens : 0].name;
    watched_.step = place_of(shown).second.first;
    watched_.lines = suspects.lines;
    watched_.grounds = suspects.are_narrowed ? Watched::Grounds::cells : Watched::Grounds::order;
    watched_.sure = learnt >= kFewestToBeSure && 4 * learnt >= 3 * partings.size() && shows_at_once &&
                    shown.kind == Parting::Kind::step && !fault_.remark && !shown.run->shape.has_more_state;
    if (own != party.end()) show(*own, habits);
  }

  void show(const Parting& parting, const Habits& habits) {
    const WatchedRun& run = *parting.run;
    watched_.is_on_counterexample = true;
    fault_.trial.test.cases = run.original.test.cases;  // With the choice of a search.
    watched_.right_line = parting.matches.empty() ? 0 : run.stops[parting.from].line;
    watched_.wrong_line = run.stops[parting.to].line;
    watched_.end_is_learnt = parting.end_is_learnt;
    for (const std::vector<Match>& matches : {parting.matches, habits.follow_on(parting)}) {
      for (const Match& match : matches) {
        if (match.sighting == parting.seen && match.milestone == parting.missing)
          watched_.wrong_board = watched_.boards.size();
        watched_.boards.push_back({parting.milestones[match.milestone].frame, {match.sighting->cells}});
      }
    }
    if (parting.kind == Parting::Kind::after) return;
    // Parts of the state beside the board are not watched, and may have gone wrong before it.
    const Milestone& missing = parting.milestones[parting.missing];
    watched_.round = missing.round;
    fault_.location = {missing.round, missing.step,
                       parting.end_is_learnt && !parting.passes_hidden_steps() &&
                           (!run.shape.has_more_state || parting.missing <= 1)};
  }

  Examiner& examiner_;
  const Problem& problem_;
  Fault& fault_;
  Watched& watched_;
  std::uint64_t seed_;
  bool keeps_input_;
  std::optional<Pool> pool_;
};

}  // namespace

MistakeSet watch(Examiner& examiner, Fault& fault, const SearchPlan& plan) {
  examiner.begin(Phase::watching);
  return Watcher(examiner, fault, plan).run(*examiner.program().code());
}

}  // namespace bokgi::judge
