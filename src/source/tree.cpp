#include "source/tree.hpp"

#include <tree_sitter/api.h>

extern "C" const TSLanguage* tree_sitter_cpp();
extern "C" const TSLanguage* tree_sitter_java();
extern "C" const TSLanguage* tree_sitter_python();

namespace bokgi::source {
namespace {

// Everything that walks the tree recurses, so what lies deeper is left as one piece.
constexpr int kDeepest = 200;

const Node& no_node() {
  static const Node none;
  return none;
}

void copy(TSTreeCursor& cursor, std::string_view text, Node& node, int depth) {
  const TSNode raw = ts_tree_cursor_current_node(&cursor);
  const char* const role = ts_tree_cursor_current_field_name(&cursor);
  node.type = ts_node_type(raw);
  node.role = role == nullptr ? "" : role;
  node.start = ts_node_start_byte(raw);
  node.text = text.substr(node.start, ts_node_end_byte(raw) - node.start);
  node.line = static_cast<int>(ts_node_start_point(raw).row) + 1;
  node.last_line = static_cast<int>(ts_node_end_point(raw).row) + 1;
  node.is_token = !ts_node_is_named(raw);
  node.has_error = ts_node_has_error(raw);
  if (depth == kDeepest || !ts_tree_cursor_goto_first_child(&cursor)) return;
  node.children.resize(ts_node_child_count(raw));
  for (Node& child : node.children) {
    child.up = &node;
    copy(cursor, text, child, depth + 1);
    ts_tree_cursor_goto_next_sibling(&cursor);
  }
  ts_tree_cursor_goto_parent(&cursor);
}

}  // namespace

const Node& Node::parent() const {
  return up != nullptr ? *up : no_node();
}

const Node& Node::operator[](std::string_view field) const {
  const auto child =
      std::find_if(children.begin(), children.end(), [&](const Node& each) { return each.role == field; });
  return child != children.end() ? *child : no_node();
}

const Node& Node::part(int index) const {
  std::vector<const Node*> parts;
  for (const Node& child : children) {
    if (!child.is_token && !child.is_comment()) parts.push_back(&child);
  }
  const std::ptrdiff_t at = index < 0 ? std::ssize(parts) + index : index;
  return at >= 0 && at < std::ssize(parts) ? *parts[at] : no_node();
}

void Node::walk(const std::function<bool(const Node&)>& visit) const {
  if (!visit(*this)) return;
  for (const Node& child : children) child.walk(visit);
}

std::unique_ptr<const Node> parse(const Code& code) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), code.syntax == Syntax::python ? tree_sitter_python()
                                       : code.syntax == Syntax::java ? tree_sitter_java()
                                                                     : tree_sitter_cpp());
  const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
      ts_parser_parse_string(parser.get(), nullptr, code.text.data(), code.text.size()), ts_tree_delete);
  auto root = std::make_unique<Node>();
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
  copy(cursor, code.text, *root, 0);
  ts_tree_cursor_delete(&cursor);
  return root;
}

std::string without_comments(const Node& root, std::string text) {
  root.walk([&](const Node& node) {
    if (node.is_comment()) blank(text, node.start, node.end());
    return true;
  });
  return text;
}

void blank(std::string& text, std::size_t start, std::size_t end) {
  for (std::size_t index = start; index < end; ++index) {
    if (text[index] != '\n') text[index] = ' ';
  }
}

}  // namespace bokgi::source
