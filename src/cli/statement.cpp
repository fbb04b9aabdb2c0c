#include "cli/statement.hpp"

#include "core/rule_page.hpp"
#include "render/rules_text.hpp"

namespace bokgi::cli {
namespace {

using Kind = render::RulePiece::Kind;

struct Markup {
  // Patterns, in the order of RulePiece::Kind up to `bullet`. A table becomes one bullet for each row.
  std::string_view pieces[5];
  std::string_view picture;
  std::string_view code[2];
  std::string (*escape)(char byte, bool is_code);
};

constexpr Markup kMarkdown{{"", "## {}\n\n", "### {}\n\n", "{}\n\n", "- {}\n\n"},
                           "```\n{}```\n\n",
                           {"`", "`"},
                           [](char byte, bool is_code) {
                             const bool is_special =
                                 std::string_view("\\*_[]<>$^~#@").find(byte) != std::string_view::npos;
                             return formatted("{}{}", is_special && !is_code ? "\\" : "", byte);
                           }};
constexpr Markup kHtml{
    {"<h1>{}</h1>\n", "<h2>{}</h2>\n", "<h3>{}</h3>\n", "<p>{}</p>\n", "<ul><li>{}</ul>\n"},
    "<pre>{}</pre>\n",
    {"<code>", "</code>"},
    [](char byte, bool /*is_code*/) {
      return byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : std::string(1, byte);
    }};

std::string escaped(const Markup& markup, std::string_view text, bool is_code = false) {
  std::string written;
  const bool is_prose = !is_code;
  for (const char byte : text) {
    if (is_prose && byte == '`') {
      written += markup.code[is_code ? 1 : 0];
      is_code = !is_code;
    } else {
      written += markup.escape(byte, is_code);
    }
  }
  return written;
}

std::string statement(const Markup& markup, const Problem& problem, Language language) {
  constexpr std::size_t kColumns = 76;
  std::string text;
  const auto add = [&](Kind kind, std::string_view words) {
    text += formatted(markup.pieces[static_cast<int>(kind)], escaped(markup, words));
  };
  for (const render::RulePiece& piece :
       render::rule_pieces(problem, {kColumns}, language, render::Edition::statement)) {
    if (piece.kind <= Kind::bullet) add(piece.kind, piece.text);
    if (piece.kind == Kind::picture) text += formatted(markup.picture, escaped(markup, piece.text, true));
    for (const std::vector<std::string>& row : piece.rows)
      add(Kind::bullet,
          formatted(row[1].empty() ? "`{0}`: {2}" : "`{0}` ({1}): {2}", row[0], row[1], row[2]));
  }
  return text;
}

}  // namespace

std::string markdown_statement(const Problem& problem, Language language) {
  return statement(kMarkdown, problem, language);
}

std::string html_statement(const Problem& problem) {
  const CasePtr sample = parse(problem, problem.rule_page().example);
  std::string page = formatted("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n",
                               problem.info().title.korean);
  for (const Language language : {Language::korean, Language::english}) {
    page +=
        say({"<div lang=\"en\">\n{}<h2>Sample input</h2>\n<pre>{}</pre>\n<h2>Sample output</h2>\n<pre>{}</pre>\n</div>\n",
             "<div lang=\"ko\">\n{}<h2>예제 입력</h2>\n<pre>{}</pre>\n<h2>예제 출력</h2>\n<pre>{}</pre>\n</div>\n"},
            statement(kHtml, problem, language), sample->text(), sample->solve())
            .in(language);
  }
  return page;
}

}  // namespace bokgi::cli
