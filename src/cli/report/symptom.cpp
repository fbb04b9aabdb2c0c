// What went wrong on the surface, and what to do about it.
#include "cli/report/narrator.hpp"
#include "core/unicode.hpp"

namespace bokgi::cli {
namespace {

using judge::Verdict;

std::string line_list(const std::vector<int>& lines) {
  constexpr std::size_t kMostShown = 8;
  std::string list;
  for (std::size_t at = 0; at < lines.size() && at < kMostShown; ++at)
    list += formatted(at == 0 ? "{}" : ", {}", lines[at]);
  return lines.size() > kMostShown ? list + ", …" : list;
}

void tell_debug_output(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  Message advice =
      finding.verdict == Verdict::extra_output ? Text{"The right answer is there, but amid other output.",
                                                      "정답은 들어 있지만 다른 출력이 섞여 있습니다."}
      : finding.verdict == Verdict::output_limit
          ? Text{"The program prints far too much, perhaps in a loop that never ends.",
                 "출력이 너무 많습니다. 끝나지 않는 반복문 안에서 출력하는지 보세요."}
          : Text{"The program also prints more than its answer.", "답 말고 다른 것도 출력합니다."};
  advice += Text{" Print the answer alone, and send debug output to standard error.",
                 " 답만 출력하고 디버그 출력은 표준 에러로 보내세요."};
  if (!finding.printing_lines.empty())
    advice += say({" Lines that print: {}.", " 출력하는 줄: {}."}, line_list(finding.printing_lines));
  narrator.add(Passage::Kind::prose, advice);
}

void tell_time_limit(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  const double limit = finding.limits.cpu_seconds;
  if (finding.trial->run.blocked) {
    narrator.prose({"The program hangs: it sleeps or waits for something, and never finishes.",
                    "프로그램이 무언가를 기다리며 멈춘 채 끝나지 않습니다."});
  } else if (finding.shares_limit) {
    narrator.prose(
        {"Each of these {} cases passes alone, but all cases share one time limit of {:g} s, and together they exceed it.",
         "케이스 {}개를 하나씩 주면 통과하지만, 모든 케이스를 합쳐 {:g}초 안에 끝나야 하는데 이를 넘깁니다."},
        finding.trial->test.cases.size(), limit);
  } else if (finding.slowness.hangs) {
    narrator.prose(
        {"The program hangs: it did not finish this input in {:g} s, and size does not explain that. Look for a loop that never ends.",
         "이 입력이 {:g}초 안에 끝나지 않았고, 입력이 커서 그런 것도 아닙니다. 무한 루프를 찾아보세요."},
        limit);
  } else if (finding.given_input) {
    narrator.prose({"The program did not finish in {:g} s.", "{:g}초 안에 끝나지 않았습니다."}, limit);
  } else {
    narrator.prose({"The program is too slow for large inputs: it needs more than {1:g} s with {0}.",
                    "큰 입력에서 너무 느립니다. 이 크기({0})에서 {1:g}초를 넘깁니다."},
                   finding.trial->test.only().size(), limit);
    if (const std::optional<judge::Trial>& smaller = finding.slowness.smaller) {
      narrator.prose({"It takes {1:.2f} s with {0}.", "더 작은 크기({0})에서는 {1:.2f}초에 끝납니다."},
                     smaller->test.only().size(), smaller->run.cpu_seconds);
    }
  }
}

// The answer is right but written another way.
void tell_format(Narrator& narrator, const judge::Trial& trial) {
  const std::vector<std::string_view> printed = judge::numbers_in(trial.run.output);
  const std::string answer(judge::words_in(trial.expected).back());
  if (printed.empty()) return;
  if (printed.back() == answer + ".0") {
    narrator.prose({"The answer must be printed as a whole number, without \".0\".",
                    "답은 \".0\" 없이 정수로 출력해야 합니다."});
  } else if (narrator.telling.exam && trial.test.cases.size() == 1 && printed.back() == answer) {
    narrator.prose({"With --multi each answer is printed as `#1 answer`, counting cases from 1.",
                    "--multi에서는 케이스 번호를 1부터 세어 `#1 답` 꼴로 출력해야 합니다."});
  }
}

void tell_verdict(Narrator& narrator, const judge::Trial& trial) {
  const judge::Finding& finding = narrator.finding;
  if (finding.verdict == Verdict::wrong_answer) tell_format(narrator, trial);
  if (finding.noisy || finding.verdict == Verdict::output_limit) tell_debug_output(narrator);
  if (finding.verdict == Verdict::time_limit && finding.named() == 0) tell_time_limit(narrator);
  if (finding.verdict == Verdict::memory_limit) {
    narrator.prose({"The program used more than {} MB with {}.", "메모리를 {} MB보다 많이 썼습니다({})."},
                   finding.limits.memory_bytes >> 20, trial.test.only().size());
    if (finding.slowness.hangs) {
      narrator.prose(
          {"So small an input cannot need that much. Look for recursion that never ends, an endless loop that fills a list or queue, or an oversized array.",
           "이렇게 작은 입력에 그만큼 필요할 리 없습니다. 끝나지 않는 재귀, 리스트나 큐에 계속 넣는 무한 루프, 지나치게 큰 배열을 찾아보세요."});
    }
  }
  if (finding.verdict == Verdict::no_output && finding.causes.empty()) {
    narrator.prose(
        {"The program ended without printing an answer. Check that the main function is called, and that the answer goes to standard output and is flushed.",
         "답을 출력하지 않고 끝났습니다. 메인 함수를 호출하는지, 답을 표준 출력에 쓰고 flush하는지 확인하세요."});
  }
}

}  // namespace

void tell_remark(Narrator& narrator, const judge::Remark& remark) {
  constexpr std::size_t kMostDetailLines = 10;
  if (remark.line > 0) {
    narrator.prose({"{}:{}: {}", "{}:{}: {}"}, excerpt(narrator.finding.source, 80), remark.line,
                   remark.message);
  } else {
    narrator.add(Passage::Kind::prose, remark.message);
  }
  if (!remark.detail.empty()) narrator.listing({}, abridged(remark.detail, kMostDetailLines));
}

void tell_symptom(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  if (finding.wants_exam_format) {
    return narrator.prose(
        {"The program passes this input when a case count comes first. Check it with --multi.",
         "첫 줄에 케이스 수를 주면 이 입력을 맞힙니다. --multi를 붙여 채점하세요."});
  }
  if (finding.other_behaviour) {
    narrator.prose(
        {"The program answers differently on the same input: one run gave \"{}\", another \"{}\". Look for an uninitialised variable, an index out of range, randomness or threads.",
         "같은 입력인데 실행할 때마다 결과가 다릅니다(\"{}\", \"{}\"). 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 스레드를 찾아보세요."},
        actual_words(finding, *finding.trial), actual_words(finding, *finding.other_behaviour));
  }
  if (finding.carries_state) {
    narrator.prose(
        {"Each of these cases passes alone, but not in sequence: something is carried over from one case to the next. Reset every global array, counter and flag at the start of each case.",
         "케이스를 하나씩 주면 맞는데 이어서 주면 틀립니다. 앞 케이스의 상태가 남아 있는 것입니다. 케이스를 시작할 때마다 전역 배열, 카운터, 플래그를 모두 초기화하세요."});
  }
  if (finding.trial) tell_verdict(narrator, *finding.trial);
  if (narrator.telling.hides_mistakes()) return;
  for (const judge::Remark& cause : finding.causes) tell_remark(narrator, cause);
}

}  // namespace bokgi::cli
