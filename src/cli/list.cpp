#include "cli/console.hpp"
#include "cli/history.hpp"
#include "cli/invocation.hpp"
#include "core/kinds.hpp"
#include "core/registry.hpp"
#include "render/style.hpp"
#include "render/table.hpp"
#include "render/wording.hpp"

namespace bokgi::cli {
namespace {

const Record* record_of(const History& history, std::string_view slug) {
  const auto found = history.records.find(slug);
  return found == history.records.end() ? nullptr : &found->second;
}

std::string_view kind_of(const Problem& problem, std::string_view fault) {
  if (fault.starts_with('!')) return fault.substr(1);
  for (const Mistake& mistake : problem.mistakes()) {
    if (mistake.family() == fault) return mistake.kind;
  }
  return "";
}

// The most frequent first.
render::Table repeated_kinds(const History& history, Language language) {
  std::multimap<int, std::vector<std::string>, std::greater<>> rows;
  for (const Kind& kind : kKinds) {
    int times = 0;
    std::string places;
    for (const Registered& entry : registry()) {
      const Record* const record = record_of(history, entry.slug);
      if (record == nullptr) continue;
      for (const auto& [id, fault] : record->faults) {
        if (kind_of(entry.problem(), id) != kind.id) continue;
        times += fault.times;
        add_to_list(places,
                    id.starts_with('!') ? std::string(entry.slug) : formatted("{} {}", entry.slug, id));
      }
    }
    if (times > 1)
      rows.insert({times,
                   {say({"{} times", "{}회"}, times).in(language),
                    formatted("{}: {}", kind.about.in(language), places)}});
  }
  render::Table table;
  for (auto& [times, row] : rows) table.push_back(std::move(row));
  return table;
}

// Only a problem's line starts in the first column, which lets a script pick the names out.
int run(const Invocation& invocation) {
  using render::Style;
  const Language language = invocation.language();
  const render::Screen screen = output_screen();
  History history;
  try {
    history = read_history();
  } catch (const Failure& failure) {
    tell(failure.message(), language);
  }
  std::string text;
  const auto add_heading = [&](const Message& heading) {
    text += formatted("{}  {}\n", text.empty() ? "" : "\n",
                      screen.styled(Style::strong, formatted("== {} ==", heading.in(language))));
  };
  std::optional<Group> group;
  int solved = 0;
  int tried = 0;
  for (const Registered& entry : registry()) {
    if (std::exchange(group, entry.group) != entry.group)
      add_heading(render::kGroupNames[static_cast<int>(entry.group)]);
    const ProblemInfo& info = entry.problem().info();
    std::string state;
    if (const Record* const record = record_of(history, entry.slug)) {
      ++(record->is_solved ? solved : tried);
      state = record->is_solved ? screen.styled(Style::good, Text{"solved", "해결"}.in(language))
                                : screen.styled(Style::bad, Text{"tried", "시도"}.in(language));
    }
    text += formatted("{:<14}{:>6}  {} {}{}\n", info.slug, info.number,
                      render::padded(say({"{} s", "{}초"}, info.time.seconds).in(language), 6),
                      render::padded(state, history.records.empty() ? 0 : 7),
                      say({"{0} ({1})", "{1}"}, info.title.english, info.title.korean).in(language));
  }
  if (!history.records.empty())
    add_heading(
        say({"Solved {}/{}, and {} more tried", "해결 {}/{}, 시도 중 {}"}, solved, registry().size(), tried));
  if (const render::Table kinds = repeated_kinds(history, language); !kinds.empty()) {
    add_heading(Text{"Mistakes that you repeat", "되풀이하는 실수"});
    text += render::aligned(kinds, screen.columns, 2);
  }
  print_paged(text);
  return kSuccess;
}

}  // namespace

extern constexpr Command kList{
    "list",
    {"List the problems in an order fit for study, with your progress",
     "문제를 공부하기 좋은 순서로, 내 진행 상황과 함께 보여 줍니다"},
    {"It ends with the kinds of mistake that `check` has found in your solutions more than once.",
     "`check`가 내 풀이에서 두 번 이상 찾은 실수 유형도 알려 줍니다."},
    {},
    {},
    {},
    run};

}  // namespace bokgi::cli
