// What any shell should offer at each place of a command line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bokgi::cli {

struct Word {
  std::string text;
  std::string_view about = {};
};

struct Offer {
  enum class Kind { words, files, directories, words_and_files };
  /// A glob over "COMMAND:PLACE:PROBLEM". PLACE is an operand's number from 1 (the command itself is 0),
  /// an option that awaits its value, or "-" for the name of an option.
  std::string pattern;
  Kind kind = Kind::words;
  std::vector<Word> words = {};
};

/// The first offer that matches applies.
std::vector<Offer> all_offers();

/// "COMMAND:OPTION" globs for every spelling of the options that take a value.
std::vector<std::string> options_with_values();

}  // namespace bokgi::cli
