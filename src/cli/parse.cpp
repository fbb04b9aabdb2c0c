// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/invocation.hpp"
#include "core/unicode.hpp"

namespace bokgi::cli {
namespace {

const Command* first_command_in(std::span<char* const> words) {
  for (const char* word : words) {
    for (const Command* command : all_commands()) {
      if (command->name == word) return command;
    }
  }
  return nullptr;
}

}  // namespace

void Invocation::parse(std::span<char* const> words) {
  command_ = first_command_in(words);
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();

  // Declaring things to CLI11 is much of a short run's time, so it hears only of this command, and of
  // options only when the line has one.
  std::vector<std::pair<std::string_view, const CLI::Option*>> declared;
  const auto declare = [&](const Option& option) {
    std::string names(option.name);
    if (!option.short_name.empty()) names.append(",").append(option.short_name);
    CLI::Option* added = option.value.empty() ? parser.add_flag(names) : parser.add_option(names);
    declared.emplace_back(option.name, added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
  };
  if (std::any_of(words.begin(), words.end(), [](const char* word) { return word[0] == '-'; })) {
    for (const Option& option : kCommonOptions) declare(option);
    if (command_ != nullptr) std::for_each(command_->options.begin(), command_->options.end(), declare);
  }

  std::optional<std::string> refusal;
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    refusal = error.what();
  }
  for (const auto& [name, option] : declared) given_.emplace_back(name, option->results());
  if (has("--lang")) language_ = value("--lang") == "ko" ? Language::korean : Language::english;
  if (refusal) {
    // With extras allowed, all that CLI11 can refuse is a last option that lacks its value.
    throw Failure(say({"{} needs a value", "{} 뒤에 값이 필요합니다"}, excerpt(words.back(), 40)));
  }
  take_operands(parser.remaining());
}

}  // namespace bokgi::cli
