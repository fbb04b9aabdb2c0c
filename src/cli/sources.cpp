#include "cli/sources.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "cli/path_clues.hpp"
#include "core/registry.hpp"
#include "core/unicode.hpp"
#include "runner/solution.hpp"

namespace bokgi::cli {
namespace {

namespace fs = std::filesystem;

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

// They need --run. Without it they are still listed, so that nobody's solution is passed over in silence.
bool is_in_other_language(const fs::path& file) {
  return std::string_view(" .js .ts .kt .swift .go .rs .cs .rb ")
             .find(formatted(" {} ", file.extension().string())) != std::string_view::npos;
}

std::vector<std::string> sources_under(const fs::path& folder) {
  std::vector<std::string> files;
  std::error_code ignored;
  for (fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied, ignored);
       at != fs::end(at); at.increment(ignored)) {
    const std::string name = at->path().filename();
    if (name.starts_with('.') || name == "__MACOSX" || name == "node_modules" || name == "site-packages") {
      at.disable_recursion_pending();
    } else if (at->is_regular_file(ignored) && (runner::is_source_name(name) || is_in_other_language(name))) {
      files.push_back(at->path().lexically_normal());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::string slugs_of(const Clue& clue) {
  std::string slugs;
  for (const Problem* problem : clue.problems) add_to_list(slugs, problem->facts().slug);
  return slugs;
}

}  // namespace

std::vector<Source> find_sources(const Invocation& invocation) {
  const Problem* const given = invocation.has("PROBLEM") ? &invocation.problem() : nullptr;
  std::vector<Source> sources;
  for (const std::string& operand : invocation.values("SOURCE")) {
    if (!is_folder(operand)) {
      sources.push_back({operand, given != nullptr ? given : clue_in(operand).problem()});
      continue;
    }
    const Problem* const of_folder = clue_in(operand).problem();
    for (std::string& file : sources_under(operand)) {
      const Problem* const named = clue_in(file).problem();
      // A given problem picks its own files out of a folder that has others.
      if (given == nullptr || named == nullptr || named == given || named == of_folder)
        sources.push_back({std::move(file), given != nullptr ? given : named});
    }
  }
  if (sources.empty()) {
    throw Failure(say({"{} holds no source to check", "{} 폴더에 채점할 소스 파일이 없습니다"},
                      printable(invocation.value("SOURCE"))));
  }
  return sources;
}

bool names_a_folder(const Invocation& invocation) {
  const std::span<const std::string> operands = invocation.values("SOURCE");
  return std::any_of(operands.begin(), operands.end(), is_folder);
}

Message unclear_problem(const std::string& path) {
  const Clue clue = clue_in(path);
  Message message = clue.problems.empty()
                        ? Text{"its path names no problem in `bokgi list`",
                               "경로에 `bokgi list`의 문제 이름이나 번호가 없습니다"}
                        : say({"its path does not say for sure which problem it is for (perhaps {})",
                               "경로만으로는 어느 문제인지 확실하지 않습니다(후보: {})"},
                              slugs_of(clue));
  return message += Text{". Put the problem's number in its name, or use: bokgi check PROBLEM SOURCE",
                         ". 파일 이름에 문제 번호를 넣거나 `bokgi check 문제 소스`처럼 문제를 지정하세요"};
}

const Problem* ask_for_problem(const std::string& path, Language language) {
  const Clue clue = clue_in(path);
  const Problem* const likely = clue.problems.size() == 1 ? clue.problems.front() : nullptr;
  const Message question =
      say({"Which problem is {} for? {}: ", "{} 파일은 어느 문제의 풀이인가요? {}: "}, printable(path),
          clue.problems.empty() ? Message(Text{"Name or number", "이름이나 번호"})
                                : say({"[{}]", "[{}]"}, slugs_of(clue)));
  while (const std::optional<std::string> answer = ask(question, language)) {
    if (answer->empty()) return likely;
    try {
      return &find_problem(*answer);
    } catch (const Failure& unknown) {
      tell(unknown.message(), language);
    }
  }
  return nullptr;
}

}  // namespace bokgi::cli
