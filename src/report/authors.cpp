// Groups file their solutions in every way: kim/17822.py, week1/17822/kim.py, BOJ_17822_kim.java.
#include <algorithm>
#include <map>
#include <set>

#include "core/names.hpp"
#include "report/group.hpp"

namespace bokgi::report {
namespace {

using Parts = std::vector<std::string>;

// The folders, and the pieces of the file's name, less those that only name the problem.
Parts parts_of(const Row& row) {
  const ProblemInfo& info = row.problem->info();
  const std::u32string names = loosely(
      formatted("{} {} {} boj baekjoon 백준 main solution src", info.slug, info.number, info.title.korean));
  const std::string_view path = std::string_view(row.source).substr(0, row.source.rfind('.'));
  const std::size_t file = path.rfind('/') + 1;
  Parts parts;
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    end = std::min(path.size(), path.find_first_of(start < file ? "/" : "_- .()[]", start));
    const std::string_view part = path.substr(start, end - start);
    const std::vector<std::u32string> words = words_of_name(part);
    const auto is_own = [&](const std::u32string& word) {
      return word[0] > '9' && (word.size() == 1 || names.find(word) == std::u32string::npos);
    };
    if (std::any_of(words.begin(), words.end(), is_own) &&
        part.find(std::to_string(info.number)) == std::string_view::npos)
      parts.emplace_back(part);
  }
  return parts;
}

}  // namespace

std::vector<std::string> authors_of(const std::vector<Row>& rows) {
  std::vector<Parts> parts(rows.size());
  std::map<const Problem*, std::vector<std::size_t>> rows_of;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].problem == nullptr) continue;
    parts[at] = parts_of(rows[at]);
    rows_of[rows[at].problem].push_back(at);
  }
  // Each row votes for the first of its parts that no other solution to its problem has.
  std::map<std::string, std::set<const Problem*>> votes;
  for (const auto& [problem, alike] : rows_of) {
    std::multiset<std::string> all;
    for (const std::size_t at : alike) all.merge(std::set(parts[at].begin(), parts[at].end()));
    for (const std::size_t at : alike) {
      const auto own = std::find_if(parts[at].begin(), parts[at].end(),
                                    [&](const std::string& part) { return all.count(part) == 1; });
      if (alike.size() > 1 && own != parts[at].end()) votes[*own].insert(problem);
    }
  }
  std::vector<std::string> authors(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    std::size_t most = 0;
    for (const std::string& part : parts[at]) {
      if (votes[part].size() > most) std::tie(authors[at], most) = std::pair(part, votes[part].size());
    }
  }
  return authors;
}

}  // namespace bokgi::report
