"""`solve` against the baselines, its start-up, and how it grows."""

from pathlib import Path
from random import Random
from typing import Callable

import workloads as make
from harness import Command, Harness, against, heading, row

Job = tuple[str, str, float | None, Callable[[], str]]


def jobs(random: Random) -> list[Job]:
    def side() -> int:
        return make.about(random, 1000)

    def any_x(shape: Callable[[Random, int, int, int, int], str]) -> str:
        n = side()
        return shape(random, n, side(), 1000, n)

    def contest_discs() -> str:
        n, m = random.randint(40, 50), random.randint(40, 50)
        return make.discs(random, n, m, random.randint(40, 50), n)

    def contest_fishbowls() -> str:
        return make.fishbowls(random, 4 * random.randint(1, 25), random.randint(0, 10))

    return [
        ("fishbowls", "N ≈ 200,000", 50, lambda: make.fishbowls(random, make.about(random, 200_000))),
        ("discs", "≈ 1000 × 1000, T = 1000, any x", 30, lambda: any_x(make.discs)),
        ("discs", "the same, x ≤ 4", 30, lambda: make.discs(random, side(), side(), 1000, 4)),
        ("discs", "the same, no equal neighbours", 20, lambda: any_x(make.discs_without_matches)),
        ("fishbowls", "--multi, 10,000 contest cases", 10, lambda: make.batch(10_000, contest_fishbowls)),
        ("discs", "--multi, 2,000 contest cases", 6, lambda: make.batch(2_000, contest_discs)),
        (
            "shark-copy",
            "--multi, 20,000 cases, S ≤ 22",
            3,
            lambda: make.batch(20_000, lambda: make.shark_copy(random, random.randint(1, 22))),
        ),
        ("discs", "500,000 × 2, T = 100, x ≤ 4", 2, lambda: make.discs(random, 500_000, 2, 100, 4)),
        ("discs", "10 × 10, T = 1,000,000", 2, lambda: make.discs(random, 10, 10, 1_000_000, 10)),
        ("dust", "≈ 300 × 300, T = 1000", 2, lambda: make.dust(random, side() * 3 // 10, 300, 1000)),
    ]


def compare(harness: Harness) -> None:
    heading("solve", "Work", "Baseline", "bokgi", "Ratio", "Target", "Without AVX2", "On one core")
    for problem, title, target, text in jobs(Random(harness.seed)):
        multi = ["--multi"] if title.startswith("--multi") else []
        stdin = harness.file("input", text())
        ours: Command = [harness.bokgi, "solve", problem, *multi]
        commands: list[Command] = [
            [harness.baseline(problem), *multi],
            ours,
            ["env", "BOKGI_BASELINE=1", *ours],
            ["taskset", "--cpu-list", "0", *ours],
        ]
        harness.expect_equal_outputs(commands, stdin)
        baseline, tuned, plain, single = harness.time(5, commands, stdin)
        ratio = baseline.seconds / tuned.seconds
        row(f"{problem}: {title}", baseline, tuned, f"{ratio:.1f}×", against(ratio, target), plain, single)


def start_up(harness: Harness) -> None:
    heading("One input", "Problem", "Empty static program", "tiny", "Ratio", "Target", "max", "Baseline on max")

    def generated(problem: str, shape: str) -> Path:
        generate: Command = [harness.bokgi, "gen", problem, "--shape", shape, "--seed", str(harness.seed)]
        return harness.file("input", harness.output(generate))

    empty = harness.compile("empty", "-static", harness.file("empty.cpp", "int main() {}\n"))
    for problem in harness.problems():
        solve: Command = [harness.bokgi, "solve", problem]
        nothing, ours = harness.time(1001, [[empty], solve], generated(problem, "tiny"))
        ratio = ours.seconds / nothing.seconds
        commands = [solve, *([[harness.baseline(problem)]] if harness.has_baseline(problem) else [])]
        stdin = generated(problem, "max")
        harness.expect_equal_outputs(commands, stdin)
        largest, *baseline = harness.time(101, commands, stdin)
        row(problem, nothing, ours, f"{ratio:.2f}×", against(ratio, 1.5, at_most=True), largest, baseline[0] if baseline else "")


def growth(harness: Harness) -> None:
    heading("Growth", "Work", "Elements", "Rounds", "Time", "Per element and round", "Peak memory")
    random = Random(harness.seed)

    def measure(problem: str, title: str, elements: int, rounds: int | None, text: str) -> None:
        stdin = harness.file("input", text)
        command: Command = [harness.bokgi, "solve", problem]
        rounds = rounds or int(harness.output(command, stdin))
        (timing,) = harness.time(3, [command], stdin)
        each = f"{timing.seconds / elements / rounds * 1e9:.3f} ns"
        row(f"{problem}: {title}", f"{elements:,}", rounds, timing, each, f"{timing.megabytes:.0f} MB")

    for bowls, most in [(200_000, 10**4), (2_000_000, 10**4), (10**7, 10**9)]:
        measure("fishbowls", f"counts to {most:,}", bowls, None, make.fishbowls(random, bowls, most=most))
    for side in [1000, 3162]:
        measure("discs", "x ≤ 4", side * side, 1000, make.discs(random, side, side, 1000, 4))
    for side in [1000, 3162]:
        text = make.discs_without_matches(random, side, side, 1000, side)
        measure("discs", "no equal neighbours", side * side, 1000, text)
    wide = (random.choices(range(1, 10**9), k=5000) for _ in range(5000))
    measure("discs", "values to 10⁹", 25_000_000, 100, make.discs(random, 5000, 5000, 100, 4, wide))
