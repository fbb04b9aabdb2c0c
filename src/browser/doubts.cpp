#include "browser/doubts.hpp"

#include "core/input_errors.hpp"
#include "runner/solution.hpp"

namespace bokgi::browser {
namespace {

using judge::Verdict;

// Whether a right program could need all its time here. A browser may be a phone's.
bool may_only_be_slow(const judge::Finding& finding) {
  constexpr double kSlowest = 100;
  const judge::Pace pace =
      (finding.language == "python" ? runner::kPythonTraits : runner::kNativeTraits).pace;
  const judge::Test& test = finding.fault->trial.test;
  return test.large || kSlowest * pace.step * static_cast<double>(test.work()) > finding.limits.cpu_seconds;
}

std::optional<Message> reason_to_doubt(const judge::Finding& finding) {
  // A browser's stack holds some thousands of calls.
  constexpr std::int64_t kWorkOfDeepRecursion = 2'000;
  const judge::Fault& fault = *finding.fault;
  const judge::Trial& trial = fault.trial;
  const auto says = [&](std::string_view words) { return trial.run.errors.find(words) != std::string::npos; };
  if (trial.verdict == Verdict::time_limit && fault.named() == 0 && may_only_be_slow(finding)) {
    return say(
        {"No wrong answer was found, but an input with {} did not finish in {:g} s. A browser is slower than a judge, so it may be in time there.",
         "틀린 답은 찾지 못했지만 큰 입력({})이 {:g}초 안에 끝나지 않았습니다. 브라우저는 채점기보다 느리므로 실제로는 시간 안에 끝날 수도 있습니다."},
        trial.test.only().size(), finding.limits.cpu_seconds);
  }
  if (says("stack overflow") && trial.test.work() > kWorkOfDeepRecursion) {
    return Text{"The recursion went deeper than a browser allows. A judge allows much more.",
                "재귀가 브라우저에서 허용하는 깊이를 넘었습니다. 채점기에서는 훨씬 깊은 재귀도 됩니다."};
  }
  if (says("is not in the browser")) {
    return Text{"The program uses a part of Python that a browser does not have.",
                "브라우저에서는 쓸 수 없는 파이썬 기능을 사용하는 프로그램입니다."};
  }
  if (finding.language != "python" && trial.verdict == Verdict::wrong_answer && fault.remark &&
      fault.named() == 0 && fault.remark->detail.find("out of bounds") != std::string::npos) {
    return say(
        {"It gave a wrong answer here, but on that input it also goes outside an array, so another compiler may give another answer. Mend that first.",
         "여기서는 틀린 답이 나왔지만, 그 입력에서 배열 범위를 벗어나기도 해서 컴파일러에 따라 답이 달라질 수 있습니다. 이것부터 고치세요."});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Doubt> doubt_about(const judge::Finding& finding) {
  const std::optional<Message> reason = finding.fault ? reason_to_doubt(finding) : std::nullopt;
  if (!reason) return std::nullopt;
  const judge::Fault& fault = *finding.fault;
  return Doubt{*reason, fault.remark ? fault.remark->detail : "", fault.trial.input};
}

}  // namespace bokgi::browser
