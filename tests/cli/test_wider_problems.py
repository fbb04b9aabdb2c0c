"""Checking problems whose answer has several lines, whose input has words, or that are searches."""

import sys

from harness import ROOT, CommandTest, before, line_of, model, named, needs, unwrapped

sys.path.append(str(ROOT / "tests/proof"))
from edits import apply_edits, read_edits

PRINTS_TOP = "print(die[TOP])"
EVERY_CASE = "main()\n", 'numbers = map(int, sys.stdin.read().split())\nfor case in range(1, next(numbers) + 1):\n    print(f"#{case}", end=" ")\n    main()\n    print()\n'


class LongAnswers(CommandTest):
    def test_a_line_too_many_is_a_wrong_answer_and_not_debug_output(self):
        text = model("dice.py", before("            continue\n", "            print(0)\n"))
        result = self.check("dice", "a.py", text, "--reveal", "step", verdict="wrong_answer")
        self.assertEqual((result["counterexample"]["expected"], result["symptoms"]), ("", []))
        self.assertIn("Expected: (no output)", self.report("dice", "a.py", text, "--reveal", "step"))

    def test_a_mistake_is_named_through_debug_output(self):
        noise = before(PRINTS_TOP, 'print("at", r, c)\n        ')
        self.check("dice", "a.py", model("dice.py", noise), verdict="extra_output")
        result = self.check("dice", "b.py", model("dice.py", noise, ("board[r][c] = 0", "pass")), verdict="wrong_answer")
        self.assertEqual((named(result), result["symptoms"]), (["cell-not-cleared"], ["debug_output"]))

    def test_the_exam_format(self):
        text = model("dice.py", ("    numbers = map(int, sys.stdin.read().split())\n", ""))[: -len(EVERY_CASE[0])] + EVERY_CASE[1]
        self.check("dice", "a.py", text, "--multi", verdict="accepted")
        result = self.check("dice", "b.py", text.replace("{case}", "{case - 1}"), "--multi", verdict="wrong_answer")
        self.assertEqual(result["symptoms"], ["wrong_form"])


class Searches(CommandTest):
    def test_a_named_mistake_is_shown_on_the_choice_that_it_overrates(self):
        report = self.report("lab", "a.py", model("lab.py", ("cells_with(grid, EMPTY)", "cells_with(grid, EMPTY) + cells_with(grid, VIRUS)")))
        self.assertRegex(unwrapped(report), r"`walls-anywhere`.*No choice gives more than.*step `build`")

    def test_an_unnamed_fault_is_shown_the_choice_that_it_misses(self):
        report = self.report("lab", "a.py", "print(0)")
        self.assertIn("falls short of the best choice", unwrapped(report))
        self.assertEqual(report.count("[#]"), 3)

    def test_choices_are_watched_in_whatever_order_they_come(self):
        slip = "in neighbours[r][c]:", "in neighbours[r][c][1:]:"
        text = model("lab.py", slip, ("combinations(sites, 3)", "combinations(sites[::-1], 3)"))
        result = self.check("lab", "a.py", text, "--reveal", "lines", verdict="wrong_answer")
        self.assertEqual((result["first_difference"]["step"], result["location"]["variable"]), ("spread", "board"))
        self.assertIn(line_of(text, slip[1]), result["location"]["lines"])


class Watching(CommandTest):
    def test_a_slip_in_each_problem_is_watched_and_mended(self):
        for problem, variable, step, slip in (
            ("gears", "gears", "turn", ("range(start - 1, -1, -1)", "range(start - 1, 0, -1)")),
            ("snake", "board", "move", ("board[r][c] = EMPTY", "board[r][r] = EMPTY")),
            ("dice", "board", "lift", ("board[r][c] = 0", "board[r][c] = 1")),
            ("baby-shark", "grid", "hunt", ("seconds = 2, 0, 0", "seconds = 3, 0, 0")),
            ("fireballs", "merged", "merge", ("// 5", "// 6")),
        ):
            with self.subTest(problem):
                text = model(f"{problem}.py", slip)
                result = self.check(problem, f"{problem}.py", text, verdict="wrong_answer", random=20)
                self.assertEqual((result["location"]["variable"], result["first_difference"]["step"]), (variable, step))
                self.assertEqual([edit["line"] for edit in result["edits"]], [line_of(text, slip[1])])

    def test_a_zero_that_is_a_thing_is_not_taken_for_a_blank(self):
        text = model("robot-cleaner.py", ("board[r - dr][c - dc] == WALL", "board[r + dr][c + dc] == WALL or board[r - dr][c - dc] == WALL"))
        result = self.check("robot-cleaner", "a.py", text, "--reveal", "step", verdict="wrong_answer")
        self.assertEqual(result["first_difference"]["step"], "clean")

    def test_a_variable_that_holds_a_part_of_the_board_is_not_blamed_for_its_input(self):
        # Its grid has the walls, and not the riders.
        text = model("taxi.py", ("return min(riders", "return max(riders"))
        result = self.check("taxi", "a.py", text, "--reveal", "step", verdict="wrong_answer")
        self.assertNotEqual(result["first_difference"], {"round": 0, "step": "start"})


class TimeLimits(CommandTest):
    def test_they_follow_the_problem_and_the_language(self):
        for problem, seconds in ("snake", 5), ("row-sort", 0.5), ("trees", 1.3):
            result = self.check(problem, "a.py", "print(-7)", "--reveal", "input", verdict="wrong_answer")
            self.assertEqual(result["limits"]["seconds"], seconds)

    @needs("pypy3")
    def test_a_slow_python_program_is_tried_under_pypy(self):
        # Spinning stands for work that only one interpreter does in time.
        spin = "\nwhile {} and __import__('sys').implementation.name in {}: pass\n"
        for slow_in, passes in (["cpython"], True), (["cpython", "pypy"], False):
            text = "import io, sys\ngiven = sys.stdin.read()\nsys.stdin = io.StringIO(given)"
            text += spin.format("len(given) > 6000", slow_in) + model("seating.py")
            result = self.check("seating", "a.py", text, verdict="time_limit")
            self.assertEqual("passes_under_pypy" in result["symptoms"], passes)


class Variants(CommandTest):
    def test_the_variant_of_a_mistake_is_named_beside_its_id(self):
        edit = read_edits(ROOT / "src/problems/chicken/model.edits")["small-total:2600"]
        result = self.check("chicken", "a.py", apply_edits(model("chicken.py"), [edit]), verdict="wrong_answer")
        self.assertEqual([(each["id"], each["variant"]) for each in result["mistakes"]], [("small-total", "2600")])


class PartialNames(CommandTest):
    def test_going_on_past_the_end_names_no_mistake_in_the_stop_test(self):
        # It misses a tall stack only on a red cell, and no single edit mends that.
        blind = "if is_tall(stacks[piece.r][piece.c]):", "if [1, 0, 1][colours[piece.r][piece.c]] * is_tall(stacks[piece.r][piece.c]) * [1, 0, 1][colours[piece.r][piece.c]]:"
        result = self.check("stacking-game", "a.py", model("stacking-game.py", blind), "--reveal", "all", verdict="wrong_answer")
        self.assertEqual(result["mistakes"] + result["partial_mistakes"], [])
