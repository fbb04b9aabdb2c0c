// What the site shows without running anyone's program: the problems, their rules and replays.
#include "browser/host.hpp"
#include "core/registry.hpp"
#include "core/rule_page.hpp"
#include "render/page.hpp"
#include "render/rules_text.hpp"
#include "render/wording.hpp"

namespace bokgi::browser {
namespace {

Json problems() {
  Json list = Json::array();
  for (const Registered& entry : registry()) {
    const ProblemInfo& info = entry.problem().info();
    list.push_back({{"slug", info.slug},
                    {"number", info.number},
                    {"title", phrase(info.title)},
                    {"group", phrase(render::kGroupNames[static_cast<int>(entry.group)])},
                    {"countsCases", info.counts_cases}});
  }
  return {{"problems", list}};
}

Json rules(const Problem& problem, Language language) {
  constexpr const char* kKinds[] = {"title",   "heading", "step",    "paragraph", "bullet",
                                    "command", "table",   "picture", "gap"};
  constexpr std::size_t kColumns = 76;
  Json pieces = Json::array();
  for (const render::RulePiece& piece : render::rule_pieces(problem, {kColumns}, language))
    pieces.push_back(
        {{"kind", kKinds[static_cast<int>(piece.kind)]}, {"text", piece.text}, {"rows", piece.rows}});
  return {{"pieces", pieces}, {"example", problem.rule_page().example}};
}

}  // namespace

Json answer(const Json& request) {
  if (request.at("ask") == "problems") return problems();
  const Problem& problem = find_problem(request.at("problem").get<std::string>());
  const Language language = request.at("language") == "ko" ? Language::korean : Language::english;
  if (request.at("ask") == "rules") return rules(problem, language);
  const CasePtr input = parse(problem, request.at("input").get<std::string>(), Limits::contest);
  return {{"replay", render::page_data_that_fits({problem, *input, language}, {})}};
}

}  // namespace bokgi::browser
