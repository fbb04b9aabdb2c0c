#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace bokgi {

struct Name {
  std::string spelling;
  std::string_view meaning;  ///< What to suggest for a near miss of this spelling.
};

/// The runs of digits, of Latin letters and of Hangul, in lower case. "BOJ17822_SharkCopy" has four.
std::vector<std::u32string> words_of_name(std::string_view name);

/// Those words as one, so that "Shark_Copy" and "어항정리" mean what they look like.
std::u32string loosely(std::string_view name);

/// Throws a Failure for a mistyped `kind` of thing that suggests the nearest name, or lists them all.
[[noreturn]] void refuse_unknown(Text kind, std::string_view typed, const std::vector<Name>& known);

/// The index of the item whose `key` is `typed`; else as refuse_unknown.
template <class List, class Key>
std::size_t find_named(Text kind, std::string_view typed, const List& list, Key key) {
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (list[at].*key == typed) return at;
  }
  std::vector<Name> known;
  known.reserve(list.size());
  for (const auto& item : list) known.push_back({std::string(item.*key), item.*key});
  refuse_unknown(kind, typed, known);
}

}  // namespace bokgi
