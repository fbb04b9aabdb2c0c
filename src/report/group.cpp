#include "report/group.hpp"

#include <algorithm>
#include <map>

#include "core/catalogue.hpp"
#include "core/input_errors.hpp"
#include "core/unicode.hpp"
#include "embedded/group_page.hpp"
#include "render/json_writer.hpp"
#include "render/page.hpp"
#include "render/table.hpp"
#include "render/wrap.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

using render::Style;
using State = Row::State;

Message note_of(const Telling& telling) {
  const judge::Finding& finding = telling.finding;
  if (!finding.failed()) {
    return say({"{0} input{2}, worst {1:.2f} s", "입력 {0}개, 최대 {1:.2f}초"},
               with_commas(finding.inputs_tried), shown_seconds(finding.usage),
               finding.inputs_tried == 1 ? "" : "s");
  }
  std::vector<int> lines = pointed_lines(telling);
  if (finding.compile_error && finding.compile_error->line > 0) lines = {finding.compile_error->line};
  if (telling.reveal == Reveal::all && finding.named() != 0)
    return say({"{}", "{}"}, joined_ids(telling.problem, finding.named(), ", "));
  if (finding.fault && finding.fault->cause == judge::Cause::file) return Text{"uses a file", "파일 입출력"};
  if (finding.fault && finding.fault->cause == judge::Cause::wants_count)
    return Text{"needs --multi", "--multi 필요"};
  if (finding.under_pypy) return Text{"passes under PyPy", "PyPy로는 통과"};
  if (lines.empty()) return {};
  const bool is_guess =
      finding.fault && finding.fault->watched && !finding.fault->watched->sure && !finding.fault->mend;
  return say({"line{1} {0}{2}", "{0}번째 줄{2}"}, excerpt(line_ranges(lines), 24),
             lines.size() == 1 ? "" : "s", is_guess ? Text{" (a guess)", "(추측)"} : Text{});
}

struct Total {
  std::string name;
  std::size_t passed = 0;
  std::size_t of = 0;
};

struct Totals {
  Message all;
  std::vector<Total> problems;  // Accepted sources, of that problem's.
  std::vector<Total> authors;   // Problems solved, of all that the group has.
};

Totals totals_of(const std::vector<Row>& rows) {
  const std::vector<std::string> authors = authors_of(rows);
  std::map<std::string_view, Total> problems;
  std::map<std::string, std::set<const Problem*>> solved;
  std::size_t counts[3] = {};
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const Row& row = rows[at];
    if (row.problem == nullptr) continue;
    ++counts[static_cast<int>(row.state)];
    Total& total = problems[row.problem->facts().slug];
    ++total.of;
    std::set<const Problem*>& own = solved[authors[at]];
    if (row.state != State::accepted) continue;
    ++total.passed;
    own.insert(row.problem);
  }
  const auto [accepted, failed, unjudged] = counts;
  Totals totals{say({"Accepted {}/{}, failed {}", "맞음 {}/{}, 틀림 {}"}, accepted,
                    accepted + failed + unjudged, failed)};
  if (unjudged > 0) totals.all += say({", not judged {}", ", 채점 못 함 {}"}, unjudged);
  if (problems.size() == 1) return totals;
  for (const auto& [slug, total] : problems)
    totals.problems.push_back({std::string(slug), total.passed, total.of});
  for (const auto& [author, own] : solved) {
    if (!author.empty()) totals.authors.push_back({excerpt(author, 30), own.size(), problems.size()});
  }
  return totals;
}

constexpr Text kByProblem{"Accepted, by problem", "문제별 맞은 풀이"};
constexpr Text kByAuthor{"Problems solved", "푼 문제"};

// The length of the folders that all the sources are in.
std::size_t shared_folders(const std::vector<Row>& rows) {
  std::string_view shared = rows.front().source;
  for (const Row& row : rows)
    shared = shared.substr(
        0, std::mismatch(shared.begin(), shared.end(), row.source.begin(), row.source.end()).first -
               shared.begin());
  return shared.rfind('/') + 1;
}

}  // namespace

Row row_of(const Telling& telling) {
  return {telling.source, &telling.problem, telling.finding.failed() ? State::failed : State::accepted,
          verdict_words(telling.finding), note_of(telling)};
}

std::string group_table(const std::vector<Row>& rows, Language language, const render::Screen& screen) {
  constexpr Style kStyles[] = {Style::good, Style::bad, Style::notice};
  constexpr std::size_t kMostNamed = 5;
  const Totals totals = totals_of(rows);
  const std::size_t shared = shared_folders(rows);
  render::Table table;
  std::vector<std::size_t> accepted;
  std::vector<const Row*> strays;
  for (const Row& row : rows) {
    if (row.problem == nullptr) {
      strays.push_back(&row);
      continue;
    }
    if (row.state == State::accepted) accepted.push_back(table.size());
    table.push_back({excerpt(row.source.substr(shared), 200),
                     screen.styled(kStyles[static_cast<int>(row.state)], row.verdict.in(language)),
                     excerpt(row.note.in(language), 200)});
    if (!totals.problems.empty())
      table.back().insert(table.back().begin() + 1, std::string(row.problem->facts().slug));
  }
  render::Lines lines = {"", screen.styled(Style::strong, totals.all.in(language))};
  const auto add_list = [&](Text label, const std::vector<Total>& list) {
    std::string line;
    // With no-break spaces, so that a name keeps its count.
    for (const Total& total : list)
      add_to_list(line, formatted("{}\u00a0{}/{}", total.name, total.passed, total.of));
    if (!line.empty())
      render::append(lines, render::wrap(line, screen.columns, formatted("{}: ", label.in(language))));
  };
  add_list(kByProblem, totals.problems);
  add_list(kByAuthor, totals.authors);
  if (!strays.empty()) {
    const Message heading = say(
        {"Not judged, as the path names no problem clearly: {}. Put the problem's number in such a file's name.",
         "경로로 문제를 알 수 없어 채점하지 않은 파일: {}개. 파일 이름에 문제 번호를 넣어 주세요."},
        strays.size());
    render::append(lines, render::wrap(heading.in(language), screen.columns));
    for (std::size_t at = 0; at < std::min(strays.size(), kMostNamed + 1); ++at)
      lines.push_back("  " + (at == kMostNamed ? "…" : excerpt(strays[at]->source.substr(shared), 200)));
  }
  std::string summary = render::joined(lines);
  for (std::size_t at = 0; (at = summary.find("\u00a0", at)) != std::string::npos;)
    summary.replace(at, 2, " ");
  // One line each, however long the paths. What an accepted program took is the first thing to give way.
  constexpr std::size_t kAnyWidth = 1'000;
  if (render::widest(render::split_lines(render::aligned(table, kAnyWidth))) > screen.columns) {
    for (const std::size_t at : accepted) table[at].back().clear();
  }
  return render::aligned(table, kAnyWidth) + summary;
}

std::string group_page(const std::vector<Row>& rows, Language language) {
  constexpr std::string_view kStates[] = {"accepted", "failed", "unjudged"};
  const Totals totals = totals_of(rows);
  const std::size_t shared = shared_folders(rows);
  render::JsonWriter json;
  const auto write_list = [&](Text label, const std::vector<Total>& list) {
    json.open('{').key("label").both_languages(label).key("totals").array(list, [&](const Total& total) {
      json.open('{')
          .key("name")
          .string(total.name)
          .key("passed")
          .integer(static_cast<std::int64_t>(total.passed));
      json.key("of").integer(static_cast<std::int64_t>(total.of)).close('}');
    });
    json.close('}');
  };
  json.open('{').key("language").string(language == Language::korean ? "ko" : "en");
  json.key("headline").both_languages(totals.all).key("lists").open('[');
  write_list(kByAuthor, totals.authors);
  write_list(kByProblem, totals.problems);
  json.close(']').key("rows").array(rows, [&](const Row& row) {
    json.new_line().open('{').key("source").string(row.source.substr(shared));
    json.key("problem").both_languages(row.problem != nullptr ? row.problem->info().title : Text{});
    json.key("state").string(kStates[static_cast<int>(row.state)]).key("verdict").both_languages(row.verdict);
    json.key("note")
        .both_languages(row.note)
        .key("replay")
        .literal(row.replay.empty() ? "null" : row.replay)
        .close('}');
  });
  json.key("player").string(render::page_with("\"@DATA@\""));
  return render::page_with(json.close('}').take(), embedded::group_page());
}

}  // namespace bokgi::report
