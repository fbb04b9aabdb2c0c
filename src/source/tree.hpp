// A syntax tree from tree-sitter. It always parses: what it cannot make sense of becomes an ERROR node.
#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

#include "source/code.hpp"

namespace bokgi::source {

using Names = std::initializer_list<std::string_view>;

inline bool is_one_of(std::string_view word, Names names) {
  return std::find(names.begin(), names.end(), word) != names.end();
}

/// Where a child or a parent is asked for and there is none, the result is a node with no type and no text.
struct Node {
  std::string_view type;
  std::string_view role;  ///< The name of its field in its parent.
  std::string_view text;
  std::size_t start = 0;
  int line = 0;
  int last_line = 0;
  bool is_token = false;  ///< Punctuation, an operator or a keyword.
  bool has_error = false;
  const Node* up = nullptr;
  std::vector<Node> children;  ///< With tokens and comments.

  explicit operator bool() const { return !type.empty(); }
  bool is(Names types) const { return is_one_of(type, types); }
  std::size_t end() const { return start + text.size(); }
  const Node& parent() const;
  const Node& operator[](std::string_view field) const;
  /// Among the children that are neither tokens nor comments; from the end when negative.
  const Node& part(int index) const;
  bool is_comment() const { return type.ends_with("comment"); }
  /// In the order of the text. Where `visit` returns false, it passes over that node's children.
  void walk(const std::function<bool(const Node&)>& visit) const;
};

/// Its nodes point into the text, which must outlive it.
std::unique_ptr<const Node> parse(const Code& code);

/// The text with its comments turned into spaces.
std::string without_comments(const Node& root, std::string text);

/// Turns all but line breaks into spaces.
void blank(std::string& text, std::size_t start, std::size_t end);

}  // namespace bokgi::source
