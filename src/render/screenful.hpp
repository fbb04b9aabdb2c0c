// Fits a report on one screen by leaving out what matters least.
#pragma once

#include <vector>

#include "render/style.hpp"
#include "render/wrap.hpp"

namespace bokgi::render {

struct Piece {
  /// In the order that they give way.
  enum class Role { caption, gap, hint, picture, essential };
  Lines lines;
  Role role = Role::essential;
  std::size_t least_rows = 0;
};

/// The fullest choice of pieces that fits. Hints and pictures give way only on a terminal, only if the rest
/// then fits, and with `cut_note` at the end.
Lines screenful(const std::vector<Piece>& pieces, const Screen& screen, const Lines& cut_note);

}  // namespace bokgi::render
