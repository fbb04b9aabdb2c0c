// What the parts of a story are written with.
#pragma once

#include <string>
#include <string_view>

#include "report/story.hpp"

namespace bokgi::report {

class Narrator {
 public:
  explicit Narrator(const Telling& told) : telling(told), problem(told.problem), finding(told.finding) {}

  void section() { opens_section_ = true; }
  void add(Passage::Kind kind, Message text, Message label = {}) {
    story.passages.push_back({kind, std::move(text), std::move(label), std::exchange(opens_section_, false)});
  }
  template <class... Arguments>
  void prose(Text pattern, const Arguments&... arguments) {
    add(Passage::Kind::prose, say(pattern, arguments...));
  }
  void point(Text label, Message text) { add(Passage::Kind::point, std::move(text), label); }
  void hint(Text label, Message text) {
    point(label, std::move(text));
    story.passages.back().is_hint = true;
  }
  void listing(Message label, const std::string& lines) {
    add(Passage::Kind::listing, {lines, lines}, std::move(label));
  }
  void command(Text label, const std::string& line) { add(Passage::Kind::command, {line, line}, label); }

  Message step(std::string_view name) const { return problem.info().step_name(name, "`"); }

  const Telling& telling;
  const Problem& problem;
  const judge::Finding& finding;
  Story story;

 private:
  bool opens_section_ = false;
};

// Each is defined in the file of its name, and says nothing where it has nothing to say.
void tell_diagnosis(Narrator& narrator, const judge::Fault& fault);
void tell_watching(Narrator& narrator, const judge::Fault& fault);
void tell_mend(Narrator& narrator, const judge::Mend& mend);
void tell_symptom(Narrator& narrator, const judge::Fault& fault);
void tell_blemishes(Narrator& narrator, const judge::Fault& fault);
void tell_location(Narrator& narrator, const judge::Fault& fault);
void tell_probe_advice(Narrator& narrator, const judge::Fault& fault);

void tell_remark(Narrator& narrator, const judge::Remark& remark);

/// Such as "3, 7-9".
std::string line_ranges(const std::vector<int>& lines);

/// The program's answer on one line, or how it ended instead.
Message actual_words(const judge::Finding& finding, const judge::Trial& trial);

/// A program's output made printable and cut to its first and last lines.
std::string abridged(std::string_view output, std::size_t most_lines);

}  // namespace bokgi::report
