#include "runner/source.hpp"

#include <algorithm>
#include <cctype>

#include "core/unicode.hpp"
#include "source/masks.hpp"

namespace bokgi::runner {
namespace {

struct KnownLanguage {
  std::string_view name;
  Syntax syntax;
  std::string_view aliases;  // File endings and other spellings, each between spaces.
};

constexpr KnownLanguage kLanguages[] = {{"c", Syntax::c, ""},
                                        {"cpp", Syntax::c, " cc cxx c++ "},
                                        {"python", Syntax::python, " py py3 python3 "},
                                        {"pypy", Syntax::python, " pypy3 "},
                                        {"java", Syntax::java, ""}};

constexpr Text kUnknownLanguage = {
    "There is no language '{}'. Give --language one of c, cpp, python, pypy and java, or use --run.",
    "'{}' 언어는 지원하지 않습니다. --language에 c, cpp, python, pypy, java 중 하나를 지정하거나 --run을 쓰세요."};
constexpr Text kUnknownEnding = {
    "Cannot tell the language of {} from its name. Add --language (c, cpp, python, pypy or java), or say "
    "how to run it, as in --run 'node {{}}'.",
    "파일 이름만으로는 {}의 언어를 알 수 없습니다. --language(c, cpp, python, pypy, java)를 붙이거나, "
    "--run 'node {{}}'처럼 실행 방법을 알려 주세요."};
constexpr Text kBuildWithoutRun = {"--build needs --run as well, to say how to run what it builds.",
                                   "--build를 쓸 때는 빌드한 결과를 실행할 --run도 함께 지정해야 합니다."};
constexpr Text kNotText = {
    "{} is not UTF-8 text: it is UTF-16, or not a source file. Save it as UTF-8.",
    "{}: UTF-8 텍스트가 아닙니다. UTF-16이거나 소스 파일이 아닌 것 같습니다. UTF-8로 다시 "
    "저장하세요."};
constexpr Text kNotUtf8 = {
    "{} is not UTF-8 (it may be CP949), and line {} cannot be read without knowing its encoding. Save the "
    "file as UTF-8.",
    "{}: UTF-8 파일이 아니어서(CP949로 보입니다) {}번째 줄을 읽을 수 없습니다. UTF-8로 다시 저장하세요."};
// By the name `word` or, when that is empty, by the file's ending.
const KnownLanguage* find_language(std::string word, const std::filesystem::path& file) {
  if (word.empty() && file.has_extension()) word = file.extension().string().substr(1);
  for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  for (const KnownLanguage& language : kLanguages) {
    if (word == language.name || language.aliases.find(' ' + word + ' ') != std::string::npos)
      return &language;
  }
  return nullptr;
}

const KnownLanguage& language_of(const Submission& submission, const std::string& name) {
  if (const KnownLanguage* language = find_language(submission.language, submission.source)) return *language;
  if (submission.language.empty()) throw Failure(say(kUnknownEnding, name));
  throw Failure(say(kUnknownLanguage, printable(submission.language)));
}

// Python reads a file in the encoding that a comment on one of the first two lines names.
bool names_other_encoding(std::string_view text) {
  for (const int number : {1, 2}) {
    const std::string_view line = line_of(text, number);
    const bool declares = line.find("coding:") != line.npos || line.find("coding=") != line.npos;
    if (line.starts_with('#') && declares)
      return line.find("utf") == line.npos && line.find("UTF") == line.npos;
  }
  return false;
}

// Bytes that are not UTF-8 would throw the parser off, and whatever they are, they are no punctuation.
source::Code parsable(const Source& source) {
  source::Code code{source.syntax, source.text};
  if (!is_utf8(code.text))
    std::replace_if(
        code.text.begin(), code.text.end(), [](char byte) { return byte & 0x80; }, 'x');
  return code;
}

source::Masks masks_of(const Source& source) {
  source::Masks masks = source::mask(parsable(source));
  for (std::size_t at = 0; at < source.text.size(); ++at) {
    for (std::string* mask : {&masks.statements, &masks.code}) {
      if ((*mask)[at] == 'x') (*mask)[at] = source.text[at];
    }
  }
  return masks;
}

// Comments get replacement characters. Literals are read as Latin-1, so that two different strings
// stay different: they may be the keys of a table.
std::string repaired(std::string_view text, const source::Masks& masks) {
  std::string result;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if (byte < 0x80 || masks.code[index] == text[index]) {
      result += text[index];
    } else if (masks.statements[index] == text[index]) {
      result += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    } else {
      result += "\uFFFD";
    }
  }
  return result;
}

void check_identifiers(const Source& source) {
  for (std::size_t start = 0, end = 0; start < source.code.size(); start = end + 1) {
    end = std::min(source.code.find('\n', start), source.code.size());
    if (!is_utf8(source.code.substr(start, end - start))) throw not_utf8(source, line_at(source.code, start));
  }
}

}  // namespace

Source source_of(const Submission& submission, std::string bytes) {
  Source source{.language = "other",
                .name = excerpt(submission.source.filename().string(), 255),
                .text = std::move(bytes)};
  if (!submission.run_command.empty()) return source;
  if (!submission.build_command.empty()) throw Failure(kBuildWithoutRun);

  const KnownLanguage& language = language_of(submission, source.name);
  source.language = language.name;
  source.syntax = language.syntax;
  if (source.text.find('\0') != std::string::npos) throw Failure(say(kNotText, source.name));
  if (constexpr std::string_view kMark = "\uFEFF"; source.text.starts_with(kMark)) {
    source.text.erase(0, kMark.size());
  }

  source.lossy =
      !is_utf8(source.text) && !(source.syntax == Syntax::python && names_other_encoding(source.text));
  // GCC takes any bytes in comments and literals, and a literal's size may matter.
  if (source.lossy && source.syntax != Syntax::c) source.text = repaired(source.text, masks_of(source));
  source = with_text(source, source.text);
  if (source.lossy) check_identifiers(source);
  return source;
}

Source with_text(Source source, std::string text) {
  source.text = std::move(text);
  source::Masks masks = masks_of(source);
  source.statements = std::move(masks.statements);
  source.code = std::move(masks.code);
  return source;
}

bool is_source_name(const std::filesystem::path& path) {
  return find_language("", path) != nullptr;
}

Failure not_utf8(const Source& source, int line) {
  return Failure(say(kNotUtf8, source.name, line));
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::count(text.begin(), text.begin() + offset, '\n'));
}

}  // namespace bokgi::runner
