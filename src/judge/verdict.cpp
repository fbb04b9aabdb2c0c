#include "judge/verdict.hpp"

#include <algorithm>

namespace bokgi::judge {
namespace {

constexpr std::string_view kDigits = "0123456789";

// A lone answer may be glued to a label, as in "sum=6". Exam lines must stand as whole words.
bool holds_answers(std::string_view output, const std::vector<std::string_view>& expected) {
  const std::size_t words_per_answer = expected.size() == 1 ? 1 : 2;
  const std::vector<std::string_view> found = expected.size() == 1 ? numbers_in(output) : words_in(output);
  auto from = found.begin();
  for (auto answer = expected.begin(); answer != expected.end(); answer += words_per_answer) {
    from = std::search(from, found.end(), answer, answer + words_per_answer);
    if (from == found.end()) return false;
    from += words_per_answer;
  }
  return true;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view kNames[] = {"accepted",     "wrong_answer",  "extra_output",
                                         "no_output",    "runtime_error", "time_limit",
                                         "memory_limit", "output_limit",  "compile_error"};
  return kNames[static_cast<int>(verdict)];
}

Verdict verdict_of(const Run& run, std::string_view expected) {
  switch (run.ending) {
    case Run::Ending::crashed:
      return Verdict::runtime_error;
    case Run::Ending::time_limit:
      return Verdict::time_limit;
    case Run::Ending::memory_limit:
      return Verdict::memory_limit;
    case Run::Ending::output_limit:
      return Verdict::output_limit;
    case Run::Ending::finished:
      break;
  }
  const std::vector<std::string_view> printed = words_in(run.output);
  const std::vector<std::string_view> wanted = words_in(expected);
  if (printed == wanted) return Verdict::accepted;
  if (printed.empty()) return Verdict::no_output;
  return holds_answers(run.output, wanted) ? Verdict::extra_output : Verdict::wrong_answer;
}

bool same_behaviour(const Trial& a, const Trial& b) {
  return a.run.ending == b.run.ending &&
         (a.run.ending != Run::Ending::finished || words_in(a.run.output) == words_in(b.run.output));
}

std::vector<std::string_view> words_in(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n\v\f";
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(kSpaces); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kSpaces, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kSpaces, end);
  }
  return words;
}

std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = text.find_first_of(kDigits); at != std::string_view::npos;) {
    std::size_t end = std::min(text.find_first_not_of(kDigits, at), text.size());
    if (end + 1 < text.size() && text[end] == '.' && kDigits.find(text[end + 1]) != std::string_view::npos) {
      end = std::min(text.find_first_not_of(kDigits, end + 1), text.size());
    }
    // In "-----6" the dashes are a ruler.
    if (at > 0 && text[at - 1] == '-' && (at == 1 || text[at - 2] != '-')) --at;
    numbers.push_back(text.substr(at, end - at));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

}  // namespace bokgi::judge
