"""Fails unless the model solution is accepted, and each catalogued mistake, made by an edit to it,
is caught by the fixed suite and named exactly."""

import argparse
import itertools
import sys
import tempfile
from pathlib import Path
from typing import Iterator

from edits import Conflict
from tool import Problem, Tool, name_of


def catalogue_faults(problem: Problem) -> Iterator[str]:
    for mistake in sorted(problem.catalogue.keys() - problem.edits.keys()):
        yield f"{mistake} has no edit in {problem.data / 'model.edits'}"
    for name in sorted(problem.edits.keys() - problem.catalogue.keys()):
        yield f"the edit {name} is not in the catalogue"
    for pair in itertools.combinations(sorted(problem.edits.keys() & problem.catalogue.keys()), 2):
        if problem.exclude_each_other(pair):
            continue
        try:
            compile(problem.solution_with(pair), "edited", "exec")
        except (Conflict, SyntaxError) as error:
            yield f"the edits {pair[0]} and {pair[1]} do not compose: {error}"


def naming_faults(problem: Problem, mistakes: list[str]) -> Iterator[str]:
    # One that has a C++ twin is compared with that, on many more inputs, by the contract tests.
    if problem.fastest == ".py" and (model := problem.check(problem.solutions[".py"], "--random", "300")).verdict != "accepted":
        yield f"the model solution got {model.verdict}: {model.report}"
    for mistake in mistakes:
        verdict = problem.check(problem.tool.write(problem.solution_with([mistake]), ".py"), "--random", "0")
        twins = [{name_of(each) for each in rival} for rival in verdict.report["indistinguishable"]]
        if {mistake} not in [verdict.mistakes, *twins]:
            yield f"{mistake} got {verdict.verdict}, named {sorted(verdict.mistakes)}: {verdict.report}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bokgi", type=Path)
    parser.add_argument("problem")
    parser.add_argument("mistakes", nargs="*", help="default: all")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="bokgi-proof-") as scratch:
        problem = Problem(Tool(options.bokgi.resolve(), Path(scratch)), options.problem)
        mistakes = options.mistakes or [mistake for mistake in problem.catalogue if mistake in problem.edits]
        faults = [*catalogue_faults(problem), *naming_faults(problem, mistakes)]
    for fault in faults:
        print(f"{problem.slug}: {fault}")
    print(f"{problem.slug}: {len(mistakes)} mistakes tried, {len(faults)} faults")
    return 1 if faults or not mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
