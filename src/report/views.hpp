// The three forms of a finding.
#pragma once

#include <string>

#include "render/style.hpp"
#include "report/story.hpp"

namespace bokgi::report {

std::string terminal_report(const Telling& telling, const Story& story, Language language,
                            const render::Screen& screen);

/// One line.
std::string json_report(const Telling& telling, Language language);

/// The player, opened where the counterexample goes wrong, under the story.
std::string page_report(const Telling& telling, Language language);

}  // namespace bokgi::report
