#include "source/statements.hpp"

namespace bokgi::source {
namespace {

using Visit = std::function<void(const Node&, const Scope&)>;
using enum Variable::Kind;

bool is_declaration(const Node& node) {
  return node.is({"declaration", "field_declaration", "local_variable_declaration"});
}

bool is_function(const Node& node) {
  return node.is({"function_definition", "method_declaration"});
}

// Whether the keyword stands before the name, as `static` does.
bool has_modifier(const Node& node, std::string_view keyword) {
  const Node& name = node["name"] ? node["name"] : node["declarator"];
  return name && node.text.substr(0, name.start - node.start).find(keyword) != std::string_view::npos;
}

Variable variable_of(const Node& declaration, const Node& declarator) {
  Variable variable{.needs_instance =
                        declaration.is({"field_declaration"}) && !has_modifier(declaration, "static")};
  bool usable = true;
  const Node* node = &declarator;
  for (; *node && !node->is({"identifier", "field_identifier"}); node = (*node)["declarator"]
                                                                            ? &(*node)["declarator"]
                                                                        : (*node)["name"] ? &(*node)["name"]
                                                                                          : &node->part(0)) {
    variable.rank += node->is({"array_declarator"}) ? 1 : 0;
    // Inside a function, `vector<int> row(n)` can look like a function too.
    usable &= !node->is({"pointer_declarator", "structured_binding_declarator", "qualified_identifier"}) &&
              (!node->is({"function_declarator"}) ||
               (declaration.is({"declaration"}) && is_inside_function(declaration)));
  }
  variable.name = node->text;
  variable.declared_at = node->start;
  // An array parameter is a pointer, and Java refuses a local that may not have been assigned.
  usable &= !(declaration.is({"parameter_declaration"}) && variable.rank > 0) &&
            !(declaration.is({"local_variable_declaration"}) && !declarator["value"]) &&
            !has_modifier(declaration, "extern");

  const Node& type = declaration["type"];
  const bool is_primitive = type.is({"primitive_type", "sized_type_specifier", "integral_type",
                                     "boolean_type", "floating_point_type"}) &&
                            !declarator["dimensions"] && !declaration["dimensions"];
  const bool is_whole =
      type.text.find("double") == std::string_view::npos && !is_one_of(type.text, {"float", "void"});
  if (!usable || (is_primitive && !is_whole)) {
    variable.kind = unusable;
  } else if (is_primitive) {
    variable.kind = variable.rank > 0 ? integers : type.text.starts_with("bool") ? unusable : integer;
  }
  return variable;
}

void declare(const Node& declaration, Scope& scope) {
  for (const Variable& variable : variables_of(declaration)) {
    std::erase_if(scope, [&](const Variable& outer) { return outer.name == variable.name; });
    scope.push_back(variable);
  }
}

void enter(const Node& node, Scope scope, const Visit& visit) {
  const bool is_class = node.is({"field_declaration_list", "class_body"});
  if ((is_class && is_inside_function(node)) || (is_function(node) && has_modifier(node, "conste"))) return;
  if (is_class || (is_function(node) && has_modifier(node, "static")))
    std::erase_if(scope, [](const Variable& variable) { return variable.needs_instance; });
  if (is_class) {
    for (const Node& member : node.children) declare(member, scope);
  }
  if (is_function(node)) {
    (node["parameters"] ? node["parameters"] : node["declarator"]).walk([&](const Node& parameter) {
      declare(parameter, scope);
      return true;
    });
  }
  if (node.is({"for_range_loop", "enhanced_for_statement"})) declare(node, scope);

  // A macro such as FOR(i, n) reads as a statement that lacks its semicolon, and what follows is its body.
  bool follows_error = false;
  for (const Node& child : node.children) {
    if (child.is_token || child.is_comment()) continue;
    const bool is_header = is_one_of(child.role, {"initializer", "init"});
    if (is_header) declare(child, scope);
    const bool is_statement = child.type.ends_with("_statement") || is_declaration(child) ||
                              child.is({"for_range_loop", "switch_expression"});
    if (is_statement && !is_header && !follows_error && !child.is({"compound_statement", "case_statement"}) &&
        !node.is({"labeled_statement", "template_declaration"})) {
      Scope inside = scope;
      if (child.is({"for_statement"}))
        declare(child["initializer"] ? child["initializer"] : child["init"], inside);
      visit(child, inside);
    }
    const bool holds_statements =
        is_statement || is_function(child) || child.type.starts_with("preproc_if") ||
        child.type.starts_with("preproc_el") ||
        child.is({"block", "else_clause", "catch_clause", "switch_block", "switch_block_statement_group",
                  "class_declaration", "class_body", "class_specifier", "struct_specifier",
                  "field_declaration_list", "namespace_definition", "declaration_list",
                  "template_declaration"});
    if (holds_statements) enter(child, scope, visit);
    if (!is_class && is_declaration(child)) declare(child, scope);
    follows_error = child.has_error && child.is({"expression_statement", "ERROR", "declaration"});
  }
}

}  // namespace

Scope variables_of(const Node& declaration) {
  Scope variables;
  if (declaration.is({"formal_parameter", "enhanced_for_statement"}))
    return {variable_of(declaration, declaration["name"])};
  if (!is_declaration(declaration) && !declaration.is({"parameter_declaration", "for_range_loop"}))
    return variables;
  for (const Node& child : declaration.children) {
    if (child.role == "declarator") variables.push_back(variable_of(declaration, child));
  }
  return variables;
}

void for_each_statement(const Node& root, const Visit& visit) {
  enter(root, {}, visit);
}

const Node& condition_of(const Node& statement) {
  const Node& test = statement["condition"];
  const Node& inside = test.is({"condition_clause", "parenthesized_expression"}) ? test.part(-1) : test;
  const bool is_none = is_one_of(inside.text, {"true", "1"}) || inside.is({"declaration"}) ||
                       statement.type.starts_with("switch");
  return is_none ? inside["none"] : inside;
}

bool is_inside_function(const Node& node) {
  return node.parent() && (is_function(node.parent()) || is_inside_function(node.parent()));
}

bool is_loop(const Node& node) {
  return node.is(
      {"for_statement", "while_statement", "do_statement", "for_range_loop", "enhanced_for_statement"});
}

}  // namespace bokgi::source
