#include "cli/checker.hpp"
#include "cli/output_path.hpp"
#include "process/input_file.hpp"
#include "process/output_file.hpp"
#include "render/page.hpp"

namespace bokgi::cli {
namespace {

// Before the check, so that a bad path is refused at once.
void try_report_path(const Invocation& invocation, const std::vector<Source>& sources) {
  const std::string path = invocation.value("--report");
  // A slip such as `--report mine.py` must not cost the user a file.
  if (!render::names_a_page(path)) {
    throw Failure(Text{"--report needs a file name that ends in .html",
                       "--report에는 .html로 끝나는 파일 이름을 써야 합니다"});
  }
  std::vector<std::string> operands{invocation.value("--input")};
  for (const Source& source : sources) operands.push_back(source.path);
  protect_users_files(path, operands);
  const process::OutputFile never_committed(path);
}

int run(const Invocation& invocation) {
  std::vector<Source> sources = find_sources(invocation);
  if (invocation.has("--report")) try_report_path(invocation, sources);
  Source& first = sources.front();
  const bool is_alone = sources.size() == 1;
  // A missing file is neither asked about nor waited for.
  if (is_alone && !invocation.has("--json") && (first.problem == nullptr || invocation.has("--watch"))) {
    const process::InputFile readable(first.path);
    if (first.problem == nullptr) first.problem = ask_for_problem(first.path, invocation.language());
  }
  if (invocation.has("--watch") && (!is_alone || first.problem != nullptr))
    check_on_saves(invocation, sources);
  Rerun none;
  return is_alone ? check_alone(invocation, first, none) : check_group(invocation, sources);
}

constexpr Operand kOperands[] = {{"PROBLEM",
                                  Operand::Count::optional,
                                  Completes::problem,
                                  {"By default the number, name or Korean title in each source's path",
                                   "생략하면 소스 경로에 있는 문제 번호, 이름, 제목으로 판단"}},
                                 {"SOURCE",
                                  Operand::Count::many,
                                  Completes::file,
                                  {"Solutions in C, C++, Python or Java, as they are, or folders of them",
                                   "C, C++, 파이썬, 자바 풀이 파일(고칠 필요 없음)이나 그 폴더"}}};
constexpr Option kOptions[] = {
    {"--watch", "", {"Check again on each save", "파일을 저장할 때마다 다시 채점"}},
    {"--reveal",
     "input|step|lines|all",
     {"Show only the failing input, also the first wrong step, also the lines at fault, or everything (the default)",
      "반례만(input), 처음 틀린 단계까지(step), 문제가 있는 줄까지(lines), 전부(all, 기본값) 보기"}},
    {"--report",
     "OUT.html",
     {"Also write a page that plays the right and the wrong run",
      "올바른 실행과 틀린 실행을 재생하는 페이지도 저장"},
     Completes::file},
    {"--json", "", {"One line of JSON per source", "소스마다 JSON 한 줄로 출력"}},
    {"--input",
     "FILE",
     {"Run this one input, and show the outputs and standard error",
      "이 입력 하나만 실행하고 출력과 표준 에러 보기"},
     Completes::file},
    {"--inputs",
     "DIR",
     {"Where failing inputs are saved; its .in and .txt files are tried first",
      "반례를 저장할 폴더. 안의 .in, .txt 파일을 먼저 시도"},
     Completes::directory},
    {"--multi",
     "",
     {"Exam format: a case count, `#1 answer` lines, 256 MB and a 1 MB stack",
      "시험 형식: 첫 줄에 케이스 수, `#1 답` 출력, 메모리 256MB, 스택 1MB"}},
    {"--history",
     "yes|no",
     {"Whether `list` counts this check; by default only for a single source",
      "`list`의 내 기록에 넣을지 여부. 기본값은 소스가 하나일 때만 yes"}},
    {"--seed", "N", {"The seed of the random inputs; 1 by default", "무작위 입력의 시드. 기본값은 1"}},
    {"--random",
     "N",
     {"Exactly N random inputs, in place of the usual thousands",
      "무작위 입력을 정확히 N개 시도. 기본값은 수천 개"}},
    {"--shape",
     "NAME",
     {"Random inputs of this kind only; see `bokgi gen --shapes`",
      "이 종류의 무작위 입력만 시도(`bokgi gen --shapes` 참고)"},
     Completes::shape},
    {"--language",
     "c|cpp|python|pypy|java",
     {"By default the file's ending decides", "생략하면 파일 확장자로 판단"}},
    {"--run",
     "COMMAND",
     {"Run any other language with this shell command; {} is the source",
      "다른 언어를 이 셸 명령으로 실행. {}는 소스 파일"}},
    {"--build", "COMMAND", {"Run once before --run, to compile", "--run 전에 한 번 실행할 컴파일 명령"}},
    {"--jobs",
     "N",
     {"Runs at a time; by default one per core", "동시에 실행할 개수. 기본값은 코어 수"},
     Completes::nothing,
     "-j"},
    {"--unconfined",
     "",
     {"Run without the sandbox; only for code that you trust",
      "샌드박스 없이 실행. 믿을 수 있는 코드에만 사용"}},
};
constexpr std::string_view kExamples[] = {"bokgi check 17822.py --watch", "bokgi check shark-copy Main.java",
                                          "bokgi check week3/ --report week3.html",
                                          "bokgi check discs mine.js --run 'node {}'"};

}  // namespace

extern constexpr Command kCheck{
    "check",
    {"Judge a solution, find a small failing input and name the mistake",
     "풀이를 채점하고, 작은 반례를 찾고, 어떤 실수인지 알려 줍니다"},
    {"The program is compiled and run in a sandbox. Failing inputs are saved under ~/.local/share/bokgi and tried first next time.",
     "컴파일과 실행은 샌드박스 안에서 합니다. 반례는 ~/.local/share/bokgi에 저장해 두었다가 다음에 먼저 시도합니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
