// A scene as lines of terminal text.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/scene.hpp"
#include "render/style.hpp"
#include "render/wrap.hpp"

namespace bokgi::render {

/// A rectangle of the board.
struct Window {
  Spot first;
  int rows = 0;
  int columns = 0;
};

/// A compact picture that marks how a scene differs from another, in place of what its step did.
struct Contrast {
  Window window;
  Style style = Style::bad;
  std::function<bool(Spot)> differs;
  std::function<bool(Spot)> shows_arrows;
};

Window drawn_part(const Scene& scene);

/// Columns that do not fit the screen continue in further bands below.
Lines picture(const Scene& scene, const Screen& screen, const std::optional<Contrast>& contrast = {});

/// Two pictures, each under one line of title, as beside() sets them; stacks stand on the same floor.
Lines pair_up(Lines left, Lines right, const Board& board, std::size_t columns);

/// What each mark in the scene's picture means.
std::vector<Message> step_marks(const Scene& scene);
std::vector<Message> symbols(const Scene& scene);

/// The marks in one faint paragraph; no lines when there are none.
Lines key(const std::vector<Message>& marks, const Screen& screen, Language language);

}  // namespace bokgi::render
