#include "cli/command.hpp"

namespace bokgi::cli {

// Each is defined in the file of its name.
extern const Command kList;
extern const Command kSolve;
extern const Command kValidate;
extern const Command kRules;
extern const Command kTrace;
extern const Command kGen;
extern const Command kCheck;
extern const Command kMistakes;
extern const Command kExport;
extern const Command kHelp;

std::span<const Command* const> all_commands() {
  static constexpr const Command* kCommands[] = {&kList,  &kRules,    &kCheck, &kTrace,  &kMistakes,
                                                 &kSolve, &kValidate, &kGen,   &kExport, &kHelp};
  return kCommands;
}

}  // namespace bokgi::cli
