#include "cli/invocation.hpp"

#include <algorithm>
#include <charconv>

#include "cli/path_clues.hpp"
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

bool is_there(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

// How many of the words name the problem: a title may have been typed without quotes. Where the problem may
// be left out, the first word may be a source.
std::size_t words_of_problem(std::span<const std::string> words, Operand::Count count) {
  const std::string& first = words.front();
  const bool is_optional = count == Operand::Count::optional;
  const auto looks_like_path = [](const std::string& word) {
    return word.find_first_of("./") != std::string::npos;
  };
  const auto is_path = [&](const std::string& word) {
    return word == "-" || looks_like_path(word) || is_there(word);
  };
  if (is_optional && (looks_like_path(first) || (words.size() == 1 && is_there(first)))) return 0;
  std::size_t taken = 0;
  std::string title;
  for (std::size_t at = 0; at < words.size() && (at == 0 || !is_path(words[at])); ++at) {
    if (problem_named(title += words[at]) != nullptr) taken = at + 1;
  }
  if (!is_optional || !is_there(first) || taken > 1) return std::max<std::size_t>(taken, 1);
  // A folder may bear its problem's name, as in `bokgi check 17822 17837`.
  const Problem* const second = clue_in_name(words[1]).problem();
  return taken == 1 && (second == nullptr || second == problem_named(first)) ? 1 : 0;
}

}  // namespace

const Command& find_command(std::string_view name) {
  std::vector<Name> known;
  for (const Command* command : all_commands()) {
    if (command->name == name) return *command;
    known.push_back({std::string(command->name), command->name});
  }
  if (name == "test" || name == "run" || name == "submit" || name == "judge") {
    throw Failure(say({"there is no command \"{}\". To run and judge a solution, use: bokgi check SOURCE",
                       "\"{}\" 명령은 없습니다. 풀이를 실행하고 채점하려면: bokgi check 소스 파일"},
                      name));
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
    if (operand.completes == Completes::problem && next != operands.end()) {
      const std::size_t count = words_of_problem({next, operands.end()}, operand.count);
      std::string name;
      for (const std::string& word : std::span(next, count)) add_to_list(name, word, " ");
      if (count > 0) given_.push_back({operand.name, {name}});
      next += static_cast<std::ptrdiff_t>(count);
      continue;
    }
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
  const std::string name = value(kProblemOperand.name);
  const Problem* problem = problem_named(name);
  if (problem == nullptr && is_there(name)) problem = clue_in(name).problem();
  return problem != nullptr ? *problem : find_problem(name);
}

std::uint64_t Invocation::seed() const {
  // JSON readers keep whole numbers exact up to here.
  constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 53) - 1;
  return number("--seed", {0, kLargestSeed}).value_or(1);
}

std::optional<std::size_t> Invocation::shape(const Problem& of) const {
  if (!has("--shape")) return std::nullopt;
  return find_named({"shape", "입력 종류"}, value("--shape"), of.shapes(), &Shape::name);
}

}  // namespace bokgi::cli
