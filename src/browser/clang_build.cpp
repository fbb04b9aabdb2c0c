#include "browser/clang_build.hpp"

#include <algorithm>
#include <cctype>

#include "runner/diagnostics.hpp"
#include "source/tree.hpp"

namespace bokgi::browser {
namespace {

using source::is_one_of;
using Words = std::vector<std::string_view>;
constexpr std::size_t kNowhere = std::string_view::npos;

constexpr Text kCannotBuild = {
    "The compiler in the browser is clang, and it refuses this program for a reason that a judge's GCC may not have.\n{}",
    "브라우저에서는 clang으로 컴파일하는데, 채점기의 GCC에서는 문제가 되지 않을 수도 있는 이유로 컴파일에 실패했습니다.\n{}"};

bool is_in_word(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

// Words, and each other character by itself.
Words tokens_of(std::string_view code) {
  Words tokens;
  for (std::size_t at = 0; (at = code.find_first_not_of(" \t\r\n", at)) != kNowhere;
       at += tokens.back().size()) {
    const auto end = std::find_if_not(code.begin() + at, code.end(), is_in_word) - code.begin();
    tokens.push_back(code.substr(at, std::max<std::size_t>(1, end - at)));
  }
  return tokens;
}

// What a token becomes. `long` has 32 bits in wasm32, and 64 for a judge.
std::string replacement(const Words& tokens, std::size_t at, const Dialect& dialect) {
  const auto near = [&](int offset) { return at + offset < tokens.size() ? tokens[at + offset] : ""; };
  std::string word(tokens[at]);
  if (word == "long" && near(1) == "(" && near(-1) != "long") return "bokgi_long";
  if (word == "long")
    return is_one_of("long", {near(-1), near(1)}) || near(1) == "double" ? word : "long long";
  if (std::isdigit(static_cast<unsigned char>(word[0])) != 0 && near(-1) != ".") {
    const std::size_t suffix = word.find_first_of("lL");
    return suffix != kNowhere && suffix == word.find_last_of("lL") ? word.insert(suffix, 1, word[suffix])
                                                                   : word;
  }
  if (is_one_of(word, {"LONG_MAX", "LONG_MIN"})) return 'L' + word;
  if (is_one_of(word, {"atol", "stol", "strtol"})) return word + 'l';
  if (word == "labs") return 'l' + word;
  if (is_one_of(word, {"__gcd", "__lg"})) return "bokgi" + word.substr(1);
  const bool is_the_librarys = (near(-1) == ":" && near(-2) == ":" && near(-3) == "std") ||
                               (near(-1) == "<" && near(-2) == "include") ||
                               (is_one_of(near(-1), {".", ">"}) && near(1) == "(");
  return dialect.renamed.contains(word) && !is_the_librarys ? word + "_" : word;
}

// How many tokens follow the `=` of `] = {0}`; else 0.
std::size_t zeroing_at(const Words& tokens, std::size_t at) {
  if (at == 0 || at + 1 == tokens.size() || tokens[at - 1] != "]" || tokens[at + 1] != "{") return 0;
  const auto end = std::find_if_not(tokens.begin() + at + 2, tokens.end(), [](auto token) {
    return is_one_of(token, {"0", "false", ","});
  });
  return end != tokens.end() && *end == "}" ? end - tokens.begin() - at : 0;
}

// The name before the brackets that end there.
std::size_t array_before(const Words& tokens, std::size_t at) {
  for (int depth = 0; --at > 0 && (depth > 0 || tokens[at] == "]");)
    depth += tokens[at] == "]" ? 1 : tokens[at] == "[" ? -1 : 0;
  return at;
}

// Lines stay where they were.
std::string adapted(const runner::Source& source, const Dialect& dialect) {
  const std::string_view code = source.code;
  std::string text;
  std::size_t done = 0;
  const auto copy_up_to = [&](std::size_t end) {
    for (; done < end; ++done) {
      text += source.text[done];
      // Within a literal: "%ld" becomes "%lld".
      const bool is_length = source.text[done] == 'l' && code[done] != 'l' && source.statements[done] == 'l';
      if (is_length && source.text[source.text.find_last_not_of("-0123456789", done - 1)] == '%' &&
          is_one_of(std::string_view(source.text).substr(done + 1, 1), {"d", "i", "u"}))
        text += 'l';
    }
  };
  const Words tokens = tokens_of(code);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    copy_up_to(tokens[at].data() - code.data());
    const std::size_t zeroes = tokens[at] == "=" && dialect.zeroed_lines.contains(runner::line_at(code, done))
                                   ? zeroing_at(tokens, at)
                                   : 0;
    text += zeroes == 0 ? replacement(tokens, at, dialect)
                        : formatted("; __builtin_memset({0}, 0, sizeof {0})",
                                    replacement(tokens, array_before(tokens, at), dialect));
    at += zeroes;
    done = tokens[at].data() + tokens[at].size() - code.data();
  }
  copy_up_to(code.size());
  return text;
}

Words errors_in(std::string_view log) {
  Words errors;
  for (std::size_t at = 0; (at = log.find("error: ", at)) != kNowhere; at = log.find('\n', at)) {
    const std::size_t start = log.rfind('\n', at) + 1;
    errors.push_back(log.substr(start, log.find('\n', at) - start));
  }
  return errors;
}

bool mentions(std::string_view error, source::Names parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return error.find(part) != kNowhere; });
}

std::string quoted_in(std::string_view error) {
  const std::size_t start = error.find('\'') + 1;
  return std::string(error.substr(start, error.find('\'', start) - start));
}

bool learn_from(const Words& errors, const runner::Source& source, Dialect& dialect) {
  bool has_learnt = false;
  for (const std::string_view error : errors) {
    // GCC's own headers declare `time` too.
    if (mentions(error, {"' is ambiguous", "as different kind of symbol"}) &&
        !mentions(error, {"call to", "'time'"}))
      has_learnt |= dialect.renamed.insert(quoted_in(error)).second;
    // A global may have the name of a function in the C library, such as `link`.
    if (mentions(error, {"symbol type mismatch: ", "duplicate symbol: "}))
      has_learnt |= dialect.renamed.emplace(error.substr(error.rfind(' ') + 1)).second;
    if (mentions(error, {"variable-sized object may not be initialized"})) {
      for (const int line : runner::lines_named(error, clang_file(source)))
        has_learnt |= dialect.zeroed_lines.insert(line).second;
    }
  }
  if (has_learnt || source.language == "c") return has_learnt;
  const bool lacks_name = std::any_of(errors.begin(), errors.end(), [](std::string_view error) {
    return mentions(error, {"undeclared identifier", "no template named", "no member named",
                            "undefined template", "unknown type name"});
  });
  if (!lacks_name) return false;
  if (!std::exchange(dialect.includes_all, true)) return true;
  return std::exchange(dialect.standard, "gnu++20") != "gnu++20";
}

// An error that any compiler would find.
bool is_certain(std::string_view error, const runner::Source& source) {
  if (mentions(error, {"undefined symbol: main"})) return true;
  if (!error.starts_with(clang_file(source)) ||
      mentions(error, {"'_", "bits/", "ext/", "sys/", "intrin.h", "gets"}))
    return false;
  return mentions(
      error, {"error: expected ", "undeclared identifier", "file not found", "#endif without", "unterminated",
              "extraneous ", "too few arguments", "too many arguments", "subscripted value is not",
              "error: redefinition of", "unknown type name", "missing terminating", "not allowed here"});
}

}  // namespace

Built build(const Json& call) {
  const Json reply = call_host(call);
  return {reply.at("id"), reply.at("log")};
}

std::string clang_file(const runner::Source& source) {
  return source.language == "c" ? "main.c" : "main.cpp";
}

Built build_with_clang(const runner::Source& source, const Dialect& dialect, bool is_checked) {
  const bool is_c = source.language == "c";
  // Many of clang's errors are warnings that it promotes, and GCC does not.
  std::vector<std::string> options = {"-std=" + (is_c ? "gnu11" : dialect.standard),
                                      "-DONLINE_JUDGE",
                                      "-DBOJ",
                                      "-Wno-everything",
                                      "-ferror-limit=0",
                                      "-fno-finite-loops",
                                      source.is_lab ? "-O0"
                                      : is_checked  ? "-O1"
                                                    : "-O2"};
  if (dialect.includes_all) options.emplace_back("-includebits/stdc++.h");
  // Unoptimised, the checks would miss `max(a[n], x)`, which reads inside another function.
  if (is_checked) {
    options.insert(
        options.end(),
        {"-fsanitize=array-bounds,local-bounds,return,integer-divide-by-zero,signed-integer-overflow",
         "-fno-sanitize-recover=all", "-fno-sanitize-trap=all", "-DBOKGI_CHECKED"});
  }
  if (source.is_lab) options.emplace_back("-fno-caret-diagnostics");
  return build({{"call", "build"},
                {"file", clang_file(source)},
                {"text", adapted(source, dialect)},
                {"options", options}});
}

Built find_dialect(const runner::Source& source, Dialect& dialect) {
  constexpr int kShownLines = 8;
  // The linker lets C do without it.
  const Words tokens = tokens_of(source.code);
  if (std::count(tokens.begin(), tokens.end(), "main") == 0) return {.log = "undefined symbol: main"};
  Built built;
  do {
    built = build_with_clang(source, dialect, false);
  } while (built.id < 0 && learn_from(errors_in(built.log), source, dialect));
  if (const Words errors = errors_in(built.log);
      built.id < 0 && (errors.empty() || !is_certain(errors[0], source)))
    throw Failure(say(kCannotBuild, runner::first_lines(built.log, kShownLines)));
  return built;
}

}  // namespace bokgi::browser
