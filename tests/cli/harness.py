"""Drives the program that $BOKGI names, in a folder, cache and data folder of the test's own."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = Path(__file__).resolve().parent / "fixtures"
BOKGI = str(Path(os.environ.get("BOKGI", ROOT / "build/bokgi")).resolve())
PROBLEMS = sorted(folder.name for folder in (ROOT / "src/problems").iterdir() if folder.is_dir())
PATIENCE = 300  # Only so that a broken build cannot stall the suite.
DISCS_INPUT = "2 2 1\n1 2\n1 2\n2 0 1\n"  # One nudge; the answer is 6.
PAPER_NUMBERS = 20


def edited(text, *edits):
    """Each edit is (old, new), and `old` must occur exactly once."""
    for old, new in edits:
        if text.count(old) != 1:
            raise ValueError(f"{old!r} occurs {text.count(old)} times")
        text = text.replace(old, new)
    return text


def model(name, *edits):
    """A right solution, from the fixtures, the examples or a problem's folder, with the edits made."""
    places = FIXTURES / name, ROOT / "examples" / name, ROOT / "src/problems" / Path(name).stem / "model.py"
    return edited(next(filter(Path.exists, places)).read_text(encoding="utf-8"), *edits)


def before(anchor, text):
    return anchor, text + anchor


def after(anchor, text):
    return anchor, anchor + text


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def named(result):
    return sorted(mistake["id"] for mistake in result["mistakes"])


def numbers_in(counterexample):
    return [int(word) for word in counterexample["input"].split()]


def unwrapped(text):
    return " ".join(text.split())


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"{tool} is not installed")


class CommandTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cache = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cache.cleanup)
        cls.cache = cache.name

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "tmp").mkdir()
        self.environment = {
            # The system's tools first: a version manager's stand-ins are slow to start.
            "PATH": "/usr/bin:/bin:" + os.environ["PATH"],
            "LANG": "C.UTF-8",
            "TERM": "xterm",
            "COLUMNS": "80",
            "HOME": str(self.folder),
            "TMPDIR": str(self.folder / "tmp"),
            "XDG_CACHE_HOME": self.cache,
            "XDG_DATA_HOME": str(self.folder / "data"),
        }

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def execute(self, command, stdin="", code=None):
        done = subprocess.run(
            command,
            input=stdin,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        if code is not None:
            self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done

    def bokgi(self, *words, stdin="", code=0):
        return self.execute([BOKGI, *words], stdin, code)

    def refusal(self, *words, stdin=""):
        done = self.bokgi(*words, stdin=stdin, code=2)
        self.assertEqual(done.stdout, "")
        return unwrapped(done.stderr)

    def check(self, problem, name, text, *options, verdict, random=0):
        """The JSON result. `random=None` leaves the default budget."""
        budget = [] if random is None or "--input" in options else ["--random", str(random)]
        done = self.bokgi("check", problem, self.write(name, text), "--json", *budget, *options, code=None)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        result = json.loads(done.stdout)
        self.assertEqual(result["verdict"], verdict, result)
        self.assertEqual(done.returncode, int(verdict != "accepted"))
        self.assertEqual(result["counterexample"] is None, verdict in ("accepted", "compile_error"))
        if found := result["counterexample"]:
            exam = ["--multi"] if "--multi" in options else []
            self.bokgi("validate", problem, *exam, stdin=found["input"])
            answer = self.bokgi("solve", problem, *exam, stdin=found["input"]).stdout
            self.assertEqual(found["expected"].strip(), answer.strip())
        return result

    def report(self, problem, name, text, *options, code=1):
        return self.bokgi(
            "check", problem, self.write(name, text), "--random", "0", *options, code=code
        ).stdout

    def paste(self, report, label, code):
        """Runs, as a shell would, the command that the report prints after `label`."""
        command = re.search(rf"^{label}: (.*)$", report, re.MULTILINE).group(1)
        return self.execute(["bash", "-c", command], code=code).stdout
