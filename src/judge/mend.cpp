#include "judge/mend.hpp"

#include <algorithm>
#include <map>

#include "judge/inputs.hpp"
#include "source/lab.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kMostEdits = 3'000;
constexpr int kMostBuilds = 4;
constexpr int kMostFullChecks = 4;
constexpr std::uint64_t kSieveInputs = 400;
constexpr std::size_t kQuickSieve = 24;
constexpr std::int64_t kMostRoom = 64;
constexpr double kSeconds = 8;  // Nominal.

std::vector<source::Edit> ranked_edits(const source::Code& code, const Fault& fault) {
  std::set<int> suspects;
  if (fault.watched) suspects.insert(fault.watched->lines.begin(), fault.watched->lines.end());
  if (fault.remark) suspects.insert(fault.remark->line);
  std::vector<source::Edit> edits = source::small_edits(code);
  const auto rank = [&](const source::Edit& edit) {
    return std::pair(!suspects.contains(edit.line), edit.rarity);
  };
  std::stable_sort(edits.begin(), edits.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  edits.resize(std::min(edits.size(), kMostEdits));
  return edits;
}

// An edit that does not compile takes the others of its line with it, the rarer ones first.
std::unique_ptr<Program> build_lab(const Program& program, const source::Code& code,
                                   std::vector<source::Edit>& edits) {
  std::map<int, int> failures;
  for (int build = 0; build < kMostBuilds; ++build) {
    std::unique_ptr<Program> lab = program.rewritten(source::editing_lab(code, edits), Purpose::lab);
    if (!lab || !lab->compile_error()) return lab;
    const std::vector<int> lines = lab->lines_that_do_not_compile();
    for (const int line : std::set(lines.begin(), lines.end())) ++failures[line];
    const std::size_t dropped = std::erase_if(edits, [&](const source::Edit& edit) {
      const auto failed =
          failures.find(1 + static_cast<int>(std::count(
                                code.text.begin(),
                                code.text.begin() + static_cast<std::ptrdiff_t>(edit.host.start), '\n')));
      return failed != failures.end() && (failed->second > 1 || edit.rarity > 0);
    });
    if (dropped == 0 && build > 0) break;
  }
  return nullptr;
}

// The counterexample first, since hardly any edit gets past it.
std::vector<Test> sieve_for(const Problem& problem, const Fault& fault, std::uint64_t seed) {
  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::mending);
  std::vector<Test> tests{fault.trial.test};
  for (const Observation& seen : fault.diagnosis.observations) {
    if (seen.wrong && tests.size() < kQuickSieve / 3 && !may_be_slow(*seen.input))
      tests.push_back({{seen.input}});
  }
  for (std::uint64_t at = 0; at < kSieveInputs; ++at) tests.push_back(inputs.mostly_tiny(at, 2));
  return tests;
}

std::string whole_line(std::string_view text, int number) {
  const std::string_view line = source::line_of(text, number);
  return std::string(line.substr(0, line.find_last_not_of('\r') + 1));
}

}  // namespace

bool may_be_mended(const Program& program, const Finding& finding) {
  const Blemishes& others = finding.blemishes;
  // One edit cannot undo two faults.
  const bool is_alone = !others.noisy && others.forms.empty() && !others.reads_file && !others.writes_file &&
                        others.mistakes == 0;
  return program.code() != nullptr && finding.fault && finding.fault->watched && is_alone &&
         !finding.given_input;
}

void mend(const Problem& problem, const Program& program, const Clock& clock, const CheckRequest& request,
          Finding& finding) {
  if (!may_be_mended(program, finding)) return;
  Fault& fault = *finding.fault;
  const source::Code& code = *program.code();
  if (request.report) request.report(Phase::mending, 0);
  std::vector<source::Edit> edits = ranked_edits(code, fault);
  const std::unique_ptr<Program> lab = build_lab(program, code, edits);
  if (!lab) return;

  const PhaseReport progress = [&](Phase /*phase*/, std::int64_t runs) {
    if (request.report) request.report(Phase::mending, runs);
  };
  Examiner examiner(problem, *lab, clock, request.exam, request.workers, progress);
  std::vector<Test> sieve = sieve_for(problem, fault, request.plan.seed);
  // Some programs walk arrays far larger than the board.
  std::int64_t room = 1;
  for (std::size_t at = 1;
       at < kQuickSieve / 2 && room < kMostRoom && fault.trial.verdict != Verdict::time_limit;) {
    Test test = sieve[at];
    test.orders = source::orders_to_edit(room * statements_for(test) / 3, code, edits, edits.size());
    if (examiner.look(test).run.exit_code == source::kOutOfStatements) {
      room *= 4;
    } else {
      at += 2;
    }
  }
  const auto attempt = [&](std::uint64_t at, std::size_t worker) {
    Trial trial;
    double seconds = 0;
    for (auto test = sieve.begin(); test != sieve.end() && trial.passed(); ++test) {
      Test ordered = *test;
      ordered.orders = source::orders_to_edit(room * statements_for(ordered), code, edits, at);
      // An edit that has passed many inputs is worth more patience than one that may never end.
      trial = test - sieve.begin() < std::ptrdiff_t{kQuickSieve} ? examiner.glance(ordered, worker)
                                                                 : examiner.look(ordered, worker);
      seconds += trial.nominal_seconds;
    }
    trial.nominal_seconds = seconds;
    return trial;
  };

  CheckRequest full{request.plan, request.exam, request.workers, progress};
  full.plan.first.push_back(fault.trial.test);
  Budget budget = examiner.budget(kSeconds, std::ssize(edits));
  for (int checks = 0; checks < kMostFullChecks && examiner.first(budget, attempt, &Trial::passed);
       ++checks) {
    const source::Edit& edit = edits[budget.runs() - 1];
    const std::string text = edit.applied_to(code.text);
    const std::unique_ptr<Program> edited = program.rewritten(text, Purpose::solution);
    if (!edited || edited->compile_error()) continue;
    Examiner judge(problem, *edited, clock, full.exam, full.workers, progress);
    Search search(judge, full.plan);
    if (const std::optional<Trial> failure = search.first_failure()) {
      if (!failure->test.large) sieve.insert(sieve.begin() + 1, failure->test);
    } else if (!search.cut_short()) {
      fault.mend = {edit.line, whole_line(code.text, edit.line), whole_line(text, edit.line),
                    search.inputs_tried()};
      return;
    }
  }
}

}  // namespace bokgi::judge
