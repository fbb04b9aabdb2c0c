#include "core/names.hpp"

#include <algorithm>
#include <numeric>

#include "core/unicode.hpp"

namespace bokgi {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at <= to.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

const Name* nearest(std::string_view typed, const std::vector<Name>& known) {
  const Name* best = nullptr;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  for (const Name& name : known) {
    const bool is_part = typed.size() >= 3 && name.spelling.find(typed) != std::string::npos;
    const std::size_t distance = is_part ? 1 : edit_distance(typed, name.spelling);
    if (distance < least && distance < name.spelling.size()) {
      least = distance;
      best = &name;
    }
  }
  return best;
}

}  // namespace

std::vector<std::u32string> words_of_name(std::string_view name) {
  enum class Script { other, digit, upper, lower, hangul };
  std::vector<std::u32string> words;
  Script last = Script::other;
  for (const char32_t code : code_points(name)) {
    const Script script = code >= '0' && code <= '9'       ? Script::digit
                          : code >= 'A' && code <= 'Z'     ? Script::upper
                          : code >= 'a' && code <= 'z'     ? Script::lower
                          : code >= U'가' && code <= U'힣' ? Script::hangul
                                                           : Script::other;
    const bool goes_on = script == last || (last == Script::upper && script == Script::lower);
    last = script;
    if (script == Script::other) continue;
    if (!goes_on) words.emplace_back();
    words.back() += script == Script::upper ? code - 'A' + 'a' : code;
  }
  return words;
}

std::u32string loosely(std::string_view name) {
  std::u32string key;
  for (const std::u32string& word : words_of_name(name)) key += word;
  return key;
}

void refuse_unknown(Text kind, std::string_view typed, const std::vector<Name>& known) {
  const std::string shown = excerpt(typed, 40);
  Message message = say({"unknown {} \"{}\". ", "알 수 없는 {}입니다: \"{}\". "}, kind, shown);
  if (const Name* near = nearest(shown, known)) {
    message += say({"Did you mean \"{}\"?", "혹시 \"{}\"인가요?"}, near->meaning);
    throw Failure(message);
  }
  std::string choices;
  std::string_view last;
  for (const Name& name : known) {
    if (name.meaning != last) choices += formatted("{}{}", choices.empty() ? "" : ", ", name.meaning);
    last = name.meaning;
  }
  message += say({"Choose from: {}", "다음 중에서 고르세요: {}"}, choices);
  throw Failure(message);
}

}  // namespace bokgi
