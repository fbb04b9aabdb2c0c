"""Fails unless the model solution is accepted, and each catalogued mistake, made by an edit to it,
is caught by the fixed suite and named exactly. With --quick, only one mistake goes through `check`; the model and
the other edits must answer as the catalogue says."""

import argparse
import itertools
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import Iterator

from edits import Conflict
from survivors import words_printed
from tool import Problem, Tool, name_of

QUICK_INPUTS = 12
LONGEST_QUICK_INPUT = 2_000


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


def answering_faults(problem: Problem) -> Iterator[str]:
    model = compile(problem.solution(".py"), "model", "exec")
    for name, mistake in problem.catalogue.items():
        text, actual = mistake["example"]["input"], mistake["example"]["actual"]
        if actual not in ("hang", "crash") and len(text) <= LONGEST_QUICK_INPUT:
            printed = words_printed(compile(problem.solution_with([name]), name, "exec"), text)
            if printed != actual.split():
                yield f"{name} prints {printed} on its example, and the catalogue says {actual!r}"
    random = Random(1)
    for shape in "tiny", "tiny", "tiny", None:
        for _ in range(QUICK_INPUTS):
            chosen = ["--shape", shape] if shape else []
            text = problem.tool.run("gen", problem.slug, "--seed", str(random.getrandbits(31)), *chosen).stdout
            if len(text) <= LONGEST_QUICK_INPUT:
                if words_printed(model, text) != problem.tool.run("solve", problem.slug, text=text).stdout.split():
                    yield f"the model solution and solve differ on {text!r}"


def model_faults(problem: Problem) -> Iterator[str]:
    # One that has a C++ twin is compared with that, on many more inputs, by the contract tests.
    if problem.fastest == ".py" and (model := problem.check(problem.solutions[".py"], "--random", "300")).verdict != "accepted":
        yield f"the model solution got {model.verdict}: {model.report}"


def naming_faults(problem: Problem, mistakes: list[str]) -> Iterator[str]:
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
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="bokgi-proof-") as scratch:
        problem = Problem(Tool(options.bokgi.resolve(), Path(scratch)), options.problem)
        mistakes = options.mistakes or [mistake for mistake in problem.catalogue if mistake in problem.edits]
        if options.quick:
            ending = (name for name in mistakes[::-1] if problem.catalogue[name]["example"]["actual"] != "hang")
            mistakes = [min(ending, key=lambda name: len(problem.catalogue[name]["example"]["input"]))]
        answering = answering_faults(problem) if options.quick else model_faults(problem)
        faults = [*catalogue_faults(problem), *answering, *naming_faults(problem, mistakes)]
    for fault in faults:
        print(f"{problem.slug}: {fault}")
    print(f"{problem.slug}: {len(mistakes)} mistakes tried, {len(faults)} faults")
    return 1 if faults or not mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
