#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/registry.hpp"
#include "render/style.hpp"

namespace bokgi::cli {
namespace {

constexpr Text kGroups[] = {{"Warm-ups", "몸풀기"},
                            {"One thing moves", "하나가 움직이는 시뮬레이션"},
                            {"The whole board changes", "판 전체가 바뀌는 시뮬레이션"},
                            {"Many things move", "여럿이 움직이는 시뮬레이션"},
                            {"Try every choice", "모든 경우를 골라 보는 완전 탐색"},
                            {"Try every sequence", "모든 순서를 따라가 보는 완전 탐색"},
                            {"Long rules", "규칙이 긴 시뮬레이션"}};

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
          screen.styled(render::Style::strong,
                        formatted("== {} ==", kGroups[static_cast<int>(entry.group)].in(language))));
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
