// The findings of many sources, as one table or one page.
#pragma once

#include <string>
#include <vector>

#include "render/style.hpp"
#include "report/story.hpp"

namespace bokgi::report {

struct Row {
  enum class State { accepted, failed, unjudged };
  std::string source;
  const Problem* problem = nullptr;
  State state = State::unjudged;
  Text verdict{"Not judged", "채점 못 함"};
  Message note;
  std::string replay;  ///< For the page: see page_report_data().
};

Row row_of(const Telling& telling);

std::string group_table(const std::vector<Row>& rows, Language language, const render::Screen& screen);
std::string group_page(const std::vector<Row>& rows, Language language);

/// For each row, the part of its path that tells it from other solutions to the same problem: in a group's
/// folder, its author. Empty where there is none.
std::vector<std::string> authors_of(const std::vector<Row>& rows);

}  // namespace bokgi::report
