#include "judge/output.hpp"

#include <algorithm>

namespace bokgi::judge {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSpaces = " \t\r\n\v\f";
constexpr std::size_t kNowhere = std::string_view::npos;

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find_first_not_of(separators); at != kNowhere;) {
    const std::size_t end = text.find_first_of(separators, at);
    parts.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return parts;
}

// Those that are not blank, without the spaces around them.
std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const std::string_view line : split(text, "\n")) {
    if (const std::size_t first = line.find_first_not_of(kSpaces); first != kNowhere)
      lines.push_back(line.substr(first, line.find_last_not_of(kSpaces) + 1 - first));
  }
  return lines;
}

std::vector<std::string_view> cut_before_labels(std::string_view line) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    end = std::min(line.find('#', at + 1), line.size());
    const std::string_view part = line.substr(at, end - at);
    parts.push_back(part.substr(0, part.find_last_not_of(kSpaces) + 1));
  }
  return parts;
}

// False when the line is not one answer, with or without a case number before it.
bool read_line(std::string_view line, std::size_t index, bool numbered, Reading& reading) {
  const std::vector<std::string_view> numbers = numbers_in(line);
  if (numbers.empty() || numbers.size() > 2) return false;
  std::string_view answer = numbers.back();
  const std::string_view after = line.substr(answer.data() + answer.size() - line.data());
  if (!after.empty() && (!after.starts_with(".0") || after.find_first_not_of('0', 1) != kNowhere))
    return false;
  if (!after.empty()) reading.faults.insert(FormFault::decimal_point);

  const std::string own = std::to_string(index + 1);
  const std::string previous = std::to_string(index);
  const std::string_view before = line.substr(0, answer.data() - line.data());
  std::string_view number = numbers.size() == 2 ? numbers.front() : "";
  std::set<FormFault> faults;
  if (before.empty()) {
    faults.insert(FormFault::unnumbered);
  } else if (before == "#") {
    number = answer.starts_with(own) ? own : previous;
    if (!answer.starts_with(number) || answer.size() == number.size()) return false;
    answer.remove_prefix(number.size());
    faults.insert(FormFault::no_space);
  } else if (const auto words = words_in(before);
             number.empty() || words.size() != 1 || words[0] != std::string("#").append(number)) {
    // Any other two numbers on a line are more likely debug output.
    if (number != own || (!numbered && before.find('#') == kNowhere)) return false;
    faults.insert(FormFault::other_label);
  }
  if (!number.empty() && number != own)
    faults.insert(number == "0" || reading.faults.contains(FormFault::from_zero) ? FormFault::from_zero
                                                                                 : FormFault::misnumbered);

  if (numbered) reading.faults.merge(faults);
  if (!numbered && !before.empty()) reading.faults.insert(FormFault::numbered);
  reading.answers.emplace_back(answer);
  return true;
}

bool suits(std::string_view word, const AnswerForm& form) {
  // A number such as 6.0 stays as it is written, and so is a wrong answer.
  if (word.ends_with(".0")) word.remove_suffix(2);
  return !form.is_numeric || numbers_in(word) == std::vector{word};
}

// Where an answer's words are spread over lines makes no difference, unless their lines are ragged.
std::optional<std::string> read_long_answer(std::string_view text, const AnswerForm& form) {
  const std::vector<std::string_view> words = words_in(text);
  const std::vector<std::string_view> lines = lines_in(text);
  const auto is_even = [&](std::string_view line) { return std::ssize(words_in(line)) == form.words; };
  const bool is_whole = form.lines == AnswerForm::kAnyLines
                            ? std::ssize(words) % form.words == 0
                            : std::ssize(words) == std::ptrdiff_t{form.lines} * form.words;
  if (!is_whole || (lines.size() > 1 && !std::all_of(lines.begin(), lines.end(), is_even)))
    return std::nullopt;
  std::string answer;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!suits(words[at], form)) return std::nullopt;
    answer.append(at == 0 ? "" : at % form.words == 0 ? "\n" : " ").append(words[at]);
  }
  return answer;
}

std::optional<Reading> read_long_answers(std::string_view output, std::size_t cases, bool numbered,
                                         const AnswerForm& form) {
  Reading reading;
  output.remove_prefix(std::min(output.size(), output.find_first_not_of(kSpaces)));
  const std::vector<std::string_view> parts =
      output.empty() ? std::vector{output} : cut_before_labels(output);
  if (parts.size() != cases) return std::nullopt;
  for (std::string_view part : parts) {
    const std::string_view label = part.starts_with('#') ? words_in(part).front() : "";
    if (!numbered && !label.empty()) reading.faults.insert(FormFault::numbered);
    if (numbered && label != formatted("#{}", reading.answers.size() + 1)) {
      reading.faults.insert(label.empty() ? FormFault::unnumbered
                            : label == "#0" || reading.faults.contains(FormFault::from_zero)
                                ? FormFault::from_zero
                                : FormFault::misnumbered);
    }
    std::optional<std::string> answer = read_long_answer(part.substr(label.size()), form);
    if (!answer) return std::nullopt;
    reading.answers.push_back(std::move(*answer));
  }
  return reading;
}

}  // namespace

std::string answer_lines_in(std::string_view output, const AnswerForm& form) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_in(output)) {
    if (auto answer = read_long_answer(line, {1, form.words, form.is_numeric}))
      lines.push_back(std::move(*answer));
  }
  if (form.lines != AnswerForm::kAnyLines && std::ssize(lines) > form.lines)
    lines.erase(lines.begin(), lines.end() - form.lines);
  std::string answer;
  for (const std::string& line : lines) answer.append(answer.empty() ? "" : "\n").append(line);
  return answer;
}

std::vector<std::string_view> words_in(std::string_view text) {
  return split(text, kSpaces);
}

std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  const auto end_of_digits = [&](std::size_t at) {
    return std::min(text.find_first_not_of(kDigits, at), text.size());
  };
  for (std::size_t at = text.find_first_of(kDigits); at != kNowhere;) {
    const std::size_t point = end_of_digits(at);
    const std::size_t end = point < text.size() && text[point] == '.' ? end_of_digits(point + 1) : point;
    const bool is_whole = text.substr(point, end - point).find_first_not_of(".0") == kNowhere;
    // In "-----6" the dashes are a ruler.
    if (at > 0 && text[at - 1] == '-' && (at == 1 || text[at - 2] != '-')) --at;
    numbers.push_back(text.substr(at, (is_whole ? point : end) - at));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

// A lone number may be glued to a label, as in "sum=6". Anything else must stand as whole words.
bool holds_answers(std::string_view output, std::string_view expected) {
  const bool is_lone_number = numbers_in(expected) == std::vector{expected};
  const std::vector<std::string_view> found = is_lone_number ? numbers_in(output) : words_in(output);
  auto from = found.begin();
  for (const std::string_view line : lines_in(expected)) {
    const std::vector<std::string_view> words = words_in(line);
    from = std::search(from, found.end(), words.begin(), words.end());
    if (from == found.end()) return false;
    from += std::ssize(words);
  }
  return true;
}

std::optional<Reading> read_answers(std::string_view output, std::size_t cases, bool numbered,
                                    const AnswerForm& form) {
  if (!form.is_one_number()) return read_long_answers(output, cases, numbered, form);
  Reading reading;
  std::vector<std::string_view> lines = lines_in(output);
  if (lines.size() == 1 && cases > 1) {
    lines = cut_before_labels(lines.front());
    reading.faults.insert(FormFault::one_line);
  }
  if (lines.size() != cases) return std::nullopt;
  for (std::size_t at = 0; at < cases; ++at) {
    if (!read_line(lines[at], at, numbered, reading)) return std::nullopt;
  }
  return reading;
}

}  // namespace bokgi::judge
