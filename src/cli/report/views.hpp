// The three forms of a finding.
#pragma once

#include <string>

#include "cli/report/story.hpp"
#include "render/style.hpp"

namespace bokgi::cli {

std::string terminal_report(const Telling& telling, Language language, const render::Screen& screen);

/// One line.
std::string json_report(const Telling& telling, Language language);

/// The player, opened where the counterexample goes wrong, under the story.
std::string page_report(const Telling& telling, Language language);

}  // namespace bokgi::cli
