// The animated player, as one self-contained HTML file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/trace.hpp"

namespace bokgi::render {

/// A piece of the panel above the player. Any bytes may go in: they are shown as text.
struct Block {
  enum class Kind {
    heading,
    paragraph,     ///< `Backquoted` words are set as code.
    plain,         ///< A paragraph whose backquotes may be a user's.
    preformatted,  ///< Neighbouring ones share a row when there is room.
    source         ///< With line numbers, scrolled to the first that is marked.
  };
  Kind kind = Kind::paragraph;
  Message text;
  Message label = {};  ///< Above a preformatted block.
  std::vector<int> marked_lines = {};
};

struct Report {
  std::vector<Block> panel;
  /// The frame to open at, from 0, when the trace has no mistakes; else it opens at the first difference.
  std::size_t opening_frame = 0;
  Message input_name = {};  ///< Such as "the failing input".
};

inline bool names_a_page(std::string_view path) {
  return path.ends_with(".html") || path.ends_with(".htm");
}

/// The JSON that the player shows. It holds both languages and opens in the trace's. Throws Failure past the
/// limits in footage.hpp.
std::string page_data(const Trace& trace, const Report& report = {});

/// The same for as many rounds as fit, with a word of it in the panel.
std::string page_data_that_fits(Trace trace, const Report& report);

/// By default, the player.
std::string page_with(std::string_view data, std::string_view empty_page = {});

inline std::string page(const Trace& trace, const Report& report = {}) {
  return page_with(page_data(trace, report));
}

}  // namespace bokgi::render
