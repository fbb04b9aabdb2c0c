"""Measures how well `bokgi check` catches and names faults. docs/accuracy.md has the method.

Prints Markdown, and exits with 1 when a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Optional

import report
from combinations import Combination, try_combinations
from locating import Planted, name_beside_slips, plant_slips
from mutants import Trial, guarded_slips, mechanical_mutants, try_mutants
from search import Search
from tool import Tool


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bokgi", type=Path)
    parser.add_argument("--problem", action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=1, help="picks the samples and the fresh inputs")
    for sample, count in (("pairs", 12), ("triples", 12), ("mutants", 45), ("slips", 15), ("planted", 8), ("beside", 4)):
        parser.add_argument(f"--{sample}", type=int, default=count, help=f"per problem (default: {count})")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save each program that shows a shortfall")
    return parser.parse_args()


def note(shortfall: Optional[str], source: str, ending: str, folder: Optional[Path]) -> None:
    print(f"\n{shortfall}" if shortfall else ".", end="", file=sys.stderr, flush=True)
    if shortfall and folder:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=ending, dir=folder, delete=False) as saved:
            saved.write(source)
        print(f" ({saved.name})", file=sys.stderr)


def main() -> int:
    options = parse_options()
    combinations: list[Combination] = []
    trials: list[Trial] = []
    planted: list[Planted] = []
    beside: list[tuple[str, bool, bool]] = []
    with tempfile.TemporaryDirectory(prefix="bokgi-proof-") as scratch:
        problems = [problem for problem in Tool(options.bokgi.resolve(), Path(scratch)).problems()
                    if problem.slug in (options.problem or [problem.slug])]
        if not problems:
            sys.exit(f"no problem is called {' or '.join(options.problem)}")
        for problem in problems:
            print(f"\n{problem.slug} ", end="", file=sys.stderr)
            search = Search(problem, options.seed)
            for size, count in ((2, options.pairs), (3, options.triples)):
                for each in try_combinations(search, size, count, options.seed):
                    combinations.append(each)
                    note(report.combination_shortfall(each), each.source, ".py", options.keep)
            for mutants, count in ((mechanical_mutants(problem), options.mutants),
                                   (guarded_slips(problem), options.slips)):
                for trial in try_mutants(search, mutants, count, options.seed):
                    trials.append(trial)
                    note(report.trial_shortfall(trial), trial.mutant.source, problem.fastest, options.keep)
            for slip in plant_slips(problem, options.planted, options.seed):
                planted.append(slip)
                note(report.planted_shortfall(slip), slip.mutant.source, slip.ending, options.keep)
            beside += [(problem.slug, *named) for named in name_beside_slips(problem, options.beside, options.seed)]
    print("\n", file=sys.stderr)
    shares = [*report.shares(combinations, trials), *report.locating_shares(planted, beside)]
    print("\n".join(report.markdown([problem.slug for problem in problems], shares, combinations, trials, planted)))
    return 1 if any(share.is_missed for share in shares) else 0


if __name__ == "__main__":
    sys.exit(main())
