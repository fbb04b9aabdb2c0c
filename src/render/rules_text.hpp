#pragma once

#include <string>

#include "core/problem.hpp"
#include "render/style.hpp"
#include "render/table.hpp"

namespace bokgi::render {

struct RulePiece {
  enum class Kind { title, heading, step, paragraph, bullet, command, table, picture, gap };
  Kind kind = Kind::paragraph;
  std::string text;
  Table rows = {};
};

enum class Edition {
  practice,
  exam,      ///< With a case count.
  statement  ///< For another judge: nothing about bokgi, and no example.
};

/// Enough to solve the problem from. Pictures and the example are simulated, and drawn for the screen.
std::vector<RulePiece> rule_pieces(const Problem& problem, const Screen& screen, Language language,
                                   Edition edition = Edition::practice);

std::string rules_text(const Problem& problem, const Screen& screen, Language language,
                       Edition edition = Edition::practice);

}  // namespace bokgi::render
