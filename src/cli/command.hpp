// The one description of the commands. Parsing, help, the man page and completions all come from it.
#pragma once

#include <span>
#include <string_view>

#include "core/text.hpp"

namespace bokgi::cli {

class Invocation;

enum ExitCode { kSuccess = 0, kCheckFailed = 1, kCannotRun = 2 };

/// What a shell offers for a value.
enum class Completes { nothing, file, directory, problem, shape, mistake, command };

struct Operand {
  enum class Count { one, optional, many };
  std::string_view name;
  Count count = Count::one;
  Completes completes = Completes::nothing;
  Text help;
};

struct Option {
  std::string_view name;   ///< With its dashes.
  std::string_view value;  ///< Empty for a flag. A name such as "N", or the only choices, such as "ko|en".
  Text help;
  Completes completes = Completes::nothing;
  std::string_view short_name = {};
  bool repeats = false;

  constexpr bool has_choices() const { return value.find('|') != std::string_view::npos; }
};

struct Command {
  std::string_view name;
  Text summary;
  Text description;  ///< What the summary leaves out; may be empty.
  std::span<const Operand> operands;
  std::span<const Option> options;
  std::span<const std::string_view> examples;
  int (*run)(const Invocation& invocation);
};

inline constexpr Operand kProblemOperand{
    "PROBLEM",
    Operand::Count::one,
    Completes::problem,
    {"A name, number or Korean title from `bokgi list`", "`bokgi list`에 나오는 이름, 번호 또는 제목"}};
inline constexpr Operand kInputOperand{
    "FILE",
    Operand::Count::optional,
    Completes::file,
    {"The input; standard input by default", "입력 파일. 생략하면 표준 입력"}};

inline constexpr Option kMultiOption{
    "--multi",
    "",
    {"Exam format: a case count comes first, and each answer is written `#1 answer`",
     "시험 형식: 첫 줄에 케이스 수가 오고, 답은 `#1 답` 꼴로 출력"}};

/// Every command takes these.
inline constexpr Option kCommonOptions[] = {
    {"--lang",
     "ko|en",
     {"The language of messages; by default the locale's", "메시지 언어. 기본값은 로캘을 따름"}},
    {"--help", "", {"Show this help", "도움말 보기"}, Completes::nothing, "-h"},
    {"--version", "", {"Show the version", "버전 보기"}},
};

inline constexpr Text kToolSummary{"Solve, replay and judge grid-simulation problems offline",
                                   "격자 시뮬레이션 문제를 오프라인에서 풀고, 복기하고, 채점합니다"};
inline constexpr Text kExitCodes{
    "0 success; 1 the checked program fails or the input is illegal; 2 bad usage, unreadable input or a fault of the tool or toolchain",
    "0 성공, 1 채점한 프로그램이 틀렸거나 입력이 제한을 벗어남, 2 잘못된 사용법·읽을 수 없는 입력·도구나 컴파일러 문제"};

/// In the order that help lists them.
std::span<const Command* const> all_commands();

}  // namespace bokgi::cli
