// What went wrong on the surface, and what to do about it.
#include "core/unicode.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

using judge::Cause;
using judge::Verdict;

void tell_time_limit(Narrator& narrator, const judge::Fault& fault) {
  const judge::Finding& finding = narrator.finding;
  const double limit = finding.limits.cpu_seconds;
  if (fault.trial.run.blocked) {
    narrator.prose({"The program hangs: it sleeps or waits for something, and never finishes.",
                    "프로그램이 무언가를 기다리며 멈춘 채 끝나지 않습니다."});
  } else if (fault.cause == Cause::shares_limit) {
    narrator.prose(
        {"Each of these {} cases passes alone, but all cases share one time limit of {:g} s, and together they exceed it.",
         "케이스 {}개를 하나씩 주면 통과하지만, 모든 케이스를 합쳐 {:g}초 안에 끝나야 하는데 이를 넘깁니다."},
        fault.trial.test.cases.size(), limit);
  } else if (fault.slowness.hangs) {
    narrator.prose(
        {"The program hangs: it did not finish this input in {:g} s, and size does not explain that. Look for a loop that never ends.",
         "이 입력이 {:g}초 안에 끝나지 않았고, 입력이 커서 그런 것도 아닙니다. 무한 루프를 찾아보세요."},
        limit);
  } else if (finding.given_input || fault.cause == Cause::carries_state) {
    narrator.prose({"The program did not finish in {:g} s.", "{:g}초 안에 끝나지 않았습니다."}, limit);
  } else {
    narrator.prose({"The program is too slow for large inputs: it needs more than {1:g} s with {0}.",
                    "큰 입력에서 너무 느립니다. 이 크기({0})에서 {1:g}초를 넘깁니다."},
                   fault.trial.test.only().size(), limit);
    if (const std::optional<judge::Trial>& smaller = fault.slowness.smaller) {
      narrator.prose({"It takes {1:.2f} s with {0}.", "더 작은 크기({0})에서는 {1:.2f}초에 끝납니다."},
                     smaller->test.only().size(), smaller->run.cpu_seconds);
    }
  }
  if (finding.under_pypy) {
    narrator.prose(
        {"Under PyPy it passes, in at most {:.2f} s. Submit it as PyPy if your judge has that, and check it with --language pypy.",
         "PyPy로 실행하면 최대 {:.2f}초로 통과합니다. 채점 사이트에 PyPy가 있으면 PyPy로 제출하고, 여기서는 --language pypy로 채점하세요."},
        finding.under_pypy->cpu_seconds);
  }
}

void tell_verdict(Narrator& narrator, const judge::Fault& fault) {
  const judge::Finding& finding = narrator.finding;
  const judge::Trial& trial = fault.trial;
  if (trial.verdict == Verdict::time_limit && finding.named() == 0) tell_time_limit(narrator, fault);
  if (trial.verdict == Verdict::memory_limit) {
    narrator.prose({"The program used more than {} MB with {}.", "메모리를 {} MB보다 많이 썼습니다({})."},
                   finding.limits.memory_bytes >> 20, trial.test.only().size());
    if (fault.slowness.hangs) {
      narrator.prose(
          {"So small an input cannot need that much. Look for recursion that never ends, an endless loop that fills a list or queue, or an oversized array.",
           "이렇게 작은 입력에 그만큼 필요할 리 없습니다. 끝나지 않는 재귀, 리스트나 큐에 계속 넣는 무한 루프, 지나치게 큰 배열을 찾아보세요."});
    }
  }
  if (trial.verdict == Verdict::no_output && !fault.remark) {
    narrator.prose(
        {"The program ended without printing an answer. Check that the main function is called, and that the answer goes to standard output and is flushed.",
         "답을 출력하지 않고 끝났습니다. 메인 함수를 호출하는지, 답을 표준 출력에 쓰고 flush하는지 확인하세요."});
  }
}

}  // namespace

void tell_remark(Narrator& narrator, const judge::Remark& remark) {
  constexpr std::size_t kMostDetailLines = 10;
  constexpr std::size_t kLongestPath = 4096;
  if (remark.line > 0) {
    narrator.add(Passage::Kind::remark,
                 say({"{}:{}: {}", "{}:{}: {}"}, excerpt(narrator.telling.source, kLongestPath), remark.line,
                     remark.message));
  } else {
    narrator.add(Passage::Kind::prose, remark.message);
  }
  if (!remark.detail.empty()) narrator.listing({}, abridged(remark.detail, kMostDetailLines));
}

void tell_symptom(Narrator& narrator, const judge::Fault& fault) {
  const judge::Finding& finding = narrator.finding;
  if (fault.cause == Cause::wants_count) {
    return narrator.prose(
        {"The program reads a case count first, and this input has none. Check it with --multi, which is the exam format, or remove the count and the loop over cases.",
         "첫 줄에서 케이스 수를 읽는 프로그램인데, 이 입력에는 케이스 수가 없습니다. --multi를 붙여 시험 형식으로 채점하거나, 케이스 수를 읽고 반복하는 부분을 지우세요."});
  }
  if (fault.cause == Cause::wants_no_count) {
    return narrator.prose(
        {"The program does not read the case count that comes first in the exam format. Read it and loop over the cases, or check without --multi.",
         "시험 형식에서는 첫 줄에 케이스 수가 오는데 이를 읽지 않습니다. 케이스 수를 읽어 그만큼 반복하거나, --multi를 빼고 채점하세요."});
  }
  if (fault.other_behaviour) {
    narrator.prose(
        {"The program answers differently on the same input: one run gave \"{}\", another \"{}\". Look for an uninitialised variable, an index out of range, randomness or threads.",
         "같은 입력인데 실행할 때마다 결과가 다릅니다(\"{}\", \"{}\"). 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 스레드를 찾아보세요."},
        actual_words(finding, fault.trial), actual_words(finding, *fault.other_behaviour));
  }
  if (fault.cause == Cause::carries_state) {
    narrator.prose(
        {"Each of these cases passes alone, but not in sequence: something is carried over from one case to the next. Reset every global array, counter and flag at the start of each case.",
         "케이스를 하나씩 주면 맞는데 이어서 주면 틀립니다. 앞 케이스의 상태가 남아 있는 것입니다. 케이스를 시작할 때마다 전역 배열, 카운터, 플래그를 모두 초기화하세요."});
  }
  if (fault.cause != Cause::file) tell_verdict(narrator, fault);
  if (fault.remark && !narrator.telling.hides_remark()) tell_remark(narrator, *fault.remark);
}

}  // namespace bokgi::report
