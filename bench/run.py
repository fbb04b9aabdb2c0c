"""Prints the tables of docs/performance.md. Run it on a machine that is doing nothing else."""

import argparse
import os
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Callable

import judging
import other_commands
import solving
from harness import ROOT, Harness


def library(harness: Harness) -> None:
    build = harness.bokgi.parent
    for step in (["-S", str(ROOT), "-B", str(build), "-DBOKGI_BUILD_BENCHMARKS=ON"], ["--build", str(build), "-t", "library_bench"]):
        subprocess.run(["cmake", *step], check=True, stdout=subprocess.DEVNULL)
    print("\n### Library\n", flush=True)
    subprocess.run([build / "bench/library_bench", "--benchmark_min_time=0.2"], check=True)


def player(harness: Harness) -> None:
    print("\n### The player\n", flush=True)
    if not (ROOT / "node_modules").exists():
        print("Not measured: it needs Chromium and the packages that `make test` installs.")
        return
    subprocess.run(["node", ROOT / "bench/player.js"], check=True, env={**os.environ, "BOKGI": str(harness.bokgi)})


PARTS: dict[str, Callable[[Harness], None]] = {
    "solve": solving.compare,
    "start-up": solving.start_up,
    "growth": solving.growth,
    "rates": judging.rates,
    "verdicts": judging.verdicts,
    "earlier": judging.against_earlier,
    "diagnoses": judging.diagnoses,
    "cache": judging.cached_builds,
    "others": other_commands.time_all,
    "player": player,
    "library": library,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--baselines", type=Path, help="a folder of PROBLEM.cpp; by default the model solutions")
    parser.add_argument("--bokgi", type=Path, default=ROOT / "build/bokgi")
    parser.add_argument("--earlier", type=Path, help="an earlier version's program, to compare `check` with")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default a fresh one")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    print(f"Seed {arguments.seed}")
    with tempfile.TemporaryDirectory() as scratch:
        harness = Harness(arguments.bokgi.resolve(), arguments.earlier, arguments.baselines, Path(scratch), arguments.seed)
        for part in arguments.parts or PARTS:
            PARTS[part](harness)


if __name__ == "__main__":
    main()
