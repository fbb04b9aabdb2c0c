#include "runner/lexer.hpp"

#include <algorithm>
#include <cctype>

namespace bokgi::runner {
namespace {

std::size_t end_of_word(std::string_view text, std::size_t start) {
  const bool is_number = text[start] >= '0' && text[start] <= '9';
  std::size_t end = start;
  // C++ writes 1'000'000.
  const auto separates = [&] { return is_number && text[end] == '\''; };
  while (end < text.size() && (is_word_byte(text[end]) || separates())) ++end;
  return end;
}

std::size_t end_of_comment(std::string_view text, std::size_t start, Syntax syntax) {
  const std::string_view rest = text.substr(start);
  if (rest.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return std::min(text.find('\n', start), text.size());
  }
  if (syntax == Syntax::python || !rest.starts_with("/*")) return start;
  return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
}

struct Literal {
  std::size_t first;  // The inside is [first, last).
  std::size_t last;
  std::size_t end;
};

Literal literal_at(std::string_view text, std::size_t start, Syntax syntax) {
  if (syntax == Syntax::c && start > 0 && text.substr(start - 1, 2) == "R\"") {
    const std::string_view delimiter = text.substr(start + 1, text.find('(', start) - start - 1);
    const std::size_t close = text.find(')' + std::string(delimiter) + '"', start);
    if (close != std::string_view::npos) {
      const std::size_t last = close + delimiter.size() + 1;
      return {start + 1, last, last + 1};
    }
  }
  const std::string triple(3, text[start]);
  const bool is_long = syntax != Syntax::c && text.substr(start, 3) == triple;
  const std::string_view quote = text.substr(start, is_long ? 3 : 1);
  const std::size_t first = start + quote.size();
  std::size_t last = first;
  while (last < text.size() && (is_long || text[last] != '\n')) {
    if (text.substr(last).starts_with(quote)) return {first, last, last + quote.size()};
    last += text[last] != '\\' ? 1 : text.substr(last + 1, 2) == "\r\n" ? 3 : 2;
  }
  last = std::min(last, text.size());
  return {first, last, last};
}

}  // namespace

bool is_word_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return value >= 0x80 || std::isalnum(value) != 0 || byte == '_' || byte == '$';
}

void blank(std::string& text, std::size_t start, std::size_t end) {
  for (std::size_t index = start; index < end; ++index) {
    if (text[index] != '\n') text[index] = ' ';
  }
}

Masks mask(std::string_view text, Syntax syntax) {
  Masks masks{std::string(text), std::string(text)};
  for (std::size_t index = 0; index < text.size();) {
    if (const std::size_t end = end_of_comment(text, index, syntax); end != index) {
      blank(masks.statements, index, end);
      blank(masks.code, index, end);
      index = end;
    } else if (text[index] == '"' || text[index] == '\'') {
      const Literal literal = literal_at(text, index, syntax);
      blank(masks.code, literal.first, literal.last);
      index = literal.end;
    } else {
      index = is_word_byte(text[index]) ? end_of_word(text, index) : index + 1;
    }
  }
  return masks;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (std::size_t start = 0, end = 0; start < code.size(); start = end) {
    end = is_word_byte(code[start]) ? end_of_word(code, start) : start + 1;
    if (static_cast<unsigned char>(code[start]) > ' ') tokens.push_back(code.substr(start, end - start));
  }
  return tokens;
}

}  // namespace bokgi::runner
