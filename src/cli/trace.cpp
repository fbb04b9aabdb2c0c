#include "render/trace.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "cli/invocation.hpp"
#include "cli/output_path.hpp"
#include "core/batch.hpp"
#include "core/catalogue.hpp"
#include "core/unicode.hpp"
#include "process/browser.hpp"
#include "process/output_file.hpp"
#include "process/pager.hpp"
#include "process/terminal.hpp"
#include "render/page.hpp"

namespace bokgi::cli {
namespace {

std::vector<std::string> comma_separated(std::span<const std::string> values) {
  std::vector<std::string> items;
  for (const std::string& value : values) {
    for (std::size_t start = 0; start <= value.size(); start += items.back().size() + 1) {
      items.push_back(value.substr(start, value.find(',', start) - start));
    }
  }
  return items;
}

std::string format_of(const Invocation& invocation) {
  const std::string path = invocation.value("--output");
  const bool page = invocation.has("--open") || render::names_a_page(path);
  return invocation.value("--format", page ? "html" : path.ends_with(".json") ? "json" : "text");
}

void write_trace(const render::Trace& trace, const std::string& format, process::OutputFile& output) {
  std::optional<process::Pager> pager;
  if (format == "text" && output.is_standard_output() && process::Pager::is_available()) pager.emplace();
  const render::Sink sink = [&](std::string_view piece) {
    pager ? pager->write(piece) : output.write(piece);
  };
  if (format == "html") {
    sink(render::page(trace));
  } else if (format == "json") {
    render::write_json(trace, sink);
  } else {
    const bool colour = output.is_standard_output() && process::shows_colour(process::Stream::output);
    render::write_text(trace, {process::columns(process::Stream::output), colour}, sink);
  }
  output.commit();
}

CasePtr read_case(const Invocation& invocation) {
  UserInput file(invocation.value(kInputOperand.name), invocation.language());
  if (!invocation.has("--multi") && !invocation.has("--case")) return file.read(invocation.problem());
  const std::vector<CasePtr> cases = read_batch(invocation.problem(), file.reader(), Limits::accepted);
  file.progress().wipe();
  if (cases.size() > 1 && !invocation.has("--case")) {
    tell(say({"this is case 1 of {}; --case picks another",
              "케이스 {}개 중 1번입니다. 다른 케이스는 --case로 고르세요"},
             cases.size()),
         invocation.language());
  }
  return cases[invocation.number("--case", {1, std::ssize(cases)}).value_or(1) - 1];
}

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  const Language language = invocation.language();
  const MistakeSet mistakes = find_mistakes(problem, comma_separated(invocation.values("--mistake")));
  const render::Selection selection = render::select_frames(problem, invocation.value("--rounds"),
                                                            comma_separated(invocation.values("--steps")));
  const std::string format = format_of(invocation);
  const bool opens = invocation.has("--open");
  const std::string path =
      invocation.value("--output", opens ? formatted("bokgi-{}.html", problem.info().slug) : "");

  protect_users_files(path, {invocation.value(kInputOperand.name)});
  process::OutputFile output(path);
  if (opens && (format != "html" || output.is_standard_output())) {
    throw Failure(Text{"--open needs an HTML file; leave out --format, or name a file with -o",
                       "--open은 HTML 파일만 열 수 있습니다. --format을 빼거나 -o로 파일을 지정하세요"});
  }
  if (format == "html" && output.is_standard_output() && process::is_terminal(process::Stream::output)) {
    throw Failure(Text{"a page is for a browser; add -o FILE.html or --open",
                       "HTML은 브라우저로 봅니다. -o 파일.html이나 --open을 붙여 주세요"});
  }
  CasePtr input = read_case(invocation);
  if (CasePtr choice = input->contested(mistakes)) input = std::move(choice);
  write_trace({problem, *input, language, mistakes, selection}, format, output);
  if (opens) {
    tell(say(process::open_in_browser(path)
                 ? Text{"handed {} to the browser", "브라우저에 넘겼습니다: {}"}
                 : Text{"xdg-open is still running; if no page appears, open it yourself: {}",
                        "xdg-open이 아직 실행 중입니다. 페이지가 뜨지 않으면 직접 열어 주세요: {}"},
             printable(path)),
         language);
  } else if (format == "html" && !output.is_standard_output()) {
    tell_page_written(path, language);
  }
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand, kInputOperand};
constexpr Option kOptions[] = {
    {"--format",
     "text|json|html",
     {"By default the -o file's extension decides, else text",
      "생략하면 -o 파일의 확장자를 따르고, 그 밖에는 text"}},
    {"--output", "OUT", {"Write to this file", "결과를 이 파일에 저장"}, Completes::file, "-o"},
    {"--open",
     "",
     {"Open the animated page in a browser; it is saved as bokgi-PROBLEM.html unless -o says otherwise",
      "애니메이션 페이지를 브라우저로 열기. -o가 없으면 bokgi-PROBLEM.html로 저장"}},
    {"--rounds",
     "RANGE",
     {"Only these rounds, such as 3, 2-5 or 4-; the input is round 0",
      "이 라운드만 보기(예: 3, 2-5, 4-). 입력 상태는 0라운드"}},
    {"--steps", "STEP,...", {"Only these steps", "이 단계만 보기"}, Completes::nothing, {}, true},
    kMultiOption,
    {"--case",
     "K",
     {"The exam format's K-th case; --multi alone shows the first",
      "시험 형식의 K번째 케이스 보기. --multi만 쓰면 첫 케이스"}},
    {"--mistake",
     "ID,...",
     {"Replay these mistakes beside the right run", "이 실수를 한 실행을 올바른 실행과 나란히 보기"},
     Completes::mistake,
     {},
     true},
};
constexpr std::string_view kExamples[] = {"bokgi rules fishbowls --example | bokgi trace fishbowls --open",
                                          "bokgi trace shark-copy input.txt --rounds 2-3 --steps hunt",
                                          "bokgi trace discs input.txt --mistake truncated-mean"};

}  // namespace

extern constexpr Command kTrace{
    "trace",
    {"Replay every step of an input", "입력의 모든 단계를 복기합니다"},
    {"As pictures in the terminal, as JSON, or as an animated page that works offline.",
     "터미널 그림, JSON, 또는 오프라인에서도 열리는 애니메이션 페이지로 보여 줍니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
