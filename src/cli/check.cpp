#include <algorithm>

#include "cli/check_sources.hpp"
#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/output_path.hpp"
#include "cli/saved_inputs.hpp"
#include "cli/shell.hpp"
#include "core/catalogue.hpp"
#include "core/input_errors.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"
#include "process/output_file.hpp"
#include "render/page.hpp"
#include "render/table.hpp"
#include "report/views.hpp"

namespace bokgi::cli {
namespace {

using report::Reveal;
using report::Telling;

std::string check_again(const Invocation& invocation, const std::string& source) {
  std::string line =
      formatted("{} check {} {}", shell_bokgi(), invocation.problem().info().slug, shell_path(source));
  for (const std::string_view option : {"--language", "--build", "--run", "--reveal"}) {
    if (invocation.has(option)) line += formatted(" {} {}", option, shell_word(invocation.value(option)));
  }
  for (const std::string_view flag : {"--multi", "--unconfined"}) {
    if (invocation.has(flag)) line += formatted(" {}", flag);
  }
  return line;
}

report::Leads save_failing_inputs(const Invocation& invocation, const std::string& source,
                                  const judge::Fault& fault, const SavedInputs& saved) {
  for (const judge::NamedMistake& named : fault.mistakes) {
    if (named.exhibit && named.exhibit->input != fault.trial.input) saved.save(named.exhibit->test, false);
  }
  const judge::Test& test = fault.trial.test;
  const std::string case_file = test.cases.size() == 1 ? saved.save(test, false) : "";
  const std::string input_file = invocation.has("--multi") ? saved.save(test, true).string() : case_file;
  if (input_file.empty()) return {};
  const std::string replay =
      formatted("{} trace {} {}", shell_bokgi(), invocation.problem().info().slug, shell_path(case_file));
  return {input_file, shell_path(input_file), case_file.empty() ? "" : replay,
          formatted("{} --input {}", check_again(invocation, source), shell_path(input_file))};
}

Telling telling_of(const Invocation& invocation, const std::string& source, const judge::Finding& finding,
                   const SavedInputs& saved) {
  const std::string reveal = invocation.value("--reveal", "all");
  return {invocation.problem(), finding, source,
          reveal == "input"   ? Reveal::input
          : reveal == "step"  ? Reveal::step
          : reveal == "lines" ? Reveal::lines
                              : Reveal::all,
          finding.fault ? save_failing_inputs(invocation, source, *finding.fault, saved) : report::Leads{}};
}

std::vector<std::string> summary_row(const Telling& telling, Language language,
                                     const render::Screen& screen) {
  const judge::Finding& finding = telling.finding;
  const std::string note =
      !finding.failed()
          ? say({"{0} input{2}, worst {1:.2f} s", "입력 {0}개, 최대 {1:.2f}초"},
                with_commas(finding.inputs_tried), report::shown_seconds(finding.usage),
                finding.inputs_tried == 1 ? "" : "s")
                .in(language)
          : joined_ids(telling.problem, telling.reveal == Reveal::all ? finding.named() : 0, ", ");
  return {excerpt(telling.source, 60),
          screen.styled(finding.failed() ? render::Style::bad : render::Style::good,
                        report::verdict_words(finding).in(language)),
          note};
}

// Before the check, so that a bad path is refused at once.
void try_report_path(const Invocation& invocation) {
  if (!invocation.has("--report")) return;
  const std::string path = invocation.value("--report");
  if (invocation.values("SOURCE").size() > 1) {
    throw Failure(Text{"--report takes one source at a time",
                       "--report는 소스 파일을 하나만 채점할 때 쓸 수 있습니다"});
  }
  // A slip such as `--report mine.py` must not cost the user a file.
  if (!render::names_a_page(path)) {
    throw Failure(Text{"--report needs a file name that ends in .html",
                       "--report에는 .html로 끝나는 파일 이름을 써야 합니다"});
  }
  protect_users_files(path, {invocation.values("SOURCE").front(), invocation.value("--input")});
  const process::OutputFile never_committed(path);
}

int run(const Invocation& invocation) {
  const Language language = invocation.language();
  const SavedInputs saved(invocation.problem(), invocation.value("--inputs"), language);
  try_report_path(invocation);
  render::Screen screen = output_screen();
  bool is_told = false;
  const std::vector<Checked> results = check_sources(invocation, saved, [&](const judge::Finding& finding) {
    is_told = !invocation.has("--json");
    if (!is_told) return;
    constexpr std::size_t kRowsOfEdit = 2;
    render::Screen less_edit = screen;
    if (screen.rows) *less_edit.rows -= std::min(*screen.rows, kRowsOfEdit);
    const Telling telling = telling_of(invocation, invocation.value("SOURCE"), finding, saved);
    print(terminal_report(telling, tell_story(telling), language, less_edit));
  });

  const bool summarises = results.size() > 1 && !invocation.has("--json");
  // Several reports scroll anyway, so none is cut to fit.
  if (summarises) screen.rows.reset();
  render::Table summary;
  int code = kSuccess;
  for (std::size_t at = 0; at < results.size(); ++at) {
    if (!results[at].finding) {
      tell(results[at].fault, language);
      summary.push_back({excerpt(invocation.values("SOURCE")[at], 60),
                         std::string(Text{"Not judged", "채점 못 함"}.in(language)), ""});
      code = kCannotRun;
      continue;
    }
    const Telling telling =
        telling_of(invocation, invocation.values("SOURCE")[at], *results[at].finding, saved);
    if (telling.finding.failed()) code = std::max<int>(code, kCheckFailed);
    print(invocation.has("--json")
              ? json_report(telling, language)
              : terminal_report(telling, is_told ? tell_mend_alone(telling) : tell_story(telling), language,
                                screen) +
                    (summarises ? "\n" : ""));
    summary.push_back(summary_row(telling, language, screen));
    if (invocation.has("--report"))
      process::write_file(invocation.value("--report"),
                          render::page_with(page_report_data(telling, language)));
  }
  if (summarises) print(render::aligned(summary, screen.columns));
  return code;
}

constexpr Operand kOperands[] = {
    kProblemOperand,
    {"SOURCE",
     Operand::Count::many,
     Completes::file,
     {"Solutions in C, C++, Python or Java, as they are", "C, C++, 파이썬, 자바 풀이 파일(고칠 필요 없음)"}}};
constexpr Option kOptions[] = {
    {"--reveal",
     "input|step|lines|all",
     {"Show only the failing input, also the first wrong step, also the lines at fault, or everything (the default)",
      "실패한 입력만(input), 처음 틀린 단계까지(step), 문제가 있는 줄까지(lines), 전부(all, 기본값) 보기"}},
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
      "실패한 입력을 저장할 폴더. 안의 .in, .txt 파일을 먼저 시도"},
     Completes::directory},
    {"--multi",
     "",
     {"Exam format: a case count, `#1 answer` lines, 256 MB and a 1 MB stack",
      "시험 형식: 첫 줄에 케이스 수, `#1 답` 출력, 메모리 256MB, 스택 1MB"}},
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
constexpr std::string_view kExamples[] = {
    "bokgi check discs mine.py", "bokgi check shark-copy Main.java --report report.html",
    "bokgi check fishbowls class/*.cpp", "bokgi check discs mine.js --run 'node {}'"};

}  // namespace

extern constexpr Command kCheck{
    "check",
    {"Judge a solution, find a small failing input and name the mistake",
     "풀이를 채점하고, 작은 반례를 찾고, 어떤 실수인지 알려 줍니다"},
    {"The program is compiled and run in a sandbox. Failing inputs are saved under ~/.local/share/bokgi and tried first next time.",
     "컴파일과 실행은 샌드박스 안에서 합니다. 실패한 입력은 ~/.local/share/bokgi에 저장해 두었다가 다음에 먼저 시도합니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
