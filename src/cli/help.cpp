#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/usage.hpp"
#include "process/terminal.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Command* command = invocation.has("COMMAND") ? &find_command(invocation.value("COMMAND")) : nullptr;
  print_paged(help_page(command, invocation.language(), process::columns(process::Stream::output)));
  return kSuccess;
}

constexpr Operand kOperands[] = {
    {"COMMAND", Operand::Count::optional, Completes::command, {"The command to explain", "설명을 볼 명령"}}};

}  // namespace

extern constexpr Command kHelp{
    "help", {"Show the help of a command", "명령의 도움말을 보여 줍니다"}, {}, kOperands, {}, {}, run};

}  // namespace bokgi::cli
