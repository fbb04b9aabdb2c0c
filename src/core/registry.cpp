#include "core/registry.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace bokgi {
namespace {

// "Shark_Copy" and "어항정리" mean what they look like.
std::string loosely(std::string_view name) {
  std::string key;
  for (const char byte : name) {
    if (byte == ' ' || byte == '-' || byte == '_' || byte == '!') continue;
    key += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  return key;
}

}  // namespace

std::vector<const Problem*> all_problems() {
  std::vector<const Problem*> problems;
  for (const Registered& entry : registry()) problems.push_back(&entry.problem());
  return problems;
}

const Problem& find_problem(std::string_view name) {
  // Titles come last, as they are in the documents, and reading those takes longer than solving an input.
  for (const Registered& entry : registry()) {
    if (entry.slug == name) return entry.problem();
  }
  for (const Registered& entry : registry()) {
    if (std::to_string(entry.problem().facts().number) == name) return entry.problem();
  }
  const std::string key = loosely(name);
  std::vector<Name> known;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo& info = problem->info();
    const std::string number = std::to_string(info.number);
    for (const std::string_view spelling : {info.slug, info.title.korean, info.title.english, {number}}) {
      if (loosely(spelling) == key) return *problem;
      known.push_back({std::string(spelling), info.slug});
    }
  }
  refuse_unknown({"problem", "문제"}, name, known);
}

}  // namespace bokgi
