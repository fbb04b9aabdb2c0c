// What the user has solved and tried, and the faults found on the way. docs/commands.md gives the file's
// format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/story.hpp"

namespace bokgi::cli {

struct Record {
  struct Fault {
    int times = 0;  ///< It counts again only once it has been seen to be gone.
    bool remains = false;
  };
  bool is_solved = false;
  std::map<std::string, Fault> faults;  ///< By a mistake's id, or by "!" and the id of a Kind.
};

struct History {
  std::map<std::string, Record, std::less<>> records;  ///< By slug.
  std::vector<std::string> other_lines;                ///< Not understood, and so kept as they are.
};

// Both throw Failure, and leave a file that they do not know as it is.
History read_history();
void add_to_history(const report::Telling& telling);

}  // namespace bokgi::cli
