#include "cli/path_clues.hpp"

#include <algorithm>
#include <map>

#include "core/names.hpp"
#include "core/registry.hpp"

namespace bokgi::cli {
namespace {

using Words = std::vector<std::u32string>;

// Further up are folders such as a home or a project, whose names say nothing of one file.
constexpr int kMostFolders = 3;

struct Index {
  std::map<std::u32string, const Problem*> numbers;
  std::map<std::u32string, const Problem*> names;
};

const Index& index() {
  static const Index made = [] {
    Index all;
    for (const Problem* problem : all_problems()) {
      const ProblemInfo& info = problem->info();
      all.numbers[loosely(std::to_string(info.number))] = problem;
      all.names[loosely(info.slug)] = all.names[loosely(info.title.korean)] = problem;
    }
    return all;
  }();
  return made;
}

bool is_number(const std::u32string& word) {
  return word[0] <= '9';
}

bool is_hangul(const std::u32string& word) {
  return word[0] > 'z';
}

// Not a year, nor a date such as 0412.
bool may_number_a_problem(const std::u32string& word) {
  const bool is_year = word.size() == 4 && word >= U"2015" && word <= U"2035";
  return is_number(word) && (word.size() == 5 || (word.size() == 4 && word[0] != '0' && !is_year));
}

void add(Clue& clue, const Problem* problem) {
  if (std::count(clue.problems.begin(), clue.problems.end(), problem) == 0) clue.problems.push_back(problem);
}

Clue by_number(const Words& words) {
  Clue clue;
  for (const std::u32string& word : words) {
    const auto found = index().numbers.find(word.substr(std::min(word.size(), word.find_first_not_of('0'))));
    if (found != index().numbers.end()) add(clue, found->second);
  }
  return clue;
}

Clue by_name(const Words& words) {
  Clue clue;
  for (std::size_t first = 0, next = 0; first < words.size(); first = next) {
    next = first + 1;
    const Problem* longest = nullptr;
    std::u32string joined;
    for (std::size_t last = first; last < words.size(); ++last) {
      const auto found = index().names.find(joined += words[last]);
      if (found != index().names.end()) std::tie(longest, next) = std::pair(found->second, last + 1);
    }
    if (longest == nullptr) {
      clue.is_doubtful |= may_number_a_problem(words[first]);
      continue;
    }
    add(clue, longest);
    if (next == words.size()) break;
    // "퇴사 2" and "감시 피하기" are other problems.
    const bool is_sequel = is_number(words[next]) && words[next].size() == 1;
    const bool is_one_word = words_of_name(longest->info().title.korean).size() == 1;
    clue.is_doubtful |= is_hangul(words[first]) && (is_sequel || (is_one_word && is_hangul(words[next])));
  }
  return clue;
}

}  // namespace

Clue clue_in_name(std::string_view name) {
  const Words words = words_of_name(name);
  const Clue numbered = by_number(words);
  return numbered.problems.empty() ? by_name(words) : numbered;
}

Clue clue_in(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::path place = std::filesystem::absolute(path, ignored).lexically_normal();
  if (!place.has_filename()) place = place.parent_path();
  bool is_doubtful = false;
  for (int level = 0; level <= kMostFolders; ++level, place = place.parent_path()) {
    const Words words = words_of_name(place.filename().string());
    const Clue numbered = by_number(words);
    Clue clue = numbered.problems.empty() ? by_name(words) : numbered;
    is_doubtful = clue.is_doubtful |= is_doubtful;
    if (clue.problems.empty()) continue;
    if (!numbered.problems.empty()) return clue;
    // Titles are cut short and used again, so a number on the folder has a say.
    const Words above = words_of_name(place.parent_path().filename().string());
    const Clue folder = by_number(above);
    clue.is_doubtful |=
        folder.problems.empty() && std::any_of(above.begin(), above.end(), may_number_a_problem);
    for (const Problem* problem : folder.problems) add(clue, problem);
    return clue;
  }
  return {{}, is_doubtful};
}

}  // namespace bokgi::cli
