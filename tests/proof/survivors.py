"""Lists the mechanical mutants of a model solution that no input of a sample tells from it.

The sample is a part of what `check` tries: the fixed suite and some random inputs, as far as a fraction of a
second goes. So it tries every mutant in less time than `check` takes for one that survives.
"""

import argparse
import io
import os
import resource
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from types import CodeType

from mutation import mutants_of
from tool import Problem, Tool

MOST_RANDOM_INPUTS = 600
Sample = list[tuple[float, str, list[str]]]  # The model's seconds, the input and the answer.


def words_printed(code: CodeType, text: str) -> list[str]:
    printed = io.StringIO()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(text.encode())), printed
    try:
        exec(code, {"__name__": "__main__"})
    finally:
        sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__
    return printed.getvalue().split()


def sample_of(problem: Problem, seed: int, seconds: float) -> Sample:
    model = compile(problem.solution(".py"), "model", "exec")
    folder = problem.tool.scratch / problem.slug
    problem.tool.run("export", problem.slug, str(folder), "--format", "oj")
    random = Random(seed)
    suite = (path.read_text() for path in sorted(folder.rglob("*.in")))
    fresh = (problem.generate(random) for _ in range(MOST_RANDOM_INPUTS))
    sample: Sample = []
    for inputs in suite, fresh:
        left = seconds
        for text in inputs:
            started = time.process_time()
            answer = words_printed(model, text)
            spent = time.process_time() - started
            if spent <= (left if inputs is suite else seconds / 20):
                sample.append((spent, text, answer))
            left -= min(spent, seconds / 20) if inputs is fresh else spent
            if left <= 0:
                break
    return sorted(sample)


def survives(code: CodeType, sample: Sample) -> bool:
    if (child := os.fork()) != 0:
        return os.waitpid(child, 0)[1] == 0
    try:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        for seconds, text, answer in sample:
            signal.setitimer(signal.ITIMER_PROF, 0.02 + 30 * seconds)
            if words_printed(code, text) != answer:
                os._exit(1)
        os._exit(0)
    finally:
        os._exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bokgi", type=Path)
    parser.add_argument("problem")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=0.25, help="for the suite, and again for random inputs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="bokgi-proof-") as scratch:
        problem = Problem(Tool(options.bokgi.resolve(), Path(scratch)), options.problem)
        sample = sample_of(problem, options.seed, options.seconds)
    tried = survivors = 0
    for mutant in mutants_of(problem.solution(".py")):
        try:
            code = compile(mutant.source, "mutant", "exec")
        except SyntaxError:
            continue
        tried += 1
        if survives(code, sample):
            survivors += 1
            print(mutant.description, flush=True)
    print(f"{problem.slug}: {survivors} of {tried} mutants survive {len(sample)} inputs")


if __name__ == "__main__":
    main()
