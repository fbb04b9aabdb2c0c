#include "kit/document.hpp"

#include <algorithm>

namespace bokgi {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool take_prefix(std::string_view& line, std::string_view prefix) {
  const bool is_there = line.starts_with(prefix);
  if (is_there) line.remove_prefix(prefix.size());
  return is_there;
}

void add_line(std::string& prose, std::string_view line) {
  if (!prose.empty()) prose += ' ';
  prose += line;
  constexpr std::string_view kBreak = "<br>";
  for (std::size_t at = 0; (at = prose.find(kBreak)) != kNowhere;) prose.replace(at, kBreak.size(), 1, '\n');
}

Section section_of(std::string_view heading) {
  const std::size_t note = heading.find(" (");
  if (note == kNowhere) return {heading};
  const std::string_view notes = heading.substr(note + 2, heading.size() - note - 3);
  const std::size_t comma = notes.find(", ");
  return {heading.substr(0, note), notes.substr(0, comma), comma == kNowhere ? "" : notes.substr(comma + 2)};
}

Entry entry_of(std::string_view& line) {
  Entry entry{.is_item = take_prefix(line, "- ")};
  const std::size_t end = line.find('`', 1);
  if (entry.is_item && line.starts_with('`') && end != kNowhere && line.substr(end).starts_with("`: ")) {
    entry.key = line.substr(1, end - 1);
    line.remove_prefix(end + 3);
  }
  return entry;
}

}  // namespace

const Entry* Section::find(std::string_view key) const {
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) {
    return entry.key == key && entry.is_item != key.empty();
  });
  return found == entries.end() ? nullptr : &*found;
}

Text Section::text(std::string_view key) const {
  if (const Entry* entry = find(key)) return entry->text();
  throw std::out_of_range(formatted("problem.md has no entry `{}` under \"{}\"", key, name));
}

const Section& Section::operator[](std::string_view heading) const {
  for (const Section& section : sections) {
    if (section.name == heading) return section;
  }
  throw std::out_of_range(formatted("problem.md has no heading \"{}\" under \"{}\"", heading, name));
}

Section read_document(std::string_view text) {
  Section root;
  Section* section = &root;
  bool is_open = false;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(' ')));
    if (line.starts_with("```")) {
      section->code = text.substr(0, text.find("```"));
      text.remove_prefix(std::min(text.size(), section->code.size() + 3));
    } else if (take_prefix(line, "### ")) {
      section = &root.sections.at(root.sections.size() - 1).sections.emplace_back(section_of(line));
    } else if (take_prefix(line, "## ")) {
      section = &root.sections.emplace_back(section_of(line));
    } else if (is_open && take_prefix(line, "> ")) {
      add_line(section->entries.back().korean, line);
      continue;
    } else if (take_prefix(line, "> ")) {
      section->korean_name = line;
    } else if (!line.empty()) {
      if (root.entries.empty()) take_prefix(line, "# ");
      if (!is_open || line.starts_with("- ")) section->entries.push_back(entry_of(line));
      add_line(section->entries.back().english, line);
      is_open = true;
      continue;
    }
    is_open = false;
  }
  return root;
}

}  // namespace bokgi
