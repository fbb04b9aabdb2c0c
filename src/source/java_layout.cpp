#include "source/java_layout.hpp"

#include "source/tree.hpp"

namespace bokgi::source {
namespace {

bool is_type(const Node& node) {
  return node.is({"class_declaration", "interface_declaration", "enum_declaration", "record_declaration"});
}

std::string class_around(const Node& node) {
  if (!node) return "";
  std::string outer = class_around(node.parent());
  if (!is_type(node)) return outer;
  return outer.append(outer.empty() ? "" : "$").append(node["name"].text);
}

}  // namespace

JavaLayout java_layout(const Code& code) {
  constexpr std::size_t kLongestName = 200;
  std::string package;
  std::string public_class;
  std::string first_class;
  std::vector<std::string> with_main;
  const auto root = parse(code);
  root->walk([&](const Node& node) {
    if (node.is({"identifier"}) && package.size() < kLongestName) {
      const Node* owner = node.up;
      while (owner->is({"scoped_identifier"})) owner = owner->up;
      if (owner->is({"package_declaration"})) package.append(node.text).append(".");
    }
    if (is_type(node) && first_class.empty()) first_class = node["name"].text;
    // By its token, since the class may have an error that keeps it from being read as one.
    if (node.type == "public" && public_class.empty()) {
      const Node& modifiers = node.parent();
      const Node& owner = modifiers.parent();
      if (is_type(owner) && class_around(owner.parent()).empty()) public_class = owner["name"].text;
      const bool is_broken_class =
          owner.is({"ERROR"}) && &owner.children.back() - &modifiers >= 2 && (&modifiers)[1].type == "class";
      if (is_broken_class && (&modifiers)[2].is({"identifier"})) public_class = (&modifiers)[2].text;
    }
    if (node.is({"method_declaration"}) && node["name"].text == "main" && node["type"].text == "void")
      with_main.push_back(class_around(node).empty() ? "Main" : class_around(node));
    return true;
  });

  std::string main_class = !with_main.empty() ? with_main[0] : !first_class.empty() ? first_class : "Main";
  // In rising order of preference, for a file in which several classes can be run.
  for (const std::string& preferred : {std::string("Solution"), std::string("Main"), public_class}) {
    if (std::count(with_main.begin(), with_main.end(), preferred) != 0) main_class = preferred;
  }
  return {(!public_class.empty() && public_class.size() < kLongestName ? public_class : "Main") + ".java",
          package + main_class};
}

}  // namespace bokgi::source
