#include "runner/preprocessor.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace bokgi::runner {
namespace {

using Tokens = std::span<const std::string_view>;

class Preprocessor {
 public:
  bool is_dropping() const {
    return std::any_of(open_.begin(), open_.end(), [](const Condition& each) { return each.dropping; });
  }

  /// `words` are those after the #.
  void obey(Tokens words) {
    const std::string_view directive = words[0];
    if (directive.starts_with("if")) open_.emplace_back();
    if (directive == "define" && words.size() > 1 && !is_dropping()) {
      is_nonzero_[std::string(words[1])] = words.size() != 3 || words[2] != "0";
    } else if (directive == "endif" && !open_.empty()) {
      open_.pop_back();
    } else if ((directive.starts_with("if") || directive.starts_with("el")) && !open_.empty()) {
      const std::optional<bool> holds = directive == "else" ? true : evaluate(directive, words.subspan(1));
      open_.back().dropping = open_.back().decided || holds == false;
      open_.back().decided |= holds == true;
    }
  }

 private:
  struct Condition {
    bool dropping = false;
    bool decided = false;  // An earlier branch was surely taken.
  };

  std::optional<bool> evaluate(std::string_view directive, Tokens words) const {
    bool negated = directive == "ifndef";
    bool asks_defined = directive.ends_with("def");
    std::string name;
    for (const std::string_view word : words) {
      if (word == "!") {
        negated = !negated;
      } else if (word == "defined") {
        asks_defined = true;
      } else if (word != "(" && word != ")") {
        if (!name.empty()) return std::nullopt;
        name = word;
      }
    }
    if (name.starts_with("__")) return std::nullopt;  // The compiler's own.
    const auto macro = is_nonzero_.find(name);
    return (macro != is_nonzero_.end() && (asks_defined || macro->second)) != negated;
  }

  std::vector<Condition> open_;
  std::map<std::string, bool> is_nonzero_ = {
      {"ONLINE_JUDGE", true}, {"BOJ", true}, {"1", true}, {"true", true}};
};

}  // namespace

void blank_dropped_lines(Masks& masks) {
  Preprocessor preprocessor;
  for (std::size_t start = 0, end = 0; start < masks.code.size(); start = end + 1) {
    end = std::min(masks.code.find('\n', start), masks.code.size());
    const auto tokens = tokens_of(std::string_view(masks.code).substr(start, end - start));
    if (tokens.size() > 1 && tokens[0] == "#") preprocessor.obey(Tokens(tokens).subspan(1));
    if (preprocessor.is_dropping()) {
      blank(masks.statements, start, end);
      blank(masks.code, start, end);
    }
  }
}

}  // namespace bokgi::runner
