#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "core/problem.hpp"

namespace bokgi::cli {

/// A parsed command line. Operands and options go by their names in the command's description.
class Invocation {
 public:
  Invocation();

  /// `words` is all of argv. Throws Failure, by when language() is as well known as it can be.
  void parse(std::span<char* const> words);

  /// Null when the line names none.
  const Command* command() const { return command_; }
  Language language() const { return language_; }

  bool has(std::string_view name) const { return !values(name).empty(); }
  std::span<const std::string> values(std::string_view name) const;
  /// The last value given.
  std::string value(std::string_view name, std::string_view otherwise = {}) const;
  /// Throws Failure unless the value is a whole number in the range.
  std::optional<std::int64_t> number(std::string_view name, Range range) const;

  // What several commands take.
  const Problem& problem() const;
  std::uint64_t seed() const;
  std::optional<std::size_t> shape(const Problem& of) const;

 private:
  void add_value(std::string_view name, std::string value);
  void take_operands(const std::vector<std::string>& operands);
  void check_choices(std::span<const Option> options) const;

  const Command* command_ = nullptr;
  Language language_;
  std::vector<std::pair<std::string_view, std::vector<std::string>>> given_;
};

/// Throws a Failure that suggests the nearest command.
const Command& find_command(std::string_view name);

}  // namespace bokgi::cli
