#include "judge/watch/value.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace bokgi::judge {
namespace {

using enum Value::Kind;

constexpr int kDeepest = 12;

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  // Up to the closing bracket.
  Value items(int depth) {
    Value all{list};
    bool follows_key = false;
    while (!rest_.empty()) {
      const char next = rest_[0];
      if (next == ']' || next == ')' || next == '}') {
        rest_.remove_prefix(1);
        if (depth > 0) break;
      } else if (Value item; take_item(item, depth)) {
        if (follows_key) item = {list, 0, {std::move(all.items.back()), std::move(item)}};
        (follows_key ? all.items.back() : all.items.emplace_back()) = std::move(item);
        follows_key = false;
      } else {
        follows_key |= depth > 0 && !all.items.empty() && (next == ':' || next == '=');
        // Such as <class 'list'>.
        rest_.remove_prefix(next == '<' ? std::min(rest_.find('>'), rest_.size()) : 1);
      }
    }
    return all;
  }

 private:
  template <class Predicate>
  std::string_view take_while(const Predicate& holds) {
    const std::string_view taken =
        rest_.substr(0, std::find_if_not(rest_.begin() + 1, rest_.end(), holds) - rest_.begin());
    rest_.remove_prefix(taken.size());
    return taken;
  }

  static Value number_in(std::string_view digits) {
    Value value{number};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value.number);
    const bool is_whole =
        digits.substr(end - digits.data()).find_first_not_of(".0") == std::string_view::npos;
    return error == std::errc() && is_whole ? value : Value();
  }

  bool take_item(Value& item, int depth) {
    const auto is_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
    const auto next = static_cast<unsigned char>(rest_[0]);
    if (is_digit(next) || (next == '-' && rest_.size() > 1 && is_digit(rest_[1]))) {
      item = number_in(take_while([&](char byte) { return is_digit(byte) || byte == '.'; }));
    } else if ((next == '[' || next == '(' || next == '{') && depth < kDeepest) {
      rest_.remove_prefix(1);
      item = items(depth + 1);
    } else if (next == '\'' || next == '"') {
      const std::string_view text = take_while([&](unsigned char byte) { return byte != next; }).substr(1);
      item = number_in(text);
      for (std::size_t at = 0; text.size() > 1 && at < text.size(); ++at)
        item.items.push_back(number_in(text.substr(at, 1)));
      rest_.remove_prefix(rest_.empty() ? 0 : 1);
    } else if (std::isalpha(next) != 0 || next == '_') {
      const std::string_view word =
          take_while([](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; });
      if (word == "True" || word == "true" || word == "False" || word == "false")
        item = {number, word.size() == 4 ? 1 : 0};
      // deque([1, 2]) is the list inside it.
      if (rest_.starts_with('(') && take_item(item, depth) && item[0].is_list())
        item = Value(std::move(item.items[0]));
    } else {
      return false;
    }
    return true;
  }

  std::string_view rest_;
};

}  // namespace

const Value& Value::operator[](std::size_t index) const {
  static const Value zero{Kind::number};
  return index < items.size() ? items[index] : zero;
}

bool Value::is_empty() const {
  return number == 0 &&
         std::all_of(items.begin(), items.end(), [](const Value& item) { return item.is_empty(); });
}

int Value::depth() const {
  int deepest = 0;
  for (const Value& item : items) deepest = std::max(deepest, item.depth());
  return is_list() ? deepest + 1 : 0;
}

Value parse_value(std::string_view text) {
  Value all = Parser(text).items(0);
  return all.items.size() == 1 && all[0].is_list() ? Value(std::move(all.items[0])) : all;
}

}  // namespace bokgi::judge
