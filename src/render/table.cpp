#include "render/table.hpp"

#include <algorithm>

#include "render/style.hpp"
#include "render/wrap.hpp"

namespace bokgi::render {

std::string aligned(const Table& rows, std::size_t columns, std::size_t indent) {
  constexpr std::size_t kGap = 2;
  constexpr std::size_t kNarrowestLastColumn = 28;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], visible_width(row[at]));
  }
  Lines lines;
  for (const auto& row : rows) {
    std::string lead(indent, ' ');
    for (std::size_t at = 0; at + 1 < row.size(); ++at) lead += padded(row[at], widths[at] + kGap);
    if (visible_width(lead) + std::min(kNarrowestLastColumn, widths.back()) > columns) {
      lines.push_back(lead);
      lead.assign(indent + 2 * kGap, ' ');
    }
    append(lines, wrap(row.back(), columns, lead));
  }
  return joined(lines);
}

}  // namespace bokgi::render
