"""What a check shows and keeps: the terminal report, the page, saved inputs and several sources."""

import contextlib
import fcntl
import json
import os
import pty
import struct
import subprocess
import termios
import unicodedata
from pathlib import Path

from harness import BOKGI, DISCS_INPUT, PATIENCE, ROOT, CommandTest, after, model, unwrapped
from slips import FOLD_MIRRORS_ONLY, GAINS_TWO, ROUND_BEFORE_CHECK, TRUNCATED_MEAN

WRONG = model("discs.py", TRUNCATED_MEAN)
HOSTILE = "\x1b[2J\x1b]0;title\x07\x9b31m\u202e</script><img src=x onerror=alert(1)>"


def width(line):
    return sum(2 if unicodedata.east_asian_width(character) == "W" else 1 for character in line)


class Terminal(CommandTest):
    def test_the_demo_fits_one_screen_and_shows_both_routes(self):
        text = (ROOT / "examples/wrong/shark-copy.py").read_text(encoding="utf-8")
        for language, routes in (
            ("en", r"Right: up-down-up +Yours: up-"),
            ("ko", r"규칙대로: .+ +내 프로그램: .+\n +1 "),
        ):
            with self.subTest(language):
                report = self.report("shark-copy", "a.py", text, "--lang", language)
                lines = report.splitlines()
                self.assertLessEqual(len(lines), 23)
                self.assertIn("no-revisit", lines[1])
                self.assertRegex(report, routes)

    def in_window(self, rows, *words):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with open(terminal, "wb") as output:
            fcntl.ioctl(output, termios.TIOCSWINSZ, struct.pack("4H", rows, 80, 0, 0))
            environment = {**self.environment, "NO_COLOR": "1"}
            subprocess.run([BOKGI, *words], cwd=self.folder, env=environment, stdout=output, timeout=PATIENCE)
        shown = b""
        with contextlib.suppress(OSError):  # How a closed terminal ends.
            while more := os.read(screen, 4096):
                shown += more
        return shown.decode().splitlines()

    def test_a_report_is_cut_to_the_window_but_never_in_a_pipe(self):
        source = self.write("a.py", model("fishbowls.py", ROUND_BEFORE_CHECK, FOLD_MIRRORS_ONLY))
        words = "check", "fishbowls", source, "--random", "0"
        piped = [line for line in self.bokgi(*words, code=1).stdout.splitlines() if line]
        self.assertIn("Look for:", "".join(piped))
        self.assertLessEqual(set(piped), set(self.in_window(60, *words)))

        rows = len(piped) - 2
        cut = self.in_window(rows, *words)
        self.assertLess(sum(max(1, -(-width(line) // 80)) for line in cut), rows)
        self.assertIn("| cat", cut[-1])
        for essential in "round-before-check", "fold-mirrors-only", "Failing input", "Expected:", "Replay:":
            self.assertIn(essential, "".join(cut))

    def test_only_commands_are_wider_than_a_narrow_terminal(self):
        self.environment["COLUMNS"] = "40"
        for language in "en", "ko":
            lines = self.report("discs", "a.py", WRONG, "--lang", language).splitlines()
            self.assertEqual([line for line in lines if width(line) > 40 and " trace " not in line], [])

    def test_printed_commands_work_when_pasted(self):
        self.assertIn("first difference", self.paste(self.report("discs", "a.py", WRONG), "Replay", 0))
        name = "it's $HOME `풀이`\n.py"
        report = self.report("discs", name, model("discs.py", GAINS_TWO["discs.py"]), "--inputs", "my inputs")
        self.assertIn("Expected: 6    Your program: 8", self.paste(report, "Rerun", 1))

    def test_reveal_gives_away_no_more_than_asked(self):
        for reveal, shows_step in ("input", False), ("step", True):
            for form in [], ["--json"]:
                with self.subTest(reveal=reveal, form=form):
                    report = self.report(
                        "discs", "a.py", WRONG, "--reveal", reveal, "--report", "r.html", *form
                    )
                    self.assertEqual("nudge" in report, shows_step)
                    self.assertNotIn("mean", report)
                    self.assertNotIn("truncated-mean", (self.folder / "r.html").read_text(encoding="utf-8"))

    def test_output_and_names_cannot_drive_the_terminal_or_the_page(self):
        text = f"import sys; print({HOSTILE!r}); print({HOSTILE!r}, file=sys.stderr)"
        name = "\x1b[31m<img src=x>.py"
        options = "--input", self.write("one.in", DISCS_INPUT), "--report", "r.html"
        report = self.report("discs", name, text, *options)
        page = (self.folder / "r.html").read_text(encoding="utf-8")
        self.assertIn("onerror", report)
        self.assertIn("onerror", page)
        self.assertNotIn("<img", page)
        as_json = self.report("discs", name, text, *options, "--json")
        self.assertIn("</script>", json.loads(as_json)["counterexample"]["actual"])
        for control in "\x1b\x07\x9b\u202e":
            self.assertNotIn(control, report + as_json)

    def test_a_report_never_replaces_a_source(self):
        self.assertIn(".html", self.refusal("check", "discs", self.write("a.py", WRONG), "--report", "a.py"))
        (self.folder / "link.html").symlink_to("a.py")
        self.assertIn("would be lost", self.refusal("check", "discs", "a.py", "--report", "link.html"))
        page = self.write("a.html", WRONG)
        self.assertIn("would be lost", self.refusal("check", "discs", page, "--language", "python", "--report", page))
        self.assertEqual({(self.folder / name).read_text() for name in ("a.py", page)}, {WRONG})


class Inputs(CommandTest):
    def test_a_saved_input_is_tried_first(self):
        text = model("discs.py", ("print(sum(map(sum, board)))", "print(sum(map(sum, board)) + (m == 50))"))
        first = self.check("discs", "a.py", text, verdict="wrong_answer")
        self.assertGreater(first["inputs_tried"], 1)
        self.assertEqual(Path(first["saved"]).read_text(), first["counterexample"]["input"])
        self.assertEqual(self.check("discs", "a.py", text, verdict="wrong_answer")["inputs_tried"], 1)

    def test_an_illegal_file_among_ones_own_is_skipped_by_name(self):
        self.write("mine/bad.txt", "1 1 1")
        done = self.bokgi("check", "discs", self.write("a.py", WRONG), "--inputs", "mine", code=1)
        self.assertIn("skipping mine/bad.txt", done.stderr)

    def test_one_input_shows_both_answers_and_standard_error(self):
        text = model("discs.py", after("import sys\n", "print('hello', file=sys.stderr)\n"))
        report = self.report("discs", "a.py", text, "--input", self.write("one.in", DISCS_INPUT), code=0)
        self.assertIn("Expected: 6 Your program: 6 Standard error: hello", unwrapped(report))

    def test_one_input_outside_the_limits_is_refused(self):
        self.write("one.in", DISCS_INPUT.replace("2 0 1", "1 0 1"))
        self.assertIn(
            "contest limits", self.refusal("check", "discs", self.write("a.py", WRONG), "--input", "one.in")
        )


class SeveralSources(CommandTest):
    def setUp(self):
        super().setUp()
        self.sources = self.write("wrong.py", WRONG), "absent.py", self.write("broken.py", "(")

    def test_the_table_lists_each_even_one_that_cannot_be_judged(self):
        done = self.bokgi("check", "discs", *self.sources, code=2)
        self.assertIn("absent.py", done.stderr)
        self.assertEqual(
            [unwrapped(row) for row in done.stdout.splitlines()[-5:]],
            [
                "wrong.py Wrong answer truncated-mean",
                "absent.py Not judged cannot read absent.py: No such file or directory",
                "broken.py Compile error line 1",
                "",
                "Accepted 0/3, failed 2, not judged 1",
            ],
        )

    def test_json_is_a_line_for_each_in_order(self):
        lines = self.bokgi("check", "discs", *self.sources, "--json", code=2).stdout.splitlines()
        self.assertEqual([json.loads(line)["source"] for line in lines], ["wrong.py", "absent.py", "broken.py"])


class LongRun(CommandTest):
    def test_a_report_shows_the_rounds_that_fit_on_a_page(self):
        self.write("max.in", self.bokgi("gen", "dust", "--shape", "max").stdout)
        self.check("dust", "a.py", "print(-1)", "--input", "max.in", "--report", "a.html", verdict="wrong_answer")
        page = (self.folder / "a.html").read_text(encoding="utf-8")
        self.assertIn("too long for one page", page)
