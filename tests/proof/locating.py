"""Does `check` point at, and mend, a slip planted in a model solution? And name a known mistake beside one?"""

import itertools
import statistics
from dataclasses import dataclass
from random import Random
from typing import Iterator, Optional

from mutation import Mutant, mutants_of
from tool import Problem, Verdict

ONE_TOKEN = ("operator", "constant")
OPTIONS = ("--random", "500")


@dataclass(frozen=True)
class Planted:
    problem: str
    ending: str
    mutant: Mutant
    verdict: Verdict
    bad_edit: bool = False  # The edit offered fails a check with another seed.

    @property
    def lines(self) -> list[int]:
        location = self.verdict.report["location"]
        return list(location["lines"]) if location else []

    @property
    def is_found(self) -> bool:
        return bool(self.verdict.mistakes or self.verdict.report["edits"]) or self.mutant.line in self.lines

    @property
    def is_sure(self) -> bool:
        return bool(self.lines and self.verdict.report["location"]["sure"] and not self.verdict.mistakes)

    @property
    def is_mended_at_its_line(self) -> bool:
        return [edit["line"] for edit in self.verdict.report["edits"]] == [self.mutant.line]


def _try(problem: Problem, ending: str, mutant: Mutant) -> Optional[Planted]:
    verdict = problem.check(problem.tool.write(mutant.source, ending), *OPTIONS)
    if verdict.verdict in ("accepted", "compile_error"):
        return None
    lines = mutant.source.split("\n")
    for edit in verdict.report["edits"]:
        lines[edit["line"] - 1] = edit["after"]
    edited = problem.tool.write("\n".join(lines), ending)
    is_bad = bool(verdict.report["edits"]) and problem.check(edited, *OPTIONS, "--seed", "2").verdict != "accepted"
    return Planted(problem.slug, ending, mutant, verdict, is_bad)


def plant_slips(problem: Problem, count: int, seed: int) -> Iterator[Planted]:
    """A seeded sample, in each language that the problem has a model solution in, of the slips that make it fail."""
    for _, path in sorted(problem.solutions.items()):
        mutants = [mutant for mutant in mutants_of(problem.solution(path.suffix)) if mutant.kind in ONE_TOKEN]
        order = Random(f"planted {problem.slug}{path.suffix} {seed}").sample(mutants, len(mutants))
        yield from itertools.islice(filter(None, (_try(problem, path.suffix, mutant) for mutant in order)), count)


def name_beside_slips(problem: Problem, count: int, seed: int) -> Iterator[tuple[bool, bool]]:
    """For a known mistake with a slip on another line: whether it is named, and whether a false one is."""
    random = Random(f"beside {problem.slug} {seed}")
    right = problem.solution(".py").splitlines()
    for mistake in random.sample(sorted(problem.edits), count):
        source = problem.solution_with([mistake])
        mutants = [mutant for mutant in mutants_of(source)
                   if mutant.kind in ONE_TOKEN and source.splitlines()[mutant.line - 1] in right]
        for mutant in random.sample(mutants, len(mutants)):
            # A slip that is harmless, or is itself a known mistake, makes no such program.
            alone = problem.solution(".py").replace(source.splitlines()[mutant.line - 1],
                                                    mutant.source.splitlines()[mutant.line - 1])
            by_itself = problem.check(problem.tool.write(alone, ".py"), "--random", "0")
            if by_itself.verdict != "wrong_answer" or by_itself.mistakes or by_itself.report["partial_mistakes"]:
                continue
            verdict = problem.check(problem.tool.write(mutant.source, ".py"), *OPTIONS)
            names = verdict.mistakes | {entry["id"] for entry in verdict.report["partial_mistakes"]}
            yield mistake in names, bool(names - {mistake})
            break


def median_lines(planted: list[Planted]) -> str:
    counts = [len(each.lines) for each in planted if each.lines and not each.verdict.mistakes]
    return f"{statistics.median(counts):g}" if counts else "none"
