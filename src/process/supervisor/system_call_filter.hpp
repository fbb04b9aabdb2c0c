#pragma once

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {

struct FilterPlan {
  /// Allows only calls that cannot reach the network, another process or a file's attributes, hold memory
  /// that is not measured, or leave something behind.
  bool confines = true;
  bool watches_files = false;  ///< The broker hears of every file that is opened.
  bool signals_are_scoped = false;
};

/// Filters this process and all it starts, and returns the descriptor on which their calls reach the broker.
/// That is closed where an outer sandbox has taken the one listener that a process can have; the calls
/// then get fixed, safe answers.
Descriptor install_system_call_filter(const FilterPlan& plan);

}  // namespace bokgi::process::supervisor
