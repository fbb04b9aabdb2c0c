// The usual reasons for a crash, known by the runtime's words or by the signal.
#pragma once

#include <optional>
#include <string_view>

#include "judge/program/source.hpp"

namespace bokgi::judge {

std::optional<Text> cause_named_in(std::string_view report);

std::optional<Text> cause_of_signal(int signal, Syntax syntax);

bool names_lack_of_memory(std::string_view errors);

}  // namespace bokgi::judge
