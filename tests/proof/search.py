"""Fresh inputs for one problem, and the questions that the measurements ask of real programs on them."""

import runpy
from functools import cached_property
from random import Random
from typing import Iterable, Optional

from behaviour import Corpus, Difference, Program, find_difference, load
from tool import Problem

PAPER_NUMBERS = 20
WIDE_INPUTS = 60_000
NAMING_INPUTS = 1_500
GENERATED_INPUTS = 600
LONGEST_INPUT = 50_000


def fits_on_paper(text: str) -> bool:
    return len(text.split()) <= PAPER_NUMBERS


class Search:
    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem = problem
        self.random = Random(f"inputs {problem.slug} {seed}")

    def _corpus(self, name: str, inputs: list[str]) -> Corpus:
        return Corpus(self.problem.tool.scratch / f"{self.problem.slug}-{name}.inputs", inputs)

    def _fresh(self, count: int) -> list[str]:
        """From the problem's tests/inputs.py, but for one in twenty. Without that file, `bokgi gen` makes fewer."""
        own = self.problem.data / "tests" / "inputs.py"
        if not own.exists():
            made = (self.problem.generate(self.random) for _ in range(min(count, GENERATED_INPUTS)))
            return [text for text in made if len(text) <= LONGEST_INPUT]
        generate = runpy.run_path(str(own))["generate"]
        return [self.problem.generate(self.random) if at % 20 == 19 else generate(self.random) for at in range(count)]

    @cached_property
    def wide(self) -> Corpus:
        return self._corpus("wide", self._fresh(WIDE_INPUTS))

    @cached_property
    def paper(self) -> Corpus:
        return self._corpus("paper", [text for text in self.wide.inputs if fits_on_paper(text)])

    @cached_property
    def naming(self) -> Corpus:
        return self._corpus("naming", self._fresh(NAMING_INPUTS))

    @cached_property
    def model(self) -> Program:
        return load(self.problem.tool.write(self.problem.solution(self.problem.fastest), self.problem.fastest))

    def edited(self, mistakes: Iterable[str]) -> Program:
        return load(self.problem.tool.write(self.problem.solution_with(mistakes), ".py"))

    def failure(self, program: Program, corpus: Corpus) -> Optional[Difference]:
        """A legal input on which the program differs from the model solution."""
        return find_difference(program, self.model, corpus, lambda found: self.problem.is_legal(found.text))

    def difference(self, program: Program, mistakes: Iterable[str]) -> Optional[Difference]:
        """A legal input on which the program differs from the Python solution with these mistakes."""

        def counts(found: Difference) -> bool:
            # Past 32 bits, the language's integers decide the outcome, not the mistake.
            overflows = found.second.isdigit() and int(found.second) >= 2**31
            return not overflows and self.problem.is_legal(found.text)

        return find_difference(program, self.edited(mistakes), self.naming, counts)
