// Two pictures of the same step, with the cells that differ marked.
#pragma once

#include <string>
#include <vector>

#include "core/scene.hpp"
#include "render/style.hpp"
#include "render/wrap.hpp"

namespace bokgi::render {

inline constexpr Text kDiffersMark = {"< > differs", "< > 서로 다른 칸"};

/// The places whose value, arrows or markers differ, or that only one scene fills; row by row.
std::vector<Spot> differing_spots(const Scene& right, const Scene& wrong);

struct ComparisonOptions {
  Screen screen;
  Language language = Language::english;
  std::string right_title;
  std::string wrong_title;
  bool whole = false;  ///< Otherwise a large board is cropped around its first difference.
  bool with_key = true;
};

/// Side by side, or one above the other on a narrow screen. A cropped board takes at most 10 rows.
Lines compare(const Scene& right, const Scene& wrong, const ComparisonOptions& options);

/// The same against bare state numbers, laid out like the scene's. Missing ones are drawn as "?".
Lines compare(const Scene& right, const Numbers& wrong, const ComparisonOptions& options);

}  // namespace bokgi::render
