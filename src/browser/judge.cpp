// `check`, for the site.
#include "browser/browser_solution.hpp"
#include "browser/doubts.hpp"
#include "browser/host.hpp"
#include "core/batch.hpp"
#include "core/registry.hpp"
#include "judge/check.hpp"
#include "judge/inputs.hpp"
#include "report/views.hpp"

namespace bokgi::browser {
namespace {

judge::Test test_of(const Problem& problem, const std::string& input, bool exam) {
  if (!exam) return {{parse(problem, input, Limits::contest)}};
  NumberReader reader(input);
  return {read_batch(problem, reader, Limits::contest)};
}

// Every level of the report, since this module may be busy or gone when the next is asked for.
Json result_of(const Problem& problem, const judge::Finding& finding, const runner::Source& source) {
  if (const std::optional<Doubt> doubt = doubt_about(finding))
    return {{"doubt", phrase(doubt->message)}, {"detail", doubt->detail}, {"input", doubt->input}};
  using enum report::Reveal;
  Json levels = Json::array();
  for (const report::Reveal reveal : {input, step, lines, all}) {
    if (reveal != all && !finding.fault) continue;
    const report::Telling telling{problem, finding, source.name, reveal, {}, false};
    levels.push_back({{"report", Json::parse(json_report(telling, Language::english))},
                      {"replay", page_report_data(telling, Language::english)},
                      {"hasOwnInput", finding.shown() != nullptr || finding.given_run}});
  }
  return {{"levels", levels}};
}

}  // namespace

Json answer(const Json& request) {
  const Problem& problem = find_problem(request.at("problem").get<std::string>());
  const runner::Source source = pasted_source(request.at("name"), request.at("code"));
  judge::CheckRequest check{.exam = request.at("exam")};
  check.plan.random_inputs =
      request.contains("random") ? std::optional(request["random"].get<int>()) : std::nullopt;
  if (request.contains("input")) check.plan.only_input = test_of(problem, request["input"], check.exam);
  check.report = [last = std::optional<judge::Phase>()](judge::Phase phase, std::int64_t /*runs*/) mutable {
    if (std::exchange(last, phase) != phase)
      call_host({{"call", "phase"}, {"phase", phrase(report::kPhaseNames[static_cast<int>(phase)])}});
  };
  check.before_mending = [&](const judge::Finding& finding) {
    call_host({{"call", "early"}, {"result", result_of(problem, finding, source)}});
    return !doubt_about(finding);
  };
  const auto session = std::make_shared<Session>();
  session->has_labs = !request.value("labsHang", false);
  if (request.contains("hangsOn")) {
    session->hangs_on = request["hangsOn"];
    check.plan.only_input = test_of(problem, *session->hangs_on, check.exam);
    for (const CasePtr& input : check.plan.only_input->cases)
      check.plan.only_input->large |= judge::may_be_slow(*input);
    check.goal = judge::CheckRequest::Goal::verdict;
  }
  check.report(judge::Phase::building, 0);
  const BrowserSolution solution(source, session);
  session->time_limit = judge::limits_for(problem.info(), solution.traits(), check.exam).cpu_seconds;
  return result_of(problem,
                   judge::check(
                       problem, solution, [&] { return solution.seconds_used(); }, check),
                   source);
}

}  // namespace bokgi::browser
