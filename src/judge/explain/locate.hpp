#pragma once

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Finds where the counterexample first goes wrong: from the named mistakes, else from the program's
/// probes, else by cutting the input to fewer rounds.
void locate(Examiner& examiner, Fault& fault);

/// For a program whose answers are right: a run whose probes are not, if a few inputs give one.
std::optional<Fault> find_wrong_probe(Examiner& examiner, const std::optional<Trial>& given_run);

}  // namespace bokgi::judge
