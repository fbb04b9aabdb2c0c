"""Runs the commands in the READMEs and docs/, and compares the outputs that they show."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BOKGI", ROOT / "build/bokgi")).resolve().parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class DocsTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        (self.home / "examples").symlink_to(ROOT / "examples")
        # Stands in for the desktop, so that --open starts no browser.
        (self.home / "xdg-open").symlink_to(shutil.which("true"))
        self.environment = {"HOME": folder.name, "PATH": f"{BUILD}:{folder.name}:/usr/bin:/bin", "LANG": "C.UTF-8"}

    def shell(self, command):
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )

    def test_shown_outputs_are_what_the_commands_print(self):
        shown = [pair for page in PAGES for block in blocks(page, "console") for pair in block.split("$ ")[1:]]
        self.assertGreater(len(shown), 5)
        for pair in shown:
            command, output = pair.split("\n", 1)
            shutil.rmtree(self.home / ".local", ignore_errors=True)
            with self.subTest(command):
                self.assertEqual(self.shell(command).stdout, output)

    def test_commands_without_shown_output_succeed(self):
        lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
        commands = [line for line in lines if line.startswith("bokgi ")]
        self.assertGreater(len(commands), 5)
        (self.home / "week3").mkdir()
        for name in "mine.py", "17822.py", "week3/17822_kim.py", "week3/17822_lee.py":
            shutil.copy(ROOT / "examples/discs.py", self.home / name)
        for command in sorted({command.partition(" #")[0].strip() for command in commands}):
            self.shell(f"bokgi rules {command.split()[2]} --example > input.txt")
            # Other languages' toolchains may be missing, so for those only the options are tried.
            extra = " --help" if re.search("--run|--watch", command) else " --random 20" if " check " in command else ""
            with self.subTest(command):
                result = self.shell(command + extra)
                self.assertEqual(result.returncode, 0, result.stdout)

    def test_the_library_example_prints_what_its_page_shows(self):
        (shown,) = blocks(ROOT / "docs/library.md", "text")
        self.assertEqual(subprocess.check_output([BUILD / "tests/docs/library_example"], text=True), shown)

    def test_the_vscode_task_finds_the_line_of_an_error(self):
        (task,) = json.loads((ROOT / "examples/vscode/tasks.json").read_text(encoding="utf-8"))["tasks"]
        source = self.home / "17822.py"
        source.write_text("x = 1\nprint(x +)\n")
        command = " ".join([task["command"], *task["args"]])
        output = self.shell(command.replace("${file}", str(source))).stdout
        match = re.search("(?m)" + task["problemMatcher"]["pattern"]["regexp"], output)
        self.assertEqual(match and match.group(1, 2), (str(source), "2"), output)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", page.read_text(encoding="utf-8")):
                with self.subTest(f"{page.name}: {target}#{anchor}"):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(path))
