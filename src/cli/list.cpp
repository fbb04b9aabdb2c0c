#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/input_errors.hpp"
#include "core/registry.hpp"
#include "process/terminal.hpp"
#include "render/table.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Language language = invocation.language();
  render::Table rows;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo& info = problem->info();
    std::string about(info.title.korean);
    if (language == Language::english) about = formatted("{} ({})", info.title.english, about);
    about +=
        say({"\n{} s, {} MB", "\n{}초, {} MB"}, info.time.seconds, info.memory_limit_megabytes).in(language);
    for (const Field& field : info.fields) {
      about += formatted("; {} {}", field.name, field.limit(Limits::contest));
      if (!field.condition.english.empty()) about += formatted(" ({})", field.condition.in(language));
    }
    rows.push_back({std::string(info.slug), std::to_string(info.number), about});
  }
  print(render::aligned(rows, process::columns(process::Stream::output)));
  return kSuccess;
}

}  // namespace

extern constexpr Command kList{
    "list", {"List the problems with their titles and limits", "문제 목록과 제목, 제한을 보여 줍니다"},
    {},     {},
    {},     {},
    run};

}  // namespace bokgi::cli
