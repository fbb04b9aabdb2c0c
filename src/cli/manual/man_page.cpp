#include "cli/manual/man_page.hpp"

#include "cli/usage.hpp"
#include "core/registry.hpp"

namespace bokgi::cli {
namespace {

/// One line of text that roff prints as it is, even when it starts with a dot.
std::string line(std::string_view text) {
  std::string roff = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '`':
        roff += "\\(ga";
        break;
      case '\n':
        roff += "\n.br\n\\&";
        break;
      default:
        roff += letter;
    }
  }
  return roff + '\n';
}

std::string entry(std::string_view term, std::string_view meaning) {
  return ".TP\n.B\n" + line(term) + line(meaning);
}

std::string option_entries(std::span<const Option> options, Language language) {
  std::string roff;
  for (const Option& option : options) roff += entry(spelling(option), option.help.in(language));
  return roff;
}

std::string command_part(const Command& command, Language language) {
  std::string roff = ".SS\n" + line(synopsis(command));
  roff += line(formatted("{}. {}", command.summary.in(language), command.description.in(language)));
  for (const Operand& operand : command.operands) roff += entry(operand.name, operand.help.in(language));
  roff += option_entries(command.options, language);
  if (command.examples.empty()) return roff;
  roff += ".PP\n.EX\n";
  for (const std::string_view example : command.examples) roff += line(formatted("$ {}", example));
  return roff + ".EE\n";
}

}  // namespace

std::string man_page(Language language) {
  std::string roff =
      ".\\\" -*- coding: UTF-8 -*-\n.TH BOKGI 1 \"\" \"bokgi " BOKGI_VERSION "\"\n.nh\n.ad l\n";
  const auto section = [&](Text title) { roff += formatted(".SH \"{}\"\n", title.in(language)); };

  section({"NAME", "이름"});
  roff += formatted("bokgi \\- {}\n", kToolSummary.in(language));
  section({"SYNOPSIS", "사용법"});
  for (const Command* command : all_commands()) roff += line(synopsis(*command)) + ".br\n";
  section({"PROBLEMS", "문제"});
  for (const Problem* problem : all_problems()) {
    const ProblemInfo& info = problem->info();
    roff += entry(info.slug, formatted("{} ({})", info.title.in(language), info.number));
  }
  section({"COMMANDS", "명령"});
  for (const Command* command : all_commands()) roff += command_part(*command, language);
  section({"OPTIONS OF EVERY COMMAND", "공통 옵션"});
  roff += option_entries(kCommonOptions, language);
  section({"EXIT STATUS", "종료 코드"});
  return roff + line(formatted("{}.", kExitCodes.in(language)));
}

}  // namespace bokgi::cli
