#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/package.hpp"
#include "core/batch.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  const std::filesystem::path folder = invocation.value("DIR");
  const bool exam = invocation.has("--multi");
  const bool is_kattis = invocation.value("--format") == "kattis";
  if (exam) require_batches(problem);
  if (exam && is_kattis) {
    throw Failure(Text{"a Kattis package has one case in each file; --multi goes with --format oj",
                       "Kattis 패키지는 파일마다 케이스가 하나입니다. --multi는 --format oj와 함께 쓰세요"});
  }
  const Package package = is_kattis ? kattis_package(problem) : oj_package(problem, exam);
  for (const PackageFile& file : package) {
    if (process::contents_of(folder / file.path).value_or(file.bytes) == file.bytes) continue;
    throw Failure(say({"{} exists with other contents, so nothing was written; choose another folder",
                       "{} 파일이 이미 있고 내용이 달라서 아무것도 쓰지 않았습니다. 다른 폴더를 지정하세요"},
                      printable((folder / file.path).string())));
  }
  for (const PackageFile& file : package)
    process::write_file(folder / file.path, file.bytes, file.executable);
  tell(say({"wrote {} files to {}", "파일 {}개를 저장했습니다: {}"}, package.size(),
           printable(folder.string())),
       invocation.language());
  const std::string name = std::filesystem::canonical(folder).filename();
  if (is_kattis && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    tell(
        say({"verifyproblem takes only a-z and 0-9 in a package's name: rename the folder, say to {}",
             "verifyproblem은 패키지 폴더 이름에 영문 소문자와 숫자만 허용합니다. 폴더 이름을 바꿔 주세요(예: {})"},
            problem.info().number),
        invocation.language());
  }
  return kSuccess;
}

constexpr Operand kOperands[] = {
    kProblemOperand,
    {"DIR", Operand::Count::one, Completes::directory, {"The folder to write to", "저장할 폴더"}}};
constexpr Option kOptions[] = {
    {"--format",
     "oj|kattis",
     {"Test files for online-judge-tools (the default), or a Kattis package for DOMjudge",
      "online-judge-tools용 테스트 파일(기본값) 또는 DOMjudge용 Kattis 패키지"}},
    kMultiOption};
constexpr std::string_view kExamples[] = {"bokgi export discs discs --format kattis"};

}  // namespace

extern constexpr Command kExport{
    "export",
    {"Write the fixed test suite for other tools", "고정 테스트 세트를 다른 도구용으로 내보냅니다"},
    {"It never replaces a file that has other contents.", "내용이 다른 기존 파일은 덮어쓰지 않습니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
