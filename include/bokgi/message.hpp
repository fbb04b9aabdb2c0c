#pragma once

#include <string>

namespace bokgi {

enum class Language { english, korean };

/// One sentence in both languages, as UTF-8.
struct Message {
  std::string english;
  std::string korean;

  const std::string& in(Language language) const { return language == Language::korean ? korean : english; }
  bool empty() const { return english.empty(); }
  bool operator==(const Message&) const = default;
};

}  // namespace bokgi
