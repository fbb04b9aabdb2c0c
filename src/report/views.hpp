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

/// The same for a source that could not be judged. Its problem may be unknown.
std::string json_error(const Problem* problem, std::string_view source, const Message& error,
                       Language language);

/// For the player: the story, and the counterexample opened where it goes wrong.
std::string page_report_data(Telling telling, Language language);

}  // namespace bokgi::report
