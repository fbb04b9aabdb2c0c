#include "cli/invocation.hpp"

#include <algorithm>
#include <charconv>

#include "cli/usage.hpp"
#include "core/input_errors.hpp"
#include "core/names.hpp"
#include "core/registry.hpp"
#include "core/unicode.hpp"
#include "process/terminal.hpp"

namespace bokgi::cli {
namespace {

constexpr std::size_t kShownColumns = 40;

Language locale_language() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = process::environment(variable);
    if (!locale.empty())
      return locale.starts_with("ko_") || locale == "ko" ? Language::korean : Language::english;
  }
  return Language::english;
}

[[noreturn]] void refuse_option(const Command* command, std::string_view word) {
  std::vector<Name> known;
  if (command != nullptr) {
    for (const Option& option : command->options) known.push_back({std::string(option.name), option.name});
  }
  for (const Option& option : kCommonOptions) known.push_back({std::string(option.name), option.name});
  refuse_unknown({"option", "옵션"}, word.substr(0, word.find('=')), known);
}

}  // namespace

const Command& find_command(std::string_view name) {
  std::vector<Name> known;
  for (const Command* command : all_commands()) {
    if (command->name == name) return *command;
    known.push_back({std::string(command->name), command->name});
  }
  refuse_unknown({"command", "명령"}, name, known);
}

Invocation::Invocation() : language_(locale_language()) {}

// `words` is all that is neither a known option nor its value, the command's name first.
void Invocation::take_operands(const std::vector<std::string>& words) {
  std::vector<std::string> operands;
  bool options_ended = false;
  for (const std::string& word : words) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-') {
      refuse_option(command_, word);
    } else if (operands.push_back(word);
               operands.size() == 1 && (command_ == nullptr || command_->name != word)) {
      command_ = &find_command(word);
    }
  }
  check_choices(kCommonOptions);
  if (operands.empty()) command_ = nullptr;
  if (command_ == nullptr || has("--help") || has("--version")) return;
  check_choices(command_->options);

  auto next = operands.begin() + 1;
  for (const Operand& operand : command_->operands) {
    if (next == operands.end()) {
      if (operand.count == Operand::Count::optional) continue;
      throw Failure(say({"{} is missing ({}). Usage: {}", "{} 인자가 없습니다({}). 사용법: {}"}, operand.name,
                        operand.help, synopsis(*command_)));
    }
    const auto end = operand.count == Operand::Count::many ? operands.end() : next + 1;
    given_.emplace_back(operand.name, std::vector<std::string>(next, end));
    next = end;
  }
  if (next != operands.end()) {
    throw Failure(
        say({"\"{}\" is one argument too many. Usage: {}", "필요 없는 인자입니다: \"{}\". 사용법: {}"},
            excerpt(*next, kShownColumns), synopsis(*command_)));
  }
}

void Invocation::check_choices(std::span<const Option> options) const {
  for (const Option& option : options) {
    if (!has(option.name) || !option.has_choices()) continue;
    const std::string chosen = value(option.name);
    if (chosen.find('|') != std::string::npos ||
        formatted("|{}|", option.value).find(formatted("|{}|", chosen)) == std::string::npos) {
      throw Failure(say({"{} takes {}, not \"{}\"", "{}에는 {} 중 하나를 써야 합니다. 입력된 값: \"{}\""},
                        option.name, option.value, excerpt(chosen, kShownColumns)));
    }
  }
}

std::span<const std::string> Invocation::values(std::string_view name) const {
  for (const auto& [known, list] : given_) {
    if (known == name) return list;
  }
  return {};
}

std::string Invocation::value(std::string_view name, std::string_view otherwise) const {
  return has(name) ? values(name).back() : std::string(otherwise);
}

std::optional<std::int64_t> Invocation::number(std::string_view name, Range range) const {
  if (!has(name)) return std::nullopt;
  const std::string text = value(name);
  std::int64_t parsed = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), parsed);
  if (error != std::errc{} || stop != text.data() + text.size() || !range.holds(parsed)) {
    throw Failure(say({"{} takes a whole number from {} to {}, not \"{}\"",
                       "{}에는 {} 이상 {} 이하의 정수를 써야 합니다. 입력된 값: \"{}\""},
                      name, with_commas(range.least), with_commas(range.most), excerpt(text, kShownColumns)));
  }
  return parsed;
}

const Problem& Invocation::problem() const {
  return find_problem(value(kProblemOperand.name));
}

std::uint64_t Invocation::seed() const {
  // JSON readers keep whole numbers exact up to here.
  constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 53) - 1;
  return number("--seed", {0, kLargestSeed}).value_or(1);
}

std::optional<std::size_t> Invocation::shape() const {
  if (!has("--shape")) return std::nullopt;
  return find_named({"shape", "입력 종류"}, value("--shape"), problem().shapes(), &Shape::name);
}

}  // namespace bokgi::cli
