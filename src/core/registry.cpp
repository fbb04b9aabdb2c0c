#include "core/registry.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace bokgi {

std::vector<const Problem*> all_problems() {
  std::vector<const Problem*> problems;
  for (const Registered& entry : registry()) problems.push_back(&entry.problem());
  return problems;
}

const Problem* problem_named(std::string_view name) {
  // Titles come last, as they are in the documents, and reading those takes longer than solving an input.
  for (const Registered& entry : registry()) {
    if (entry.slug == name) return &entry.problem();
  }
  for (const Registered& entry : registry()) {
    if (std::to_string(entry.problem().facts().number) == name) return &entry.problem();
  }
  const std::u32string key = loosely(name);
  for (const Problem* problem : all_problems()) {
    const ProblemInfo& info = problem->info();
    for (const std::string_view spelling : {info.slug, info.title.korean, info.title.english}) {
      if (loosely(spelling) == key) return problem;
    }
  }
  return nullptr;
}

const Problem& find_problem(std::string_view name) {
  if (const Problem* problem = problem_named(name)) return *problem;
  std::vector<Name> known;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo& info = problem->info();
    const std::string number = std::to_string(info.number);
    for (const std::string_view spelling : {info.slug, info.title.korean, info.title.english, {number}})
      known.push_back({std::string(spelling), info.slug});
  }
  refuse_unknown({"problem", "문제"}, name, known);
}

}  // namespace bokgi
