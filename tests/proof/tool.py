"""The bokgi command as a script sees it, and the files that each problem brings to the proof."""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Iterable, Optional, Sequence

from edits import Edit, apply_edits, read_edits

ROOT = Path(__file__).resolve().parents[2]


def name_of(mistake: dict[str, Any]) -> str:
    return ":".join(mistake[key] for key in ("id", "variant") if key in mistake)


@dataclass(frozen=True)
class Verdict:
    verdict: str
    mistakes: frozenset[str]
    failing_input: Optional[str]
    report: dict[str, Any]


@dataclass(frozen=True)
class Tool:
    program: Path
    scratch: Path  # Holds every file that a run leaves.

    def run(self, *arguments: str, text: str = "") -> "subprocess.CompletedProcess[str]":
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.scratch / "cache")}
        done = subprocess.run([str(self.program), *arguments], input=text, capture_output=True, encoding="utf-8",
                              cwd=self.scratch, env=environment, timeout=600)
        if done.returncode not in (0, 1):
            raise RuntimeError(f"bokgi {' '.join(arguments)} exited with {done.returncode}: {done.stderr}")
        return done

    def write(self, source: str, ending: str) -> Path:
        """A new file in a folder of its own, under a name that gives nothing away."""
        path = Path(tempfile.mkdtemp(dir=self.scratch)) / f"solution{ending}"
        path.write_text(source, encoding="utf-8")
        return path

    def problems(self) -> list["Problem"]:
        listing = self.run("list").stdout  # A problem's further lines are indented.
        return [Problem(self, slug) for slug in re.findall(r"(?m)^\S+", listing)]


@dataclass(frozen=True)
class Problem:
    tool: Tool
    slug: str

    @property
    def data(self) -> Path:
        return ROOT / "src" / "problems" / self.slug

    @cached_property
    def solutions(self) -> dict[str, Path]:
        """By ending: the model solution, and any examples in other languages."""
        examples = sorted((ROOT / "examples").glob(f"{self.slug}.*"))
        return {**{path.suffix: path for path in examples}, ".py": self.data / "model.py"}

    @property
    def fastest(self) -> str:
        return ".cpp" if ".cpp" in self.solutions else ".py"

    def solution(self, ending: str) -> str:
        return self.solutions[ending].read_text(encoding="utf-8")

    @cached_property
    def catalogue(self) -> dict[str, dict[str, Any]]:
        listing = json.loads(self.tool.run("mistakes", self.slug, "--json").stdout)
        return {name_of(entry): entry for entry in listing["mistakes"]}

    @cached_property
    def edits(self) -> dict[str, Edit]:
        return read_edits(self.data / "model.edits")

    def exclude_each_other(self, mistakes: Sequence[str]) -> bool:
        return any(other in self.catalogue[one]["excludes"] for one in mistakes for other in mistakes)

    def solution_with(self, mistakes: Iterable[str]) -> str:
        """The Python model solution with these mistakes, applied in the order of the edits file."""
        order = list(self.edits)
        return apply_edits(self.solution(".py"), [self.edits[name] for name in sorted(mistakes, key=order.index)])

    def generate(self, random: Random) -> str:
        return self.tool.run("gen", self.slug, "--seed", str(random.getrandbits(31))).stdout

    def is_legal(self, text: str) -> bool:
        return self.tool.run("validate", self.slug, text=text).returncode == 0

    def check(self, source: Path, *options: str) -> Verdict:
        saved_inputs = tempfile.mkdtemp(dir=self.tool.scratch)  # Empty, so that no check learns from another.
        done = self.tool.run("check", self.slug, str(source), "--json", "--inputs", saved_inputs, *options)
        report = json.loads(done.stdout)
        example = report["counterexample"]
        return Verdict(report["verdict"], frozenset(name_of(mistake) for mistake in report["mistakes"]),
                       example["input"] if example else None, report)
