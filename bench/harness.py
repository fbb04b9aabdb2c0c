"""Builds the programs to compare with, times whole processes side by side, and prints tables."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{self.seconds * 1000:.3g} ms"


class Harness:
    def __init__(self, bokgi: Path, earlier: Path | None, baselines: Path | None, scratch: Path, seed: int) -> None:
        self.bokgi = bokgi
        self.earlier = earlier
        self.baselines = baselines
        self.scratch = scratch
        self.seed = seed
        self.stopwatch = self.compile("stopwatch", "-std=c++17", "-static", ROOT / "bench/stopwatch.cpp")
        os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
        os.environ["XDG_DATA_HOME"] = str(scratch / "data")

    def compile(self, name: str, *arguments: str | Path) -> Path:
        program = self.scratch / name
        if not program.exists():
            subprocess.run(["g++", "-O2", "-o", program, *arguments], check=True)
        return program

    def baseline(self, problem: str) -> Path:
        """With any argument, the program reads a case count first."""
        if self.baselines and (self.baselines / f"{problem}.cpp").exists():
            return self.compile(problem, self.baselines / f"{problem}.cpp")
        model = self.compile(f"{problem}.o", "-c", "-Dmain=solve_case", ROOT / f"examples/{problem}.cpp")
        return self.compile(problem, model, ROOT / "bench/batch_main.cpp")

    def has_baseline(self, problem: str) -> bool:
        return any((folder / f"{problem}.cpp").exists() for folder in (self.baselines or self.scratch, ROOT / "examples"))

    def problems(self) -> list[str]:
        return [line.split()[0] for line in self.output([self.bokgi, "list"]).splitlines() if line[:1].strip()]

    def file(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def output(self, command: Command, stdin: Path = Path(os.devnull)) -> str:
        with stdin.open("rb") as source:
            result = subprocess.run(command, stdin=source, stdout=subprocess.PIPE, text=True, check=False)
        if result.returncode not in (0, 1):
            raise SystemExit(f"failed: {command}")
        return result.stdout

    def time(self, runs: int, commands: Sequence[Command], stdin: Path = Path(os.devnull)) -> list[Timing]:
        """Medians, with the commands taking turns."""
        words = [word for command in commands for word in [";", *command]][1:]
        lines = self.output([self.stopwatch, str(runs), stdin, *words]).splitlines()
        return [Timing(float(seconds), int(kilobytes) / 1024) for seconds, kilobytes in map(str.split, lines)]

    def expect_equal_outputs(self, commands: Sequence[Command], stdin: Path) -> None:
        if len({self.output(command, stdin) for command in commands}) != 1:
            raise SystemExit(f"the outputs differ: {commands}")


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def against(ratio: float, target: float | None, at_most: bool = False) -> str:
    if target is None:
        return "none"
    met = ratio <= target if at_most else ratio >= target
    return f"{'≤ ' if at_most else ''}{target:g}×: {'met' if met else '**missed**'}"
