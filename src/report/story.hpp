// A finding in words, most useful thing first. The terminal and the page both set out the same story.
#pragma once

#include <string>
#include <vector>

#include "judge/finding.hpp"

namespace bokgi::report {

/// How much to give away, for those who want to find the fault themselves.
enum class Reveal { input, step, lines, all };

/// In the order of judge::Phase.
inline constexpr Text kPhaseNames[] = {
    {"compiling", "컴파일하는 중"},
    {"searching", "반례를 찾는 중"},
    {"quick inputs passed; searching on", "기본 입력 통과, 더 찾아보는 중"},
    {"shrinking", "입력을 줄이는 중"},
    {"diagnosing", "실수를 진단하는 중"},
    {"checking memory use", "메모리 오류를 검사하는 중"},
    {"watching variables", "변수를 추적하는 중"},
    {"trying small edits", "조금씩 고쳐 보는 중"}};

struct Passage {
  enum class Kind {
    prose,
    remark,   ///< Prose that begins with a file and a line. Editors match it, so it is never wrapped.
    point,    ///< Prose after a short label.
    listing,  ///< Lines that must stay as they are, under a label.
    command,  ///< One line to paste, after a label.
    picture   ///< Where the two boards go.
  };
  Kind kind = Kind::prose;
  Message text;
  Message label = {};
  bool opens_section = false;
  bool is_hint = false;  ///< A short screen can do without it.
};

struct Story {
  Message headline;
  std::vector<Passage> passages;
};

/// How to get at the counterexample again. Each is empty where there is no such thing.
struct Leads {
  std::string input_file;  ///< The counterexample as the program got it.
  std::string shown_file;  ///< The same path as the user would type it.
  std::string replay;      ///< A command that replays it, to which options can be added.
  std::string rerun;       ///< A command that checks it alone.
};

struct Telling {
  const Problem& problem;
  const judge::Finding& finding;
  std::string source;
  Reveal reveal = Reveal::all;
  Leads leads = {};
  bool is_timed = true;  ///< In a browser, time and memory are not a judge's.

  /// A crash's cause and line are lines at fault, and would give a named mistake away.
  bool hides_remark() const { return reveal < (finding.named() != 0 ? Reveal::all : Reveal::lines); }
};

Story tell_story(const Telling& telling);

/// The edit alone, for a report that went out before it was found.
Story tell_mend_alone(const Telling& telling);

/// Every line that the report points at.
std::vector<int> pointed_lines(const Telling& telling);

/// The verdict, with any reservation about it.
Text verdict_words(const judge::Finding& finding);

/// Never 0.00 with two decimals.
double shown_seconds(const judge::Usage& usage);

}  // namespace bokgi::report
