"""The remaining commands, on the smallest and the largest contest inputs."""

from harness import Command, Harness, heading, row

SAMPLE = ["fishbowls", "shark-copy", "discs", "dust"]


def time_all(harness: Harness) -> None:
    columns = ["gen", "validate", "trace text", "trace json", "trace html"]
    heading("Other commands", "Input", *columns)
    for problem in SAMPLE:
        for shape in ["tiny", "max"]:
            generate: Command = [harness.bokgi, "gen", problem, "--shape", shape, "--seed", str(harness.seed)]
            stdin = harness.file("input", harness.output(generate))
            # A page has a limit on its size, which only dust's 1,000 rounds pass.
            traces: list[Command] = [
                [harness.bokgi, "trace", problem, "--format", form, "--rounds", "0-100"] for form in ["text", "json", "html"]
            ]
            row(f"{problem}, {shape}", *harness.time(5, [generate, [harness.bokgi, "validate", problem], *traces], stdin))

    heading("export", "Problem", "oj", "kattis")
    for problem in SAMPLE:
        folder = harness.scratch / f"export-{problem}"
        script = 'rm -rf "$2"; exec "$0" export "$1" "$2" --format "$3" 2> /dev/null'
        row(problem, *harness.time(3, [["sh", "-c", script, harness.bokgi, problem, folder, form] for form in ["oj", "kattis"]]))
