"""Runs real programs on many inputs without the judge, to learn whether two of them ever differ."""

import resource
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Callable, Generator, Optional, Sequence

HERE = Path(__file__).resolve().parent
# Most hangs are only seen under the short limit; a difference is always confirmed under the long one.
SHORT_SECONDS = 0.03
LONG_SECONDS = 2.0


class Corpus:
    """Inputs in one file, which a program can read from any of them onwards."""

    def __init__(self, path: Path, inputs: Sequence[str]) -> None:
        self.path = path
        self.inputs = inputs
        self.offsets = [0, *accumulate(len(text) + 1 for text in inputs)]
        path.write_text("".join(text + "\0" for text in inputs), encoding="ascii")


def _cap_resources() -> None:
    for limit, value in ((resource.RLIMIT_AS, 1 << 30), (resource.RLIMIT_CPU, 600), (resource.RLIMIT_NPROC, 0),
                         (resource.RLIMIT_FSIZE, 0), (resource.RLIMIT_CORE, 0)):
        resource.setrlimit(limit, (value, value))


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]

    def outcomes(self, corpus: Corpus, seconds: float) -> Generator[str, None, None]:
        """For each input the answer, "hang" or "crash". The process is restarted after a death."""
        at = 0
        while at < len(corpus.inputs):
            with corpus.path.open("rb", buffering=0) as inputs:
                inputs.seek(corpus.offsets[at])
                process = subprocess.Popen([*self.command, str(int(seconds * 1e6))], stdin=inputs,
                                           stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                           preexec_fn=_cap_resources)
            assert process.stdout
            with process:
                try:
                    for line in process.stdout:
                        at += 1
                        yield line.decode(errors="replace").strip()
                    process.wait()
                finally:
                    process.kill()
            if at < len(corpus.inputs):
                at += 1
                yield "hang" if process.returncode == -signal.SIGPROF else "crash"

    def outcome_alone(self, corpus: Corpus, at: int) -> str:
        single = Corpus(corpus.path.with_suffix(".single"), [corpus.inputs[at]])
        [outcome] = self.outcomes(single, LONG_SECONDS)
        return outcome


@cache
def _driver(folder: Path) -> Path:
    driver = folder / "repeat_main.o"
    subprocess.run(["g++", "-O2", "-c", str(HERE / "repeat_main.cpp"), "-o", str(driver)], check=True)
    return driver


def load(source: Path) -> Program:
    if source.suffix == ".py":
        return Program((sys.executable, "-S", str(HERE / "repeat_main.py"), str(source)))
    program = source.with_suffix(".repeat")
    subprocess.run(["g++", "-O2", "-w", "-std=gnu++17", str(source), str(_driver(source.parent.parent)),
                    "-Wl,--wrap=main", "-o", str(program)], check=True, timeout=120)
    return Program((str(program),))


@dataclass(frozen=True)
class Difference:
    text: str
    first: str
    second: str


def find_difference(first: Program, second: Program, corpus: Corpus,
                    counts: Callable[[Difference], bool]) -> Optional[Difference]:
    """The first input on which the programs differ when each runs it alone, and which `counts` accepts."""
    ones, others = first.outcomes(corpus, SHORT_SECONDS), second.outcomes(corpus, SHORT_SECONDS)
    with closing(ones), closing(others):
        for at, (one, other) in enumerate(zip(ones, others)):
            if one == other or not counts(Difference(corpus.inputs[at], one, other)):
                continue
            found = Difference(corpus.inputs[at], first.outcome_alone(corpus, at), second.outcome_alone(corpus, at))
            if found.first != found.second and counts(found):
                return found
    return None
