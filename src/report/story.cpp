#include "report/story.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "core/input_errors.hpp"
#include "core/unicode.hpp"
#include "render/wording.hpp"
#include "render/wrap.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

using judge::Trial;
using judge::Verdict;

constexpr std::size_t kMostInputLines = 16;
constexpr std::size_t kMostOutputLines = 6;
constexpr std::size_t kLongestLine = 160;

void tell_acceptance(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  constexpr double kMegabyte = 1 << 20;
  const Message figures =
      say({"{:.2f} s of {:g} s, {:.0f} MB of {:.0f} MB", "{:.2f}초(제한 {:g}초), {:.0f} MB(제한 {:.0f} MB)"},
          shown_seconds(finding.usage), finding.limits.cpu_seconds,
          std::max(1.0, static_cast<double>(finding.usage.peak_bytes) / kMegabyte),
          static_cast<double>(finding.limits.memory_bytes) / kMegabyte);
  if (!narrator.telling.is_timed) {
    narrator.prose(
        finding.given_run
            ? Text{"The answer to this input is right.", "이 입력에 대한 답이 맞습니다."}
            : Text{"All {} inputs tried got the right answer.", "시도한 입력 {}개에서 모두 맞았습니다."},
        with_commas(finding.inputs_tried));
    narrator.prose({"Time and memory were not judged: a browser's are not a judge's.",
                    "시간과 메모리는 채점하지 않았습니다. 브라우저에서 잰 값은 채점기와 다릅니다."});
  } else if (finding.given_run) {
    narrator.prose(
        {"The answer to this input is right. It took {}.", "이 입력에 대한 답이 맞습니다. 사용량: {}."},
        figures);
  } else {
    narrator.prose({"All {} inputs tried got the right answer. The worst took {}.",
                    "시도한 입력 {}개에서 모두 맞았습니다. 최대 사용량: {}."},
                   with_commas(finding.inputs_tried), figures);
  }
  if (narrator.telling.is_timed && finding.usage.cpu_seconds > finding.limits.cpu_seconds) {
    narrator.prose(
        {"It was given extra time for its probes. A real judge gives none: remove them before you submit.",
         "프로브를 찍는 시간만큼 제한을 늘려 주었습니다. 실제 채점기는 그렇지 않으니 제출 전에 프로브를 지우세요."});
  }
  if (finding.cut_short) {
    narrator.prose(
        {"Its runs are slow, so fewer inputs than usual were tried. `bokgi check --random N` tries N whatever they take.",
         "한 번 실행하는 데 오래 걸려서 평소보다 적은 입력만 시도했습니다. `bokgi check --random N`은 시간과 상관없이 N개를 시도합니다."});
  }
  if (!finding.undefined_behaviour) return;
  narrator.section();
  narrator.prose(
      {"Warning: the program has undefined behaviour, so another compiler or machine may give other answers.",
       "경고: 정의되지 않은 동작(UB)이 있어서 다른 컴파일러나 채점기에서는 틀릴 수 있습니다."});
  tell_remark(narrator, *finding.undefined_behaviour);
}

void tell_input(Narrator& narrator, const Trial& trial) {
  narrator.section();
  const std::size_t numbers = judge::words_in(trial.input).size();
  const Message size = trial.test.cases.size() == 1
                           ? trial.test.only().size()
                           : say({"{} cases", "케이스 {}개"}, trial.test.cases.size());
  const bool fits =
      static_cast<std::size_t>(std::count(trial.input.begin(), trial.input.end(), '\n')) <= kMostInputLines;
  if (fits || narrator.telling.leads.input_file.empty()) {
    narrator.listing(Text{"Failing input", "반례"}, trial.input);
  } else {
    narrator.prose({"The failing input has {} numbers ({}).", "반례는 수 {}개입니다({})."},
                   with_commas(static_cast<std::int64_t>(numbers)), size);
    narrator.command({"It is in", "파일"}, narrator.telling.leads.shown_file);
  }
}

void tell_first_wrong_line(Narrator& narrator, std::string_view expected, std::string_view actual) {
  const render::Lines right = render::split_lines(expected);
  const render::Lines wrong = render::split_lines(actual);
  if (std::max(right.size(), wrong.size()) <= kMostOutputLines || right == wrong) return;
  const auto line =
      std::mismatch(right.begin(), right.end(), wrong.begin(), wrong.end()).first - right.begin() + 1;
  narrator.prose({"They first differ on line {}. Lines expected: {}; printed: {}.",
                  "{}번째 줄에서 처음 다릅니다. 정답은 {}줄, 출력은 {}줄입니다."},
                 line, right.size(), wrong.size());
}

void tell_outputs(Narrator& narrator, const Trial& trial, bool with_errors) {
  const std::string output = abridged(trial.run.output, kMostOutputLines);
  const bool single = trial.test.cases.size() == 1;
  const bool is_one_answer = trial.passed() || (trial.reading && trial.reading->faults.empty());
  const bool long_output =
      !output.empty() && (!single || (output.find('\n') != std::string::npos && !is_one_answer));
  const Message expected = render::brief_answer(trial.expected);
  // Amid several lines, the answer is known only once a mistake has been named.
  const bool has_gist = !long_output || trial.run.ending != judge::Run::Ending::finished ||
                        narrator.finding.named() != 0 || trial.stray_write;
  const Message actual = actual_words(narrator.finding, trial);
  if (!single) {
    narrator.listing(Text{"Expected", "정답"}, abridged(trial.expected, kMostOutputLines));
    if (has_gist) narrator.prose({"Your program: {}", "내 프로그램: {}"}, actual);
  } else if (has_gist) {
    narrator.prose({"Expected: {}    Your program: {}", "정답: {}    내 프로그램: {}"}, expected, actual);
  } else {
    narrator.prose({"Expected: {}", "정답: {}"}, expected);
  }
  if (single && trial.reading) tell_first_wrong_line(narrator, trial.expected, trial.reading->answers.back());
  if (long_output) narrator.listing(Text{"Your output", "내 프로그램의 출력"}, output);
  if (const std::string errors = abridged(trial.run.errors, 2 * kMostOutputLines);
      with_errors && !errors.empty()) {
    narrator.listing(Text{"Standard error", "표준 에러"}, errors);
  }
}

void tell_commands(Narrator& narrator) {
  const Telling& telling = narrator.telling;
  const Leads& leads = telling.leads;
  narrator.section();
  const MistakeSet named = telling.reveal == Reveal::all ? narrator.finding.named() : 0;
  if (!leads.replay.empty()) {
    narrator.command({"Replay", "복기"}, leads.replay + (named != 0 ? " --mistake " : "") +
                                             joined_ids(telling.problem, named, ","));
  }
  if (named == 0 && !leads.rerun.empty()) narrator.command({"Rerun", "다시 실행"}, leads.rerun);
  // The learner's own board matters more than these.
  const bool shows_board = narrator.finding.fault->watched && narrator.finding.fault->watched->wrong_board;
  for (Passage& passage : narrator.story.passages)
    passage.is_hint |= shows_board && passage.kind == Passage::Kind::command;
}

void tell_wrong_probe(Narrator& narrator, const judge::Fault& fault) {
  narrator.section();
  narrator.prose({"The answer is right, but a probe is not: either the state or the probe is wrong.",
                  "답은 맞지만 프로브가 다릅니다. 상태나 프로브 중 하나가 틀렸습니다."});
  if (!narrator.finding.given_run) narrator.listing(Text{"Input", "입력"}, fault.trial.input);
  if (narrator.telling.reveal != Reveal::input) tell_location(narrator, fault);
}

// They can wait while there is a fault to read about.
void tell_refusals(Narrator& narrator) {
  narrator.section();
  for (const judge::Remark& refusal : narrator.finding.refusals) {
    tell_remark(narrator, refusal);
    narrator.story.passages.back().is_hint = narrator.finding.failed();
  }
}

void tell_fault(Narrator& narrator, const judge::Fault& fault) {
  const Reveal reveal = narrator.telling.reveal;
  if (reveal == Reveal::all) tell_diagnosis(narrator, fault);
  if (reveal != Reveal::input) tell_watching(narrator, fault);
  if (reveal == Reveal::all && fault.mend) tell_mend(narrator, *fault.mend);
  tell_symptom(narrator, fault);
  tell_blemishes(narrator, fault);
  tell_input(narrator, fault.trial);
  tell_outputs(narrator, fault.trial, narrator.finding.given_input);
  if (reveal != Reveal::input) {
    tell_location(narrator, fault);
    tell_probe_advice(narrator, fault);
  }
  tell_commands(narrator);
}

}  // namespace

Text verdict_words(const judge::Finding& finding) {
  if (finding.undefined_behaviour)
    return {"Accepted, with undefined behaviour", "맞았습니다(정의되지 않은 동작 있음)"};
  constexpr Text kWords[] = {{"Accepted", "맞았습니다"},
                             {"Wrong answer", "틀렸습니다"},
                             {"Extra output", "불필요한 출력"},
                             {"No output", "출력 없음"},
                             {"Runtime error", "런타임 에러"},
                             {"Time limit exceeded", "시간 초과"},
                             {"Memory limit exceeded", "메모리 초과"},
                             {"Output limit exceeded", "출력 초과"},
                             {"Compile error", "컴파일 에러"}};
  return kWords[static_cast<int>(finding.verdict())];
}

double shown_seconds(const judge::Usage& usage) {
  return std::max(0.01, usage.cpu_seconds);
}

std::string abridged(std::string_view output, std::size_t most_lines) {
  output = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  const render::Lines lines = render::split_lines(output);
  std::string shown;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (at > 0) shown += '\n';
    if (lines.size() > most_lines && at == most_lines / 2) {
      shown += "…\n";
      at = lines.size() - (most_lines - at - 1);
    }
    shown += excerpt(lines[at].substr(0, lines[at].find_last_not_of('\r') + 1), kLongestLine);
  }
  return shown;
}

Message actual_words(const judge::Finding& finding, const Trial& trial) {
  if (trial.stray_write) return Text{"wrote outside an array", "배열 범위 밖에 씀"};
  switch (trial.verdict) {
    case Verdict::no_output:
      return Text{"printed nothing", "출력 없음"};
    case Verdict::runtime_error:
      return Text{"crashed", "런타임 에러"};
    case Verdict::time_limit:
      return Text{"did not finish", "끝나지 않음"};
    case Verdict::memory_limit:
      return Text{"ran out of memory", "메모리 초과"};
    case Verdict::output_limit:
      return Text{"printed too much", "출력 초과"};
    default:
      break;
  }
  const bool answer_is_located = trial.is_noisy() && finding.named() != 0;
  if (!trial.form.is_one_number() && trial.test.cases.size() == 1 &&
      (answer_is_located || !trial.is_noisy())) {
    return render::brief_answer(printable(
        answer_is_located                                ? finding.fault->diagnosis.spot.in(trial.run.output)
        : trial.reading && trial.reading->faults.empty() ? trial.reading->answers.back()
                                                         : abridged(trial.run.output, kMostOutputLines)));
  }
  const std::string answer =
      answer_is_located ? finding.fault->diagnosis.spot.in(trial.run.output) : trial.run.output;
  const std::string shown = excerpt(abridged(answer, kMostOutputLines), kLongestLine);
  return {shown, shown};
}

Story tell_mend_alone(const Telling& telling) {
  Narrator narrator(telling);
  const std::optional<judge::Fault>& fault = telling.finding.fault;
  if (telling.reveal == Reveal::all && fault && fault->mend) tell_mend(narrator, *fault->mend);
  return std::move(narrator.story);
}

Story tell_story(const Telling& telling) {
  Narrator narrator(telling);
  const judge::Finding& finding = telling.finding;
  narrator.story.headline =
      say({"{}: {}", "{}: {}"}, verdict_words(finding), excerpt(telling.source, kLongestLine));
  if (finding.compile_error) {
    tell_remark(narrator, *finding.compile_error);
  } else if (finding.fault) {
    tell_fault(narrator, *finding.fault);
  } else {
    tell_acceptance(narrator);
    if (finding.given_run) tell_outputs(narrator, *finding.given_run, true);
    if (finding.wrong_probe) tell_wrong_probe(narrator, *finding.wrong_probe);
  }
  tell_refusals(narrator);
  return std::move(narrator.story);
}

}  // namespace bokgi::report
