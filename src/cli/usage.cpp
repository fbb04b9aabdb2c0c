#include "cli/usage.hpp"

#include "render/table.hpp"
#include "render/wrap.hpp"

namespace bokgi::cli {
namespace {

constexpr std::size_t kIndent = 2;

class Page {
 public:
  Page(Language language, std::size_t width) : language_(language), width_(width) {}

  void paragraph(const Message& text) {
    if (text.empty()) return;
    if (!text_.empty()) text_ += '\n';
    text_ += render::joined(render::wrap(text.in(language_), width_));
  }

  void row(std::string name, Text help) {
    rows_.push_back({std::move(name), std::string(help.in(language_))});
  }

  /// Ends a run of row() calls.
  void table(Text heading) {
    if (rows_.empty()) return;
    paragraph(heading);
    text_ += render::aligned(rows_, width_, kIndent);
    rows_.clear();
  }

  void options(std::span<const Option> own) {
    for (const std::span<const Option> list : {own, std::span<const Option>(kCommonOptions)}) {
      for (const Option& option : list) row(spelling(option), option.help);
    }
    table({"Options:", "옵션:"});
  }

  void examples(std::span<const std::string_view> lines) {
    if (!lines.empty()) paragraph(Text{"Examples:", "예:"});
    for (const std::string_view line : lines) text_ += formatted("  {}\n", line);
  }

  std::string take() { return std::move(text_); }

 private:
  Language language_;
  std::size_t width_;
  render::Table rows_;
  std::string text_;
};

}  // namespace

std::string synopsis(const Command& command) {
  std::string line = formatted("bokgi {}", command.name);
  for (const Operand& operand : command.operands) {
    const bool optional = operand.count == Operand::Count::optional;
    line += formatted(optional                                ? " [{}]"
                      : operand.count == Operand::Count::many ? " {}..."
                                                              : " {}",
                      operand.name);
  }
  return command.options.empty() ? line : line + " [options]";
}

std::string spelling(const Option& option) {
  return formatted("{}{}{}{}{}", option.short_name, option.short_name.empty() ? "" : ", ", option.name,
                   option.value.empty() ? "" : " ", option.value);
}

std::string help_page(const Command* command, Language language, std::size_t width) {
  constexpr Text kUsage{"Usage: {}", "사용법: {}"};
  Page page(language, width);
  if (command == nullptr) {
    page.paragraph(say({"bokgi (복기): {}.", "bokgi(복기): {}."}, kToolSummary));
    page.paragraph(say(kUsage, "bokgi COMMAND [options]"));
    for (const Command* listed : all_commands()) page.row(std::string(listed->name), listed->summary);
    page.table({"Commands:", "명령:"});
    page.options({});
    constexpr std::string_view kFirstSteps[] = {"bokgi rules discs", "bokgi check discs mine.py",
                                                "bokgi help check"};
    page.examples(kFirstSteps);
    page.paragraph(say({"Exit codes: {}.", "종료 코드: {}."}, kExitCodes));
    return page.take();
  }
  page.paragraph(say({"{}. {}", "{}. {}"}, command->summary, command->description));
  page.paragraph(say(kUsage, synopsis(*command)));
  for (const Operand& operand : command->operands) page.row(std::string(operand.name), operand.help);
  page.table({"Arguments:", "인자:"});
  page.options(command->options);
  page.examples(command->examples);
  return page.take();
}

}  // namespace bokgi::cli
