#include "core/catalogue.hpp"

#include "core/names.hpp"
#include "core/simd.hpp"

namespace bokgi {

std::vector<std::size_t> members(MistakeSet set) {
  std::vector<std::size_t> indexes;
  for_each_bit(set, [&](int index) { indexes.push_back(index); });
  return indexes;
}

MistakeSet excluded_by(const Problem& problem, MistakeSet set) {
  const std::span<const Mistake> mistakes = problem.mistakes();
  MistakeSet excluded = 0;
  for_each_bit(set, [&](int member) {
    for (std::size_t other = 0; other < mistakes.size(); ++other) {
      if (mistakes[other].replaces == mistakes[member].replaces) excluded |= only(other);
    }
  });
  return excluded;
}

MistakeSet find_mistakes(const Problem& problem, std::span<const std::string> ids) {
  MistakeSet set = 0;
  for (const std::string& id : ids) {
    const std::span<const Mistake> mistakes = problem.mistakes();
    const auto first = std::find_if(mistakes.begin(), mistakes.end(),
                                    [&](const Mistake& each) { return each.family() == id; });
    const MistakeSet found =
        only(first != mistakes.end() ? first - mistakes.begin()
                                     : find_named({"mistake", "실수"}, id, mistakes, &Mistake::id));
    if (const MistakeSet rival = excluded_by(problem, found) & set & ~found; rival != 0) {
      throw Failure(say({"{} and {} replace the same rule, so no program has both",
                         "{}, {}: 같은 규칙을 바꾸는 실수라서 함께 쓸 수 없습니다"},
                        joined_ids(problem, rival, ", "), id));
    }
    set |= found;
  }
  return set;
}

std::string joined_ids(const Problem& problem, MistakeSet set, std::string_view separator) {
  std::string text;
  for (const std::size_t index : members(set)) {
    if (!text.empty()) text += separator;
    text += problem.mistakes()[index].id;
  }
  return text;
}

}  // namespace bokgi
