// Makes clang, libc++ and wasm32 take a source as GCC, libstdc++ and x86-64 would.
#pragma once

#include <set>
#include <string>

#include "browser/host.hpp"
#include "runner/source.hpp"

namespace bokgi::browser {

struct Built {
  int id = -1;  ///< Of the worker's program; -1 if the build failed.
  std::string log;
};

Built build(const Json& call);

/// What a source has turned out to need.
struct Dialect {
  std::string standard = "gnu++17";
  bool includes_all = false;      ///< libstdc++ includes other headers in passing than libc++ does,
  std::set<std::string> renamed;  ///< and libc++ declares names that the program took for its own.
  std::set<int> zeroed_lines;     ///< Where an array of variable size is set to `{0}`, which clang refuses.
};

std::string clang_file(const runner::Source& source);

Built build_with_clang(const runner::Source& source, const Dialect& dialect, bool is_checked);

/// Builds it, and changes the dialect for as long as the errors suggest a way. Throws Failure if it then
/// fails for a reason that GCC may not share.
Built find_dialect(const runner::Source& source, Dialect& dialect);

}  // namespace bokgi::browser
