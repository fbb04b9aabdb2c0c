"""Does `check` name exactly the two or three mistakes that a real program makes?"""

import itertools
from dataclasses import dataclass
from random import Random
from typing import Iterator

from search import Search
from tool import Verdict


@dataclass(frozen=True)
class Combination:
    problem: str
    mistakes: tuple[str, ...]
    source: str
    verdict: Verdict

    @property
    def is_exact(self) -> bool:
        return self.verdict.mistakes == set(self.mistakes)


def _one_is_hidden(search: Search, mistakes: tuple[str, ...]) -> bool:
    whole = search.edited(mistakes)
    parts = (part for size in range(len(mistakes))[::-1] for part in itertools.combinations(mistakes, size))
    return any(search.difference(whole, part) is None for part in parts)


def try_combinations(search: Search, size: int, count: int, seed: int) -> Iterator[Combination]:
    """A seeded sample of the sets of `size` mistakes in which none hides or excludes another."""
    problem = search.problem
    sets = list(itertools.combinations(sorted(problem.catalogue), size))
    Random(f"combinations {problem.slug} {seed}").shuffle(sets)
    usable = (each for each in sets if not problem.exclude_each_other(each) and not _one_is_hidden(search, each))
    for mistakes in itertools.islice(usable, count):
        source = problem.solution_with(mistakes)
        yield Combination(problem.slug, mistakes, source, problem.check(problem.tool.write(source, ".py")))
