"""`check`: inputs per second, and the time to a diagnosis."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from harness import ROOT, Command, Harness, against, heading, row


def shell_loop(harness: Harness, program: str, inputs: int) -> Command:
    bokgi = shlex.quote(str(harness.bokgi))
    return [
        "bash",
        "-ec",
        f"""cd {shlex.quote(str(harness.scratch))}
            for seed in $(seq {inputs}); do
              {bokgi} gen discs --shape tiny --seed $seed > in; {bokgi} solve discs in > want
              {program} < in > got; cmp want got || exit 2
            done""",
    ]


def rates(harness: Harness) -> None:
    heading("Tiny inputs per second", "Language", "Shell loop", "check", "Ratio", "Target")
    examples = ROOT / "examples"
    java = harness.file("Main.java", (examples / "discs.java").read_text())
    subprocess.run(["javac", "-encoding", "UTF-8", java], check=True)
    languages = [
        ("C++", "discs.cpp", str(harness.compile("plain", examples / "discs.cpp")), 500, 40_000),
        ("Python", "discs.py", shlex.join([sys.executable, str(examples / "discs.py")]), 80, 10_000),
        ("Java", "discs.java", "java -XX:+UseSerialGC Main", 30, 20_000),
    ]
    for language, source, program, loop_inputs, random_inputs in languages:
        check: Command = [harness.bokgi, "check", "discs", examples / source, "--json", "--shape", "tiny"]
        check = [*check, "--seed", str(harness.seed), "--random", str(random_inputs)]
        result = json.loads(harness.output(check))
        if result["verdict"] != "accepted":
            raise SystemExit(f"{source} was not accepted")
        loop, ours = harness.time(1, [shell_loop(harness, program, loop_inputs), check])
        loop_rate, our_rate = loop_inputs / loop.seconds, result["inputs_tried"] / ours.seconds
        ratio = our_rate / loop_rate
        row(language, f"{loop_rate:,.0f}", f"{our_rate:,.0f}", f"{ratio:.1f}×", against(ratio, 10))


def with_mistakes(problem: str, mistakes: list[str] | None = None) -> str:
    """The Python model solution; by default with the first of the problem's mistakes."""
    sys.path.append(str(ROOT / "tests/proof"))
    from edits import apply_edits, read_edits

    edits = read_edits(ROOT / f"src/problems/{problem}/model.edits")
    model = (ROOT / f"src/problems/{problem}/model.py").read_text()
    return apply_edits(model, [edits[name] for name in mistakes or list(edits)[:1]])


def fresh_check(bokgi: Path, problem: str, source: Path) -> Command:
    """With no cached build and no saved input."""
    script = 'folder=$(mktemp -d); XDG_CACHE_HOME=$folder XDG_DATA_HOME=$folder "$@" --json; rm -r "$folder"'
    return ["sh", "-c", script, "sh", bokgi, "check", problem, source]


def verdicts(harness: Harness) -> None:
    heading("From the command to the verdict on a Python model solution", "Problem", "Right", "With a mistake")
    for problem in harness.problems():
        sources = ROOT / f"src/problems/{problem}/model.py", harness.file("wrong.py", with_mistakes(problem))
        row(problem, *harness.time(1, [fresh_check(harness.bokgi, problem, source) for source in sources]))


def against_earlier(harness: Harness) -> None:
    heading("The verdict on a right solution, beside --earlier", "Solution", "Earlier", "Now", "Ratio", "Target")
    for source in sorted((ROOT / "examples").glob("*.*")) if harness.earlier else []:
        earlier, now = harness.time(3, [fresh_check(bokgi, source.stem, source) for bokgi in (harness.earlier, harness.bokgi) if bokgi])
        ratio = earlier.seconds / now.seconds
        row(source.name, earlier, now, f"{ratio:.1f}×", against(ratio, 3))


def wrong_programs(harness: Harness) -> list[tuple[str, list[str], Path]]:
    programs = [("shark-copy", ["no-revisit"], ROOT / "examples/wrong/shark-copy.py")]
    for problem, mistakes in [
        ("fishbowls", ["round-before-check"]),
        ("fishbowls", ["strict-tolerance"]),
        ("discs", ["truncated-mean"]),
        ("shark-copy", ["no-revisit", "wrong-tie-order"]),
        ("fishbowls", ["round-before-check", "fold-mirrors-only"]),
        ("discs", ["turns-backwards", "no-ring-wrap", "truncated-mean"]),
    ]:
        programs.append((problem, mistakes, harness.file(f"wrong{len(programs)}.py", with_mistakes(problem, mistakes))))
    return programs


def diagnoses(harness: Harness) -> None:
    heading("From the command to a named mistake", "Python program", "100 bare starts", "check", "Ratio", "Target")
    for number, (problem, mistakes, source) in enumerate(wrong_programs(harness)):
        # Each run gets a new folder, since saved inputs would give it a head start.
        check: Command = [harness.bokgi, "check", problem, source, "--json", "--seed", str(harness.seed), "--inputs"]
        named = json.loads(harness.output([*check, harness.scratch / f"first{number}"]))["mistakes"]
        if sorted(mistake["id"] for mistake in named) != sorted(mistakes):
            raise SystemExit(f"{mistakes} was not named")
        starts: Command = ["bash", "-c", 'for _ in {1..100}; do "$0" -c pass; done', sys.executable]
        bare, ours = harness.time(1, [starts, [*check, harness.scratch / f"second{number}"]])
        ratio = ours.seconds / bare.seconds
        row(f"{problem}: {' + '.join(mistakes)}", bare, ours, f"{ratio:.2f}×", against(ratio, 1, at_most=True))


def cached_builds(harness: Harness) -> None:
    heading("Checking one input, with and without a cached build", "Source", "First", "Again")
    given = harness.file("input", harness.output([harness.bokgi, "gen", "discs", "--shape", "tiny"]))
    for ending in ["cpp", "java"]:
        source = harness.file(f"new.{ending}", (ROOT / f"examples/discs.{ending}").read_text() + "// New.\n")
        check: Command = [harness.bokgi, "check", "discs", source, "--input", given]
        row(f"discs.{ending}", *harness.time(1, [check, check]))
