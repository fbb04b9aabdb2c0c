"""Checking one's own solutions day after day: paths, saves, the history and the sites' quirks."""

import json
import os
import pty
import select
import subprocess
import unicodedata

from harness import BOKGI, DISCS_INPUT, PATIENCE, CommandTest, before, line_of, model, needs, numbers_in

TRUNCATES = "sum(remaining) / count", "sum(remaining) // count"
QUICK = "--random", "0"


class Paths(CommandTest):
    def problem_of(self, path):
        done = self.bokgi("check", self.write(path, "print("), "--json", code=None)
        return json.loads(done.stdout)["problem"]

    def test_a_number_slug_or_title_names_the_problem(self):
        for path, slug in {
            "17822.py": "discs",
            "BOJ_17822_김.py": "discs",
            "Gold/17142. 연구소\u20053/Main.py": "lab-3",
            "week1/원판돌리기/kim/a.py": "discs",
            unicodedata.normalize("NFD", "어항 정리.py"): "fishbowls",
            "SharkCopy_v2.py": "shark-copy",
            "주사위 굴리기 2.py": "dice-2",
            "2024/0412/뱀.py": "snake",
            "2048(Easy).py": "merge-tiles",
            "17822/17144.py": "dust",
        }.items():
            with self.subTest(path):
                self.assertEqual(self.problem_of(path), slug)

    def test_a_path_that_may_name_another_problem_is_not_guessed_at(self):
        for path in (
            "mine.py", "178220.py", "퇴사2.py", "감시 피하기.py", "뱀과 사다리.py", "04991. 로봇 청소기.py",
            "trees/1991.py", "17141/연구소.py", "17142/연구소.py", "17822_17144.py", "17822/a/b/c/d.py",
        ):
            with self.subTest(path):
                self.assertIsNone(self.problem_of(path))
        self.assertIn("perhaps consulting", self.refusal("check", "퇴사2.py"))

    def test_it_asks_on_a_terminal(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, "disks\n원판 돌리기\n".encode())
        done = subprocess.run(
            [BOKGI, "check", self.write("mine.py", model("discs.py")), *QUICK],
            stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, cwd=self.folder, env=self.environment, timeout=PATIENCE,
        )
        self.assertIn(b"Accepted", done.stdout)
        self.assertRegex(os.read(keyboard, 1 << 16).decode(), r'(?s)Which problem is mine.py for.*Did you mean "discs"')

    def test_titles_need_no_quotes(self):
        self.write("in.txt", DISCS_INPUT)
        self.assertEqual(self.bokgi("solve", "원판", "돌리기", "in.txt").stdout, "6\n")
        self.assertEqual(self.bokgi("gen", "연구소", "3").stdout, self.bokgi("gen", "lab-3").stdout)
        self.bokgi("check", "원판", "돌리기", self.write("a.py", model("discs.py")), "--input", "in.txt")

    def test_a_folder_may_bear_its_problems_name(self):
        self.write("discs/a.py", "print(")
        self.write("17144/a.py", "print(")
        self.write("b.py", "print(")
        for words, expected in (
            (["discs"], [("discs", "discs/a.py")]),
            (["discs", "b.py"], [("discs", "b.py")]),
            (["discs", "17144"], [("discs", "discs/a.py"), ("dust", "17144/a.py")]),
            (["dust", "."], [("dust", "17144/a.py"), ("dust", "b.py")]),
        ):
            lines = map(json.loads, self.bokgi("check", *words, "--json", code=1).stdout.splitlines())
            self.assertEqual([(line["problem"], line["source"]) for line in lines], expected)

    def test_other_tools_commands_point_to_check(self):
        for command in "test", "run":
            self.assertIn("bokgi check", self.refusal(command, "mine.py"))


class Waiting(CommandTest):
    def test_the_quick_inputs_are_announced_only_if_they_pass(self):
        right = self.bokgi("check", "discs", self.write("a.py", model("discs.py")), *QUICK)
        self.assertIn("quick inputs pass", right.stderr)
        for text in model("discs.py", TRUNCATES), "print('debug')\n" + model("discs.py"):
            self.assertEqual(self.bokgi("check", "discs", self.write("a.py", text), *QUICK, code=1).stderr, "")

    def test_another_programs_saved_input_makes_no_counterexample_larger(self):
        # No cut of the saved input keeps the failure, and a far smaller input fails too.
        slip = model("discs.py", before("    board = [", "    if (n, m, t) in ((2, 2, 1), (3, 4, 1)): print(0); return\n"))
        stuck = "3 4 1\n" + "1 2 1 2\n2 1 2 1\n1 2 1 2\n" + "2 0 2\n"
        fresh = self.check("discs", "a.py", slip, "--inputs", "none", verdict="wrong_answer")
        self.write("saved/other.in", stuck)
        again = self.check("discs", "a.py", slip, "--inputs", "saved", verdict="wrong_answer")
        self.assertEqual(numbers_in(again["counterexample"]), numbers_in(fresh["counterexample"]))

    def test_a_mistaken_run_stops_soon_after_the_rounds_shown(self):
        room = "50 50 40000000\n" + "".join(f"{-(row in (2, 3))}" + " 900" * 49 + "\n" for row in range(50))
        trace = self.bokgi("trace", "dust", "--rounds", "1", "--mistake", "no-lower-loop", "--format", "json", stdin=room)
        self.assertEqual(json.loads(trace.stdout)["mistaken"]["outcome"], "unknown")


class Watch(CommandTest):
    def watch(self, *words):
        process = subprocess.Popen(
            [BOKGI, "check", *words, "--watch", "--json", *QUICK], cwd=self.folder, env=self.environment,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def next_line(self, stream):
        self.assertTrue(select.select([stream], [], [], PATIENCE)[0])
        return stream.readline()

    def save(self, name, text):
        os.replace(self.folder / self.write("draft", text), self.folder / name)

    def test_each_save_is_checked_starting_with_the_input_that_failed(self):
        wrong = model("discs.py", before("    board = [", "    if m == 3: print(0); return\n"))
        process = self.watch(self.write("17822.py", wrong), "--reveal", "input", "--inputs", "/dev/null/none")
        first = json.loads(self.next_line(process.stdout))
        self.assertGreater(first["inputs_tried"], 1)
        self.save("17822.py", wrong + "# still wrong\n")
        second = json.loads(self.next_line(process.stdout))
        self.assertEqual((second["inputs_tried"], second["counterexample"]), (1, first["counterexample"]))
        self.save("17822.py", model("discs.py"))
        self.assertEqual(json.loads(self.next_line(process.stdout))["verdict"], "accepted")

    def test_a_new_file_in_a_folder_is_checked(self):
        self.write("mine/17144.py", "print(")
        self.write("mine/3190.py", "print(")
        process = self.watch("mine")
        self.assertIn(b"waiting for a save", self.next_line(process.stderr))
        self.save("mine/17822.py", model("discs.py"))
        self.assertEqual(json.loads(self.next_line(process.stdout))["source"], "mine/17822.py")


class History(CommandTest):
    def listed(self):
        text = self.bokgi("list").stdout
        states = {words[0]: words[4] for words in map(str.split, text.splitlines()) if words[4:5] in (["solved"], ["tried"])}
        return states, " ".join(text.partition("you repeat ==")[2].split())

    def test_it_shows_what_was_solved_and_what_recurs(self):
        wrong, right = model("discs.py", TRUNCATES), model("discs.py")
        for _ in range(2):
            self.check("discs", "a.py", wrong, verdict="wrong_answer")
        self.assertEqual(self.listed(), ({"discs": "tried"}, ""))
        self.check("discs", "a.py", right, verdict="accepted")
        self.check("discs", "a.py", wrong, "--reveal", "step", verdict="wrong_answer")
        self.assertEqual(self.listed(), ({"discs": "solved"}, ""))
        self.check("discs", "a.py", wrong, verdict="wrong_answer")
        self.assertRegex(self.listed()[1], "^2 times Formulas.*: discs truncated-mean$")

    def test_only_ones_own_whole_checks_count(self):
        self.bokgi("check", "discs", self.write("a.py", "print("), self.write("b.py", "print("), code=1)
        self.bokgi("check", "discs", "a.py", "--history", "no", code=1)
        self.bokgi("check", "discs", "a.py", "--input", self.write("in.txt", DISCS_INPUT), code=1)
        self.assertEqual(self.listed()[0], {})
        self.bokgi("check", "discs", "a.py", "b.py", "--history", "yes", code=1)
        self.assertEqual(self.listed()[0], {"discs": "tried"})

    def test_checks_at_once_lose_nothing(self):
        slugs = "gears", "snake", "dice", "lab", "dust", "discs", "rain", "cube"
        words = self.write("a.py", "print("), "--json"
        for process in [
            subprocess.Popen([BOKGI, "check", slug, *words], cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL)
            for slug in slugs
        ]:
            process.wait(PATIENCE)
        self.assertEqual(set(self.listed()[0]), set(slugs))

    def test_version_1_opens_and_what_is_not_understood_is_kept(self):
        stored = "bokgi history 1\r\ndust solved !crash 1 gone\r\nsnake tried !crash 1 now\r\nnew-problem solved\r\nmy note\r\n"
        file = self.folder / self.write("data/bokgi/history.txt", stored)
        self.bokgi("check", "discs", self.write("a.py", "print("), code=1)
        states, repeated = self.listed()
        self.assertEqual(states, {"dust": "solved", "snake": "tried", "discs": "tried"})
        self.assertRegex(repeated, "^2 times Crashes.*: snake, dust$")
        self.assertLessEqual(set(stored.splitlines()), set(file.read_text().splitlines()))

    def test_a_newer_version_is_left_alone(self):
        file = self.folder / self.write("data/bokgi/history.txt", "bokgi history 2\n")
        self.assertIn("newer bokgi", self.bokgi("check", "discs", self.write("a.py", "print("), code=1).stderr)
        self.assertIn("newer bokgi", self.bokgi("list").stderr)
        self.assertEqual(file.read_text(), "bokgi history 2\n")


class Sites(CommandTest):
    def warned_lines(self, name, text, *options, verdict="accepted"):
        result = self.check("discs", name, text, *options, "--reveal", "input", verdict=verdict)
        return [warning["line"] for warning in result["warnings"]]

    def test_only_the_exam_site_refuses_sys(self):
        text = "# import sys\nimport math, sys as s\nfrom sys import stdin\nfrom os import sys\nprint(0)\n"
        self.assertEqual(self.warned_lines("a.py", text, "--multi", verdict="wrong_answer"), [2, 3])
        self.assertEqual(self.warned_lines("a.py", text, verdict="wrong_answer"), [])

    @needs("javac")
    def test_java_needs_the_sites_class_no_package_and_its_release(self):
        plain = model("discs.java")
        self.assertEqual(self.warned_lines("a.java", plain), [])
        text = "package week1;\n" + plain.replace("class Main", "class Solution") + "record Cell(int row) {}\n"
        self.assertEqual(self.warned_lines("a.java", text), [1, line_of(text, "class Solution"), line_of(text, "record Cell")])
        self.assertEqual(self.warned_lines("a.java", text, "--multi", verdict="wrong_answer"), [1])

    def test_c_that_needs_a_newer_gcc(self):
        text = "#include <stdio.h>\nint main() { switch (0) {\ncase 0: int a;\ncase 1: puts(\"0\"); int b; } }\n"
        self.assertEqual(self.warned_lines("a.c", text, verdict="wrong_answer"), [3])

    def test_a_message_with_a_line_is_never_wrapped_or_cut(self):
        name = "folder " * 20 + "/a.py"
        report = self.report("discs", name, "x = []\nprint(x[0])\n", "--reveal", "lines")
        self.assertRegex(report, f"(?m)^{name}:2: .*index.*\\.$")
