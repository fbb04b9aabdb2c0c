#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/registry.hpp"
#include "render/style.hpp"
#include "render/wording.hpp"

namespace bokgi::cli {
namespace {

// Only a problem's line starts in the first column, which lets a script pick the names out.
int run(const Invocation& invocation) {
  const Language language = invocation.language();
  const render::Screen screen = output_screen();
  std::optional<Group> group;
  std::string text;
  for (const Registered& entry : registry()) {
    if (std::exchange(group, entry.group) != entry.group) {
      text += formatted(
          "{}  {}\n", text.empty() ? "" : "\n",
          screen.styled(
              render::Style::strong,
              formatted("== {} ==", render::kGroupNames[static_cast<int>(entry.group)].in(language))));
    }
    const ProblemInfo& info = entry.problem().info();
    const Message title = say({"{0} ({1})", "{1}"}, info.title.english, info.title.korean);
    const Message seconds = say({"{} s", "{}초"}, info.time.seconds);
    text += formatted("{:<14}{:>6}  {} {}\n", info.slug, info.number, render::padded(seconds.in(language), 7),
                      title.in(language));
  }
  print(text);
  return kSuccess;
}

}  // namespace

extern constexpr Command kList{"list",
                               {"List the problems by kind, in an order fit for study",
                                "문제를 유형별로, 공부하기 좋은 순서대로 보여 줍니다"},
                               {},
                               {},
                               {},
                               {},
                               run};

}  // namespace bokgi::cli
