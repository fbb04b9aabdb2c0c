#include "runner/java_layout.hpp"

#include <vector>

#include "runner/lexer.hpp"

namespace bokgi::runner {
namespace {

struct Type {
  std::string name;
  int depth = 0;  // Of the braces around its declaration.
};

bool declares_type(const std::vector<std::string_view>& tokens, std::size_t index) {
  if (index + 2 >= tokens.size() || (index > 0 && tokens[index - 1] == ".")) return false;
  const std::string_view word = tokens[index];
  // `record` is also a fine name for a variable or a method.
  const bool is_record = word == "record" && (tokens[index + 2] == "(" || tokens[index + 2] == "<") &&
                         tokens[index + 1].find_first_of("=(.,;<>") == std::string_view::npos;
  return word == "class" || word == "interface" || word == "enum" || is_record;
}

}  // namespace

JavaLayout java_layout(std::string_view code) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  std::string package;
  std::string public_class;
  std::vector<std::string> with_main;
  std::vector<Type> enclosing;
  std::string first_class;
  bool saw_public = false;
  int depth = 0;
  for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
    const std::string_view word = tokens[index];
    if (word == "package") {
      while (++index < tokens.size() && tokens[index] != ";") package += tokens[index];
      package += '.';
    } else if (word == "public") {
      saw_public = true;
    } else if (word == "{" || word == "}") {
      saw_public = false;
      depth += word == "{" ? 1 : -1;
      if (word == "}" && !enclosing.empty() && enclosing.back().depth == depth) enclosing.pop_back();
    } else if (declares_type(tokens, index)) {
      const std::string name(tokens[index + 1]);
      if (first_class.empty()) first_class = name;
      if (depth == 0 && saw_public && public_class.empty()) public_class = name;
      enclosing.push_back({enclosing.empty() ? name : enclosing.back().name + '$' + name, depth});
    } else if (word == "void" && tokens[index + 1] == "main" && tokens[index + 2] == "(") {
      with_main.push_back(enclosing.empty() ? "Main" : enclosing.back().name);
    }
  }

  std::string main_class = !with_main.empty() ? with_main[0] : !first_class.empty() ? first_class : "Main";
  // In rising order of preference, for a file in which several classes can be run.
  for (const std::string& preferred : {std::string("Solution"), std::string("Main"), public_class}) {
    for (const std::string& name : with_main) {
      if (name == preferred) main_class = name;
    }
  }
  // A half-written declaration can have any character in place of the name.
  const bool is_usable = !public_class.empty() && public_class != "/" && public_class.size() < 200;
  return {(is_usable ? public_class : "Main") + ".java", package + main_class};
}

}  // namespace bokgi::runner
