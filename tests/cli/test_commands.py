"""The commands that run nobody's program."""

import json
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios

from harness import BOKGI, DISCS_INPUT, PATIENCE, PROBLEMS, CommandTest, unwrapped

COMMANDS = "list", "solve", "validate", "rules", "trace", "gen", "check", "mistakes", "export"
HANGUL = "[가-힣]"


class Solve(CommandTest):
    def test_a_problem_goes_by_slug_number_or_title(self):
        for name in "discs", "17822", "원판 돌리기":
            self.assertEqual(self.bokgi("solve", name, stdin=DISCS_INPUT).stdout, "6\n")

    def test_text_pasted_from_a_page(self):
        self.write("one.in", "\ufeff" + DISCS_INPUT.replace(" ", "\u00a0").replace("\n", "\r\n\r\n").strip())
        self.assertEqual(self.bokgi("solve", "discs", "one.in").stdout, "6\n")

    def test_several_cases(self):
        self.assertEqual(
            self.bokgi("solve", "discs", "--multi", stdin="2\n" + DISCS_INPUT * 2).stdout, "#1 6\n#2 6\n"
        )
        self.assertIn("line", self.refusal("solve", "discs", "--multi", stdin="2\n" + DISCS_INPUT + "x"))

    def test_bad_input_is_refused_with_its_line(self):
        for text, line in (
            ("2 2 1\n1 x", 2),
            ("2 2 1\n1 2\n1 2.5", 3),
            (DISCS_INPUT + "7", 5),
            ("2 2 1\n1 0", 2),
        ):
            with self.subTest(text):
                self.assertIn(f"line {line}", self.refusal("solve", "discs", stdin=text))
                self.assertRegex(self.refusal("solve", "discs", "--lang", "ko", stdin=text), HANGUL)

    def test_empty_absent_and_utf16_input(self):
        self.assertIn("empty", self.refusal("solve", "discs"))
        self.assertIn("absent.in", self.refusal("solve", "discs", "absent.in"))
        self.assertIn(
            "UTF-8", self.refusal("solve", "discs", self.write("one.in", DISCS_INPUT.encode("utf-16")))
        )


class OnATerminal(CommandTest):
    def start(self, *words, **streams):
        process = subprocess.Popen(
            [BOKGI, *words], cwd=self.folder, env=self.environment, text=True, **streams
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def terminal(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends

    def unread(self, screen):
        return os.read(screen, 4096) if select.select([screen], [], [], 0.2)[0] else b""

    def test_solve_says_that_it_waits(self):
        keyboard, terminal = self.terminal()
        solve = self.start("solve", "discs", stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        os.write(keyboard, DISCS_INPUT.encode() + b"\x04")
        answer, messages = solve.communicate(timeout=PATIENCE)
        self.assertEqual(answer, "6\n")
        self.assertIn("waiting for the input", messages)

    def test_progress_shows_only_there(self):
        words = (
            "check",
            "discs",
            self.write("a.py", "import time; time.sleep(0.6)"),
            "--input",
            self.write("one.in", DISCS_INPUT),
        )
        self.assertEqual(self.bokgi(*words, code=1).stderr, "")
        screen, terminal = self.terminal()
        self.start(*words, stdout=subprocess.DEVNULL, stderr=terminal).wait(PATIENCE)
        self.assertRegex(b"".join(iter(lambda: self.unread(screen), b"")).decode(), r"searching.*a\.py\r\x1b\[K$")

    def test_only_what_is_too_tall_goes_through_the_pager(self):
        self.environment["PAGER"] = "sh -c 'cat > paged'"
        _, terminal = self.terminal()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.start("rules", "discs", "--example", stdout=terminal).wait(PATIENCE)
        self.bokgi("rules", "discs")
        self.assertFalse((self.folder / "paged").exists())
        self.start("rules", "discs", stdout=terminal).wait(PATIENCE)
        self.assertIn("Worked example", (self.folder / "paged").read_text(encoding="utf-8"))
        self.environment["PAGER"] = "true"
        self.assertEqual(self.start("trace", "dust", self.write("in", self.bokgi("gen", "dust", "--shape", "max").stdout), stdout=terminal).wait(PATIENCE), 0)


class Others(CommandTest):
    def test_list_in_the_locales_language(self):
        lines = self.bokgi("list").stdout.splitlines()
        self.assertEqual(sorted(line.split()[0] for line in lines if line[:1].strip()), PROBLEMS)
        self.assertLessEqual(max(len(line) + sum(letter >= "가" for letter in line) for line in lines), 100)
        self.assertRegex("\n".join(lines), r"discs +17822 +1 s ")
        self.environment["LANG"] = "ko_KR.UTF-8"
        self.assertIn("1초", self.bokgi("list").stdout)

    def test_validate_names_the_limit(self):
        self.assertIn("valid", self.bokgi("validate", "discs", stdin=DISCS_INPUT).stdout)
        self.assertIn("1,000", self.bokgi("validate", "discs", stdin="2 2 1 1 2 1 1001 2 0 1", code=1).stdout)
        self.assertIn("line 1", self.refusal("validate", "discs", stdin="two"))

    def test_gen_is_legal_and_follows_its_seed(self):
        for problem in PROBLEMS:
            for shape in "tiny", "max":
                first, again, other = (
                    self.bokgi("gen", problem, "--shape", shape, "--seed", seed).stdout for seed in "778"
                )
                self.assertEqual(first, again)
                self.assertNotEqual(first, other)
                self.bokgi("validate", problem, stdin=first)

    def test_mistakes_come_with_true_examples(self):
        for problem in PROBLEMS:
            text = self.bokgi("mistakes", problem).stdout
            for mistake in json.loads(self.bokgi("mistakes", problem, "--json").stdout)["mistakes"]:
                example = mistake["example"]
                self.assertIn(mistake["id"], text)
                self.assertEqual(
                    self.bokgi("solve", problem, stdin=example["input"]).stdout.strip(), example["expected"]
                )
                self.assertNotEqual(example["expected"], example["actual"])

    def test_help_in_both_languages(self):
        for command in COMMANDS:
            self.assertIn(command, self.bokgi("--help").stdout)
            self.assertIn(f"bokgi {command}", self.bokgi(command, "--help").stdout)
            self.assertRegex(self.bokgi(command, "--help", "--lang", "ko").stdout, HANGUL)

    def test_usage_errors_in_both_languages(self):
        for words, hint in [
            (["solve", "disks"], "discs"),
            (["slove"], "solve"),
            (["check", "discs"], "SOURCE"),
            (["gen", "discs", "--shape", "tiney"], "tiny"),
            (["gen", "discs", "--seed", "x"], "--seed"),
            (["list", "--nonsense"], "--nonsense"),
            (["export", "discs", "out", "--format", "zip"], "kattis"),
        ]:
            with self.subTest(words):
                self.assertIn(hint, self.refusal(*words))
                self.assertRegex(self.refusal(*words, "--lang", "ko"), HANGUL)


class TraceOutput(CommandTest):
    def test_no_input_or_source_is_replaced(self):
        self.write("in.txt", DISCS_INPUT)
        self.write("other.in", "\ufeff" + DISCS_INPUT)
        self.write("mine.py", "print(6)")
        (self.folder / "link").symlink_to("in.txt")
        trace = f"'{BOKGI}' trace discs"
        for command in (
            f"{trace} in.txt -o in.txt",
            f"{trace} -o ./in.txt < in.txt",
            f"cat in.txt | {trace} -o in.txt",
            f"{trace} in.txt -o link",
            f"{trace} in.txt -o other.in",
            f"{trace} in.txt -o mine.py",
        ):
            with self.subTest(command):
                self.assertIn("would be lost", unwrapped(self.execute(["bash", "-c", command], code=2).stderr))
        self.assertEqual((self.folder / "in.txt").read_text(), DISCS_INPUT)
        self.assertEqual((self.folder / "mine.py").read_text(), "print(6)")

    def test_an_earlier_trace_is_replaced(self):
        for options in [], ["--lang", "ko"], ["--format", "json"], ["--format", "html"], []:
            self.bokgi("trace", "discs", "-o", "steps.txt", *options, stdin=DISCS_INPUT)

    def test_open_succeeds_only_when_the_opener_does(self):
        self.environment["PATH"] = str(self.folder)
        self.assertIn("xdg-utils", self.refusal("trace", "discs", "--open", stdin=DISCS_INPUT))
        for script, code in ("exit 0", 0), ("exit 3", 2), ("echo a page as text", 2):
            (self.folder / self.write("xdg-open", f"#!/bin/sh\n{script}\n")).chmod(0o755)
            said = self.bokgi("trace", "discs", "--open", stdin=DISCS_INPUT, code=code).stderr
            self.assertEqual("not opened" in said, code == 2)
            self.assertIn("bokgi-discs.html", said)
