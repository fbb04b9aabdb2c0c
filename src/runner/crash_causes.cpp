#include "runner/crash_causes.hpp"

#include <csignal>

namespace bokgi::runner {
namespace {

constexpr CrashCause kStack = {
    {"The stack overflowed. Check that the recursion ends, and move large arrays out of functions.",
     "스택이 넘쳤습니다. 재귀가 끝나는지 확인하고, 큰 배열은 함수 밖에 선언하세요."},
    true};
constexpr CrashCause kRecursion = {
    {"The recursion went past Python's limit. Check that it ends; if it does, call "
     "sys.setrecursionlimit(10**6) first, or use a loop.",
     "재귀 깊이가 파이썬의 한도를 넘었습니다. 재귀가 끝나는지 확인하고, 끝난다면 맨 위에서 "
     "sys.setrecursionlimit(10**6)을 호출하거나 반복문으로 바꾸세요."}};
constexpr CrashCause kIndex = {
    {"An index is out of range. Check the array's size and the edges of the board.",
     "인덱스가 범위를 벗어났습니다. 배열 크기와 경계 처리를 확인하세요."}};
constexpr CrashCause kSize = {
    {"An array was given a negative or impossible size. Check how its size is worked out.",
     "배열의 크기가 음수이거나 지나치게 큽니다. 크기를 계산하는 부분을 확인하세요."}};
constexpr CrashCause kDivision = {
    {"The program divides by zero. Handle the case in which nothing is left to count.",
     "0으로 나누었습니다. 개수가 0인 경우를 따로 처리하세요."}};
constexpr CrashCause kOverflow = {{"An integer overflowed. Use a wider type, such as long long.",
                                   "정수 오버플로가 났습니다. long long처럼 더 큰 자료형을 쓰세요."}};
constexpr CrashCause kNoReturn = {
    {"A function ends without returning its value. Add a return, or declare the function void.",
     "함수가 값을 반환하지 않고 끝났습니다. return을 넣거나 반환형을 void로 바꾸세요."}};
constexpr CrashCause kEmpty = {{"The program takes an element from an empty container. Check for that first.",
                                "비어 있는 컨테이너에서 원소를 꺼냈습니다. 비어 있는지 먼저 확인하세요."}};
constexpr CrashCause kFreed = {
    {"The program uses memory that was already freed. A reference or iterator into a vector is no longer "
     "valid once the vector grows.",
     "이미 해제된 메모리를 사용했습니다. vector의 크기가 늘어나면 기존 참조와 반복자는 쓸 수 없습니다."}};
constexpr CrashCause kNull = {{"The program uses a value that was never set. Check that it is created first.",
                               "값이 없는(null, None) 변수를 사용했습니다. 먼저 초기화했는지 확인하세요."}};
constexpr CrashCause kInput = {
    {"The program could not read what it expected. Compare how it reads with the input format.",
     "입력을 예상한 대로 읽지 못했습니다. 입력을 읽는 부분을 입력 형식과 비교해 보세요."}};
constexpr CrashCause kFile = {
    {"The program opens a file that is not there. Read from standard input instead.",
     "없는 파일을 열려고 했습니다. 파일 대신 표준 입력에서 읽으세요."}};
constexpr CrashCause kModule = {
    {"A module is missing. Judges offer only the standard library.",
     "모듈을 찾을 수 없습니다. 채점 환경에서는 표준 라이브러리만 쓸 수 있습니다."}};
constexpr CrashCause kNoMain = {
    {"There is no main method. Declare public static void main(String[] args).",
     "main 메서드가 없습니다. public static void main(String[] args)를 선언하세요."}};
constexpr CrashCause kMemoryAccess = {
    {"The program touched memory that is not its own (segmentation fault). Check array sizes and indices.",
     "잘못된 메모리에 접근했습니다(segmentation fault). 배열 크기와 인덱스를 확인하세요."}};
constexpr CrashCause kUndefined = {
    {"The program does something whose result the language leaves undefined, so it may fail elsewhere.",
     "정의되지 않은 동작(UB)이 있습니다. 채점 환경에 따라 결과가 달라질 수 있습니다."}};
constexpr CrashCause kAborted = {
    {"The program aborted: an assertion failed, or an exception was not caught.",
     "프로그램이 강제로 중단되었습니다. assert가 실패했거나 예외를 처리하지 않았습니다."}};

struct Sign {
  std::string_view words;
  const CrashCause* cause;
};

// The first that matches wins, so the general ones come last.
constexpr Sign kSigns[] = {{"RecursionError", &kRecursion},
                           {"StackOverflowError", &kStack},
                           {"stack overflow", &kStack},
                           {"stack-overflow", &kStack},
                           {"from empty", &kEmpty},
                           {"from an empty", &kEmpty},
                           {"empty sequence", &kEmpty},
                           {"empty()' failed", &kEmpty},
                           {"called on an empty", &kEmpty},
                           {"IndexError", &kIndex},
                           {"IndexOutOfBounds", &kIndex},
                           {"out of bounds", &kIndex},
                           {"out_of_range", &kIndex},
                           {"buffer-overflow", &kIndex},
                           {"buffer-underflow", &kIndex},
                           {"size()' failed", &kIndex},
                           {"insufficient space", &kIndex},
                           {"by zero", &kDivision},
                           {"ZeroDivisionError", &kDivision},
                           {"integer overflow", &kOverflow},
                           {"without returning a value", &kNoReturn},
                           {"use-after-", &kFreed},
                           {"NullPointerException", &kNull},
                           {"null pointer", &kNull},
                           {"'NoneType'", &kNull},
                           {"EOFError", &kInput},
                           {"invalid literal for int", &kInput},
                           {"NumberFormatException", &kInput},
                           {"java.util.Scanner.", &kInput},
                           {"java.util.StringTokenizer.", &kInput},
                           {"FileNotFound", &kFile},
                           {"NoSuchFileException", &kFile},
                           {"NoSuchElementException", &kEmpty},
                           {"ModuleNotFoundError", &kModule},
                           {"Main method", &kNoMain},
                           {"length_error", &kSize},
                           {"NegativeArraySize", &kSize},
                           {"AddressSanitizer: SEGV", &kMemoryAccess},
                           {"AddressSanitizer: ABRT", &kAborted},
                           {"AddressSanitizer", &kUndefined},
                           {": runtime error: ", &kUndefined}};

}  // namespace

const CrashCause* usual_cause(std::string_view report, int signal, Syntax syntax) {
  for (const Sign& sign : kSigns) {
    if (report.find(sign.words) != std::string_view::npos) return sign.cause;
  }
  // Pure Python has no other way to crash its interpreter.
  if (signal == SIGSEGV && syntax == Syntax::python) return &kStack;
  if (signal == SIGSEGV || signal == SIGBUS) return &kMemoryAccess;
  if (signal == SIGFPE) return &kDivision;
  if (signal == SIGABRT) return &kAborted;
  if (signal == SIGILL || signal == SIGTRAP) return &kUndefined;
  return nullptr;
}

bool names_refusal_of_multiprocessing(std::string_view errors) {
  return errors.find("/multiprocessing/") != errors.npos && errors.find("\nPermissionError") != errors.npos;
}

bool names_lack_of_memory(std::string_view errors) {
  // A JVM also calls it a lack of memory when the limit on processes refuses a thread.
  const auto mentions = [&](std::string_view words) { return errors.find(words) != std::string_view::npos; };
  return (mentions("MemoryError") || mentions("std::bad_alloc")) && !mentions("native thread");
}

}  // namespace bokgi::runner
