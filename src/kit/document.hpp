// A problem's prose: the part of Markdown that docs/adding-a-problem.md describes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace bokgi {

/// A paragraph or a list item. Its Korean follows as a quotation; without one, both languages read alike.
struct Entry {
  std::string_view key;  ///< Of an item that begins "`key`: ".
  bool is_item = false;
  std::string english;
  std::string korean;

  Text text() const { return {english, korean.empty() ? english : korean}; }
};

/// A heading, "name (note, second note)", and what stands under it.
struct Section {
  std::string_view name;
  std::string_view note;
  std::string_view second_note;
  std::string_view korean_name;  ///< A quotation right under the heading.
  std::vector<Entry> entries;
  std::string_view code;  ///< Of a fenced block.
  std::vector<Section> sections;

  /// Null if there is none. With no key: the first paragraph.
  const Entry* find(std::string_view key = {}) const;
  // These throw std::out_of_range, which is a fault of the document.
  Text text(std::string_view key = {}) const;
  const Section& operator[](std::string_view heading) const;

  /// The item with this key, with its {} filled in.
  template <class... Arguments>
  Message operator()(std::string_view key, const Arguments&... arguments) const {
    return say(text(key), arguments...);
  }
};

/// The title is the first entry of the result. The text must outlive it.
Section read_document(std::string_view text);

}  // namespace bokgi
