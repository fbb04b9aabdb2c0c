#include "runner/crash.hpp"

#include <algorithm>

#include "process/job.hpp"
#include "runner/crash_causes.hpp"
#include "runner/diagnostics.hpp"

namespace bokgi::runner {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr int kDetailLines = 12;

// The runtime's report, without the program's own debug output before it. Empty when there is none.
std::string_view report_in(std::string_view errors, Syntax syntax) {
  std::size_t start = kNowhere;
  if (syntax == Syntax::python) start = errors.rfind("Traceback (most recent call last)");
  if (syntax == Syntax::java)
    start = std::min(errors.find("Exception in thread \""), errors.find("Error: Main"));
  if (syntax == Syntax::c) {
    for (const std::string_view words : {": runtime error: ", "ERROR: AddressSanitizer", ": Assertion ",
                                         "terminate called", "Segmentation fault: stack overflow"}) {
      start = std::min(start, errors.find(words));
    }
  }
  return start == kNowhere ? std::string_view() : errors.substr(errors.rfind('\n', start) + 1);
}

std::string_view last_lines(std::string_view text, int count) {
  std::size_t start = text.find_last_not_of('\n');
  for (; count > 0 && start != kNowhere; --count) start = start == 0 ? kNowhere : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

// For a crash that has none of the usual causes.
Message describe_ending(const Run& run, std::string_view report) {
  if (run.too_many_processes) {
    return say({"The program started more than {} processes or threads.",
                "프로세스나 스레드를 {}개보다 많이 만들었습니다."},
               process::kTaskLimit);
  }
  if (run.signal != 0) {
    return say({"The program was ended by signal {}.", "프로그램이 시그널 {}번을 받고 종료되었습니다."},
               run.signal);
  }
  if (!report.empty()) {
    return Text{"The program stopped at an exception that it did not catch.",
                "처리하지 않은 예외로 프로그램이 종료되었습니다."};
  }
  return say({"The program ended with exit code {}. A judge takes any code but 0 as a runtime error.",
              "프로그램이 종료 코드 {}번으로 끝났습니다. 종료 코드가 0이 아니면 런타임 에러로 채점됩니다."},
             run.exit_code);
}

}  // namespace

std::string own_frames(std::string_view report, const Source& source) {
  std::string kept;
  std::string previous;
  for (bool in_trace = false; !report.empty();) {
    const std::string_view whole = line_of(report, 1);
    report.remove_prefix(std::min(report.size(), whole.size() + 1));
    const bool is_frame = whole.starts_with("    #") || whole.starts_with("\t");
    if (source.syntax == Syntax::c && in_trace && !is_frame) break;
    in_trace |= is_frame;
    if (is_frame && lines_named(whole, source.name).empty()) continue;
    if (whole.find("AddressSanitizer: ABRT") != kNowhere) continue;
    std::string line(whole);
    // The library names its own file and the whole type of the container before the condition.
    if (const std::size_t at = line.rfind(": Assertion '"); at != kNowhere) line.erase(0, at + 2);
    if (const std::size_t at = line.find(" in "); line.starts_with("    #") && at != kNowhere) {
      line = "   " + line.substr(at);
    } else if (const std::size_t error = line.find("ERROR: AddressSanitizer"); error != kNowhere) {
      line = line.substr(error, std::min(line.find(" on "), line.find(" (pc ")) - error);
    } else if (line.starts_with("==") || line.starts_with("AddressSanitizer:") ||
               line.find(" thread T") != kNowhere) {
      continue;
    }
    if (line != previous) kept += line + '\n';
    previous = line;
  }
  return kept;
}

std::optional<Remark> explain_crash(const Run& run, const Source& source, const RunLimits& limits) {
  const std::string_view report = report_in(run.errors, source.syntax);
  // An exception that ends some other thread leaves the exit code at 0.
  const bool lost_thread = run.ending == Run::Ending::finished && !report.empty() &&
                           run.errors.find("Exception in thread ") != std::string::npos;
  if (run.ending != Run::Ending::crashed && !lost_thread) return std::nullopt;

  // Python quotes the source in its traceback, and puts the error itself on the last line.
  const std::string_view error = source.syntax == Syntax::python ? last_lines(report, 1) : report;
  const CrashCause* cause = run.too_many_processes ? nullptr : usual_cause(error, run.signal, source.syntax);
  Remark remark{cause != nullptr ? cause->advice : describe_ending(run, report)};
  if (cause != nullptr && cause->is_stack_overflow && limits.stack_bytes != 0) {
    remark.message += Text{" With --multi the stack is 1 MB, as in the exam.",
                           " --multi에서는 시험 환경처럼 스택이 1MB입니다."};
  }
  const bool innermost_last = source.syntax == Syntax::python;
  const std::string_view evidence = report.empty() ? last_lines(run.errors, kDetailLines) : report;
  const std::vector<int> lines = lines_named(evidence, source.name);
  if (!lines.empty()) remark.line = innermost_last ? lines.back() : lines.front();
  remark.detail = innermost_last || report.empty()
                      ? first_lines(last_lines(evidence, kDetailLines), kDetailLines)
                      : first_lines(own_frames(report, source), kDetailLines);
  return remark;
}

}  // namespace bokgi::runner
