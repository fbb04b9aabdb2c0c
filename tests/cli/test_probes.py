"""Probes find the first wrong step of any fault, and no habit of probing gets a right step blamed."""

import re

from harness import CommandTest, after, before, edited, model, needs, unwrapped
from slips import GAINS_TWO

ROUND = "        if not erase(board):\n            nudge(board)\n"
# With no board to watch, the report suggests a probe.
BOARDLESS = {
    "py": "print(-1)",
    "c": '#include <stdio.h>\nint main() { puts("-1"); }',
    "cpp": "#include <iostream>\nint main() { std::cout << -1; }",
    "java": "public class Main { public static void main(String[] args) { System.out.println(-1); } }",
}
# The steps of the three rounds are erase, nudge, erase.
THREE_ROUNDS = "2 4 3\n1 1 4 8\n6 3 2 9\n2 0 2\n2 0 1\n2 0 1\n"


class SuggestedLine(CommandTest):
    def suggested_line(self, problem, name, text, *options):
        report = self.report(problem, name, text, *options)
        self.assertIn("No known mistake", report)
        return re.search(r'^    (.*"@.*)$', report, re.MULTILINE).group(1)

    def expect_nudge_found(self, name, variable, turn_call, nudge_call, indent=""):
        text = model(name, GAINS_TWO[name])
        line = indent + self.suggested_line("discs", name, BOARDLESS[name.split(".")[1]]).replace("board", variable) + "\n"
        text = edited(text, after(turn_call, line), after(nudge_call, line.replace("@turn", "@nudge")))
        result = self.check("discs", name, text, verdict="wrong_answer")
        self.assertEqual(result["first_difference"], {"round": 1, "step": "nudge"})
        self.assertTrue(result["first_difference_exact"])

    def test_python(self):
        self.expect_nudge_found("discs.py", "board", "        turn(board, x, d, k)\n", ROUND, " " * 8)

    def test_c(self):
        self.expect_nudge_found("discs.c", "discs", "    turn(x, d, k);\n", "nudge();\n")

    def test_cpp(self):
        self.expect_nudge_found("discs.cpp", "board", "    turn(board, x, d, k);\n", "nudge(board);\n")

    @needs("javac")
    def test_java(self):
        self.expect_nudge_found("discs.java", "board", "nextInt(in), nextInt(in));\n", "nudge(board);\n")

    def test_a_problem_suggests_one_of_its_steps(self):
        for problem in "fishbowls", "shark-copy", "gears", "fireballs":
            with self.subTest(problem):
                step = re.search(r'"@(.*?)"', self.suggested_line(problem, "a.py", "print(-1)")).group(1)
                given = self.bokgi("gen", problem, "--shape", "max").stdout
                self.assertIn(
                    f'"step":"{step}"', self.bokgi("trace", problem, "--format", "json", stdin=given).stdout
                )


def probe(step, indent=8, state="board"):
    return f"{' ' * indent}print(f'@{step}', {state}, file=sys.stderr)\n"


class Habits(CommandTest):
    HABITS = {
        "every round": "        erased = erase(board)\n" + probe("{}erase")
        + "        if not erased: nudge(board)\n" + probe("{}nudge"),
        "when it happens": "        if erase(board):\n" + probe("{}erase", 12)
        + "        else:\n            nudge(board)\n" + probe("{}nudge", 12),
    }  # fmt: skip

    def probed(self, problem, text, given, *options):
        return self.check(
            problem, "a.py", text, "--input", self.write("one.in", given), *options, verdict="wrong_answer"
        )

    def each_habit(self):
        for body in self.HABITS.values():
            for date in "", "{command + 1} ", "{command} ":
                for turn in "", probe("{}turn"):
                    yield ROUND, (turn + body).replace("{}", date)

    def test_the_wrong_step_is_found(self):
        for habit in self.each_habit():
            result = self.probed("discs", model("discs.py", habit, GAINS_TWO["discs.py"]), THREE_ROUNDS, "--reveal", "step")
            self.assertEqual(result["first_difference"], {"round": 2, "step": "nudge"}, habit)

    def test_right_steps_are_never_blamed(self):
        for habit in self.each_habit():
            text = model("discs.py", habit, ("print(sum(map(sum, board)))", "print(-1)"))
            self.assertIsNone(self.probed("discs", text, THREE_ROUNDS, "--reveal", "step")["first_difference"]["step"], habit)

    def test_padded_arrays_and_dicts_are_read(self):
        padded = "[[0] * 9] + [[0] + disc + [0] * 4 for disc in board] + [[0] * 9] * 3"
        by_cell = "{(i, j): board[i][j] for i in range(n) for j in range(m)}"
        for state in padded, by_cell:
            probes = probe("turn", state=state) + ROUND + probe("nudge", state=state)
            text = model("discs.py", (ROUND, probes), GAINS_TWO["discs.py"], ("import sys", "import sys; assert not sys.gettrace()"))
            result = self.probed("discs", text, THREE_ROUNDS)
            self.assertEqual(result["first_difference"], {"round": 2, "step": "nudge"}, state)

    def test_a_probe_of_something_else_is_set_aside(self):
        text = model("discs.py", before(ROUND, probe("turn", state="x, d, k")), ("print(sum(map(sum, board)))", "print(-1)"))
        self.assertIsNone(self.probed("discs", text, THREE_ROUNDS)["first_difference"]["step"])
        self.assertIn(
            "it has 3 numbers, and the state has 8",
            unwrapped(self.report("discs", "a.py", text, "--input", "one.in")),
        )

    def test_a_wrong_probe_is_shown_when_the_answer_is_right(self):
        self.write("one.in", THREE_ROUNDS)
        for state, is_shown in ("board", False), ("board[::-1]", True):
            text = model("discs.py", before(ROUND, probe("turn", state=state)))
            self.check("discs", "a.py", text, "--input", "one.in", verdict="accepted")
            report = self.report("discs", "a.py", text, "--input", "one.in", code=0)
            self.assertEqual("but a probe is not" in report, is_shown)

    def test_one_probe_a_round_of_a_step_that_comes_twice(self):
        text = model(
            "fishbowls.py",
            before("        rounds += 1\n", probe("flatten", state="row")),
            ("print(rounds)", "print(-1)"),
        )
        self.assertIsNone(self.probed("fishbowls", text, "8 0\n5 20 3 14 9 2 11 8\n")["first_difference"])

    def test_a_part_shows_what_the_counts_hide(self):
        hunted = "        shark = route[-1]\n"
        probes = probe("hunt", state="[count_by_cell(fish)[r, c] for r in range(1, 5) for c in range(1, 5)]")
        text = model(
            "shark-copy.py",
            (hunted, "        shark = route[1]\n" + probes + probe("hunt.shark", state="shark")),
            ("print(sum(fish.values()))", "print(-1)"),
        )
        result = self.probed("shark-copy", text, "1 2\n1 3 5\n2 1\n")
        self.assertEqual(result["first_difference"], {"round": 1, "step": "hunt"})

    def test_only_probes_earn_time(self):
        self.write("one.in", THREE_ROUNDS)
        for start, verdict in ("@start", "accepted"), ("debug", "time_limit"):
            flood = f'  for (int left = 999; left--;) fprintf(stderr, "{start} %999d\\n", 1);\n'
            text = "#include <time.h>\n" + model("discs.c", before("  while (t--)", flood + "  while (clock() < 1200000) {}\n"))
            self.check("discs", "a.c", text, "--input", "one.in", verdict=verdict)

    def test_more_probe_output_than_is_kept(self):
        flood = "    sys.stderr.write(f'@start {board}\\n' * 1_500_000)\n"
        text = model("discs.py", before("    for command in", flood))
        self.check("discs", "a.py", text, "--input", self.write("one.in", THREE_ROUNDS), verdict="accepted")
