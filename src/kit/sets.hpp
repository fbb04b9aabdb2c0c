// Sets of up to 64 things, a bit for each, and the ways to choose some.
#pragma once

#include <bit>
#include <cstdint>

namespace bokgi {

using Set = std::uint64_t;

constexpr Set first_of(Set set) {
  return set & (~set + 1);
}

constexpr Set all_of(int count) {
  return count == 64 ? ~Set{0} : (Set{1} << count) - 1;
}

constexpr bool has(Set set, int member) {
  return (set >> member & 1U) != 0;
}

/// Every set of `count` members of `from`, each joined to those `chosen`, in dictionary order.
template <class Visit>
void for_each_set(Set from, int count, const Visit& visit, Set chosen = 0) {
  if (count == 0) return visit(chosen);
  for (; from != 0; from &= from - 1)
    for_each_set(from & (from - 1), count - 1, visit, chosen | first_of(from));
}

/// How many such sets there are.
constexpr std::int64_t ways_to_choose(int from, int count) {
  return count == 0 ? 1 : ways_to_choose(from - 1, count - 1) * from / count;
}

}  // namespace bokgi
