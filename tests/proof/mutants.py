"""Does `check` catch, shrink and refrain from misnaming faults that nobody catalogued?"""

import itertools
from dataclasses import dataclass
from random import Random
from typing import Iterator, Optional

from behaviour import Difference, load
from edits import apply_edits, read_edits
from mutation import Mutant, mutants_of
from search import Search, fits_on_paper
from tool import Problem, Verdict

SLIP = "guarded slip"


@dataclass
class Trial:
    problem: str
    mutant: Mutant
    verdict: Verdict
    missed_failure: Optional[Difference] = None  # The mutant was accepted, yet fails on this.
    paper_failure: Optional[Difference] = None  # The input shown was too long, yet this one fails too.
    refutation: Optional[Difference] = None  # The named mistakes do not behave like the mutant on this.

    @property
    def is_caught(self) -> bool:
        return self.verdict.verdict != "accepted"

    @property
    def is_on_paper(self) -> bool:
        return self.verdict.failing_input is not None and fits_on_paper(self.verdict.failing_input)


def mechanical_mutants(problem: Problem) -> list[Mutant]:
    return mutants_of(problem.solution(problem.fastest))


def guarded_slips(problem: Problem) -> list[Mutant]:
    return [Mutant(SLIP, f"`{name}`", apply_edits(problem.solution(".cpp"), [edit]))
            for name, edit in read_edits(problem.data / "tests" / "slips.edits").items()]


def _try(search: Search, mutant: Mutant) -> Optional[Trial]:
    problem = search.problem
    source = problem.tool.write(mutant.source, problem.fastest)
    trial = Trial(problem.slug, mutant, problem.check(source))
    verdict = trial.verdict
    if verdict.verdict == "compile_error":
        return None
    if not trial.is_caught:
        trial.missed_failure = search.failure(load(source), search.wide)
        return trial
    if verdict.failing_input is None or not problem.is_legal(verdict.failing_input):
        raise RuntimeError(f"{problem.slug}, {mutant.description}: no legal failing input in {verdict.report}")
    if not trial.is_on_paper:
        trial.paper_failure = search.failure(load(source), search.paper)
    if verdict.mistakes:
        trial.refutation = search.difference(load(source), verdict.mistakes)
    return trial


def try_mutants(search: Search, mutants: list[Mutant], count: int, seed: int) -> Iterator[Trial]:
    """A seeded sample of the mutants that compile."""
    order = Random(f"mutants {search.problem.slug} {seed}").sample(mutants, len(mutants))
    return itertools.islice(filter(None, (_try(search, mutant) for mutant in order)), count)
