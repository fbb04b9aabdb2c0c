// A problem lists its rules in a struct, one for each sentence of the statement. A mistake changes one of
// them, so any set of mistakes runs in the same loop as the right rules.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace bokgi {

template <class Signature>
using Rule = std::function<Signature>;

// Where rules stand in a tuned kernel, their struct is a template with a `Slot<function>` for each. With
// `Fixed` slots every call inlines, and mistakes get `Replaceable` ones.

template <auto Right>
struct Fixed {
  template <class... Arguments>
  __attribute__((always_inline)) constexpr decltype(auto) operator()(Arguments&&... arguments) const {
    return Right(std::forward<Arguments>(arguments)...);
  }
};

template <auto Right>
struct Replaceable : Rule<std::remove_pointer_t<decltype(Right)>> {
  using Base = Rule<std::remove_pointer_t<decltype(Right)>>;
  using Base::Base;
  Replaceable() : Base(Right) {}
};

/// True where a rule may be wrong, so that the loop can take no shortcut that trusts the rules.
template <template <auto> class Slot>
inline constexpr bool kMayBeWrong = false;
template <>
inline constexpr bool kMayBeWrong<Replaceable> = true;

/// A wrong rule that calls the right one, which it gets as its first argument. It combines with any other
/// mistake but those of its own `group`; the later in the list is the outer.
template <class Wrapper>
struct Around {
  Wrapper wrapper;
  std::string_view group;
};

template <class Wrapper>
Around<Wrapper> around(Wrapper wrapper, std::string_view group = {}) {
  return {wrapper, group};
}

template <class Input, class Rules>
struct Wrong {
  /// Two mistakes that replace the same rule exclude each other.
  template <class Member, class Owner>
  Wrong(std::string_view name, Member Owner::*rule, std::type_identity_t<Member> instead)
      : id(name), replace([=](Rules& rules) { rules.*rule = instead; }) {
    const Rules rules;
    group =
        std::to_string(reinterpret_cast<const char*>(&(rules.*rule)) - reinterpret_cast<const char*>(&rules));
  }
  template <class Member, class Owner, class Wrapper>
  Wrong(std::string_view name, Member Owner::*rule, Around<Wrapper> around)
      : id(name), group(around.group.empty() ? name : around.group), wrap([=](Rules& rules) {
          rules.*rule = [wrapper = around.wrapper, right = rules.*rule](auto&&... arguments) {
            return wrapper(right, std::forward<decltype(arguments)>(arguments)...);
          };
        }) {}
  /// It follows the rules, on another input than the one given.
  Wrong(std::string_view name, void (*changes)(Input& input)) : id(name), group(name), misread(changes) {}

  std::string_view id;
  std::string group;
  std::function<void(Rules&)> replace;
  std::function<void(Rules&)> wrap;
  void (*misread)(Input&) = nullptr;
};

template <class Input, class Rules>
using Mistakes = std::vector<Wrong<Input, Rules>>;

}  // namespace bokgi
