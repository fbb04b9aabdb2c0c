// A finding in words, most useful thing first. The terminal and the page both set out the same story.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/finding.hpp"

namespace bokgi::cli {

/// How much to give away, for those who want to find the fault themselves.
enum class Reveal { input, step, all };

struct Passage {
  enum class Kind {
    prose,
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

struct Telling {
  const Problem& problem;
  const judge::Finding& finding;
  Reveal reveal = Reveal::all;
  std::string check_again;  ///< The command line that checks this source, less --input.
  bool exam = false;
  std::filesystem::path input_file = {};  ///< The counterexample as the program got it; empty if not saved.
  std::filesystem::path case_file = {};   ///< The same without a case count, when it is one case.

  /// Then a crash's cause and line are hidden too, since they would give the mistake away.
  bool hides_mistakes() const { return reveal != Reveal::all && finding.named() != 0; }
};

Story tell_story(const Telling& telling);

Text verdict_words(judge::Verdict verdict);

/// Never 0.00 with two decimals.
double shown_seconds(const judge::Usage& usage);

}  // namespace bokgi::cli
