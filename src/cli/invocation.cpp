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

void Invocation::add_value(std::string_view name, std::string value) {
  auto known =
      std::find_if(given_.begin(), given_.end(), [&](const auto& entry) { return entry.first == name; });
  if (known == given_.end()) known = given_.insert(known, {name, {}});
  known->second.push_back(std::move(value));
}

// The first is the command's name.
void Invocation::take_operands(const std::vector<std::string>& operands) {
  check_choices(kCommonOptions);
  command_ = operands.empty() ? nullptr : &find_command(operands.front());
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
