// Options are read by getopt_long, which costs nothing at start-up.
#include <getopt.h>

#include "cli/invocation.hpp"
#include "core/names.hpp"

namespace bokgi::cli {
namespace {

// What getopt_long returns for an operand, and from where it numbers our options.
constexpr int kOperand = 1;
constexpr int kFirstOption = 256;

// Which options exist depends on the command, so it must be known first.
const Command* first_command_in(std::span<char* const> words) {
  for (const char* word : words) {
    for (const Command* command : all_commands()) {
      if (command->name == word) return command;
    }
  }
  return nullptr;
}

class OptionTable {
 public:
  explicit OptionTable(const Command* command) {
    if (command != nullptr) add(command->options);
    add(kCommonOptions);
    long_options.push_back({});
  }

  const Option* find(int code) const {
    if (code >= kFirstOption) return options_[code - kFirstOption];
    for (const Option* option : options_) {
      if (!option->short_name.empty() && option->short_name[1] == code) return option;
    }
    return nullptr;
  }

  [[noreturn]] void refuse(std::string_view word) const {
    std::vector<Name> known;
    known.reserve(options_.size());
    for (const Option* option : options_) known.push_back({std::string(option->name), option->name});
    refuse_unknown({"option", "옵션"}, word, known);
  }

  std::string short_options = "-:";  // Operands in order, and no messages of getopt's own.
  std::vector<option> long_options;

 private:
  void add(std::span<const Option> list) {
    for (const Option& added : list) {
      const bool is_flag = added.value.empty();
      // Names are string literals, so they end in a NUL.
      long_options.push_back({added.name.data() + 2, is_flag ? no_argument : required_argument, nullptr,
                              kFirstOption + static_cast<int>(options_.size())});
      options_.push_back(&added);
      if (!added.short_name.empty())
        short_options.append(added.short_name.substr(1)).append(is_flag ? "" : ":");
    }
  }

  std::vector<const Option*> options_;
};

}  // namespace

void Invocation::parse(std::span<char* const> words) {
  command_ = first_command_in(words.subspan(1));
  const OptionTable table(command_);
  std::vector<std::string> operands;
  // The first bad option is refused only at the end, when --lang has been seen.
  std::optional<std::string> unknown;
  const Option* lacks_value = nullptr;
  while (true) {
    const int word = optind;
    const int code = getopt_long(static_cast<int>(words.size()), words.data(), table.short_options.c_str(),
                                 table.long_options.data(), nullptr);
    if (code == -1) break;
    if (code == kOperand) {
      operands.emplace_back(optarg);
    } else if (code == ':') {
      lacks_value = table.find(optopt);
    } else if (const Option* option = table.find(code)) {
      add_value(option->name, optarg == nullptr ? "" : optarg);
    } else if (!unknown) {
      unknown = words[word];
    }
  }
  operands.insert(operands.end(), words.begin() + optind, words.end());

  if (has("--lang")) language_ = value("--lang") == "ko" ? Language::korean : Language::english;
  if (command_ == nullptr && !operands.empty()) find_command(operands.front());
  if (unknown) table.refuse(*unknown);
  if (lacks_value != nullptr) {
    throw Failure(
        say({"{} needs a value ({})", "{} 뒤에 값({})이 필요합니다"}, lacks_value->name, lacks_value->value));
  }
  take_operands(operands);
}

}  // namespace bokgi::cli
