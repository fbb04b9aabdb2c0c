#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace bokgi::render {

using Table = std::vector<std::vector<std::string>>;

/// Aligned columns, of which the last wraps. Where that would leave it too narrow, it starts below the
/// others.
std::string aligned(const Table& rows, std::size_t columns, std::size_t indent = 0);

}  // namespace bokgi::render
