// A problem lists its rules once, in a struct with one `Slot<function>` per rule. With `Fixed` slots every
// call inlines: that is the tuned path. With `Replaceable` slots a mistake assigns another function at
// run time, so any combination of mistakes runs in one instance of the same loop.
#pragma once

#include <functional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

template <auto Right>
struct Fixed {
  template <class... Arguments>
  __attribute__((always_inline)) constexpr decltype(auto) operator()(Arguments&&... arguments) const {
    return Right(std::forward<Arguments>(arguments)...);
  }
};

template <auto Right>
class Replaceable {
 public:
  template <class Wrong>
  void replace(Wrong wrong) {
    rule_ = std::move(wrong);
  }
  template <class... Arguments>
  decltype(auto) operator()(Arguments&&... arguments) const {
    return rule_(std::forward<Arguments>(arguments)...);
  }

 private:
  std::function<std::remove_pointer_t<decltype(Right)>> rule_ = Right;
};

/// True where a rule may be wrong, so that the loop can take no shortcut that trusts the rules.
template <template <auto> class Slot>
inline constexpr bool kMayBeWrong = false;
template <>
inline constexpr bool kMayBeWrong<Replaceable> = true;

template <class Rules>
struct MistakeModel {
  Mistake mistake;
  void (*make)(Rules& rules);
};

template <class Rules, std::size_t Count>
Rules rules_with(const MistakeModel<Rules> (&models)[Count], MistakeSet chosen) {
  static_assert(Count <= 8 * sizeof(MistakeSet));
  Rules rules;
  for (std::size_t at = 0; at < Count; ++at) {
    if ((chosen >> at & 1U) != 0) models[at].make(rules);
  }
  return rules;
}

template <const auto& Models>
std::span<const Mistake> mistakes_of() {
  static const std::vector<Mistake> mistakes = [] {
    std::vector<Mistake> list;
    for (const auto& model : Models) list.push_back(model.mistake);
    return list;
  }();
  return mistakes;
}

}  // namespace bokgi
