#include "render/wrap.hpp"

#include <algorithm>
#include <utility>

#include "render/style.hpp"

namespace bokgi::render {

Lines wrap(std::string_view text, std::size_t columns, std::string_view lead) {
  const std::size_t indent = visible_width(lead);
  Lines lines = {std::string(lead)};
  std::size_t used = indent;
  const auto start_line = [&] {
    lines.emplace_back(indent, ' ');
    used = indent;
  };
  std::size_t gap = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    if (word.empty()) {
      gap = text.front() == ' ' ? gap + 1 : 0;
      if (text.front() == '\n') start_line();
      text.remove_prefix(1);
      continue;
    }
    const std::size_t width = visible_width(word);
    if (used > indent && used + gap + width > columns) {
      start_line();
      gap = 0;
    }
    lines.back().append(gap, ' ').append(word);
    used += std::exchange(gap, 0) + width;
    text.remove_prefix(word.size());
  }
  return lines;
}

Lines split_lines(std::string_view text) {
  Lines lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
    lines.emplace_back(text.substr(start, text.find('\n', start) - start));
  }
  return lines;
}

std::size_t widest(const Lines& lines) {
  std::size_t width = 0;
  for (const std::string& line : lines) width = std::max(width, visible_width(line));
  return width;
}

Lines beside(const Lines& left, const Lines& right, std::size_t columns) {
  constexpr std::size_t kGutter = 5;
  const std::size_t offset = widest(left) + kGutter;
  Lines lines = left;
  if (offset + widest(right) > columns) {
    append(lines, right);
    return lines;
  }
  lines.resize(std::max(left.size(), right.size()));
  for (std::size_t at = 0; at < right.size(); ++at) lines[at] = padded(lines[at], offset) + right[at];
  return lines;
}

void append(Lines& lines, const Lines& more, std::string_view indent) {
  for (const std::string& line : more) lines.push_back(std::string(indent) + line);
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  return text;
}

}  // namespace bokgi::render
