"""Mistakes are named alone, together and through debug output; other faults get no name."""

from harness import PAPER_NUMBERS, CommandTest, after, before, line_of, model, named, numbers_in, unwrapped
from slips import FOLD_MIRRORS_ONLY, NO_REVISIT, ROUND_BEFORE_CHECK, TRUNCATED_MEAN, WRONG_TIE_ORDER

ANSWER = "    print(sum(map(sum, board)))\n"
DEBUG_OUTPUT = {
    "before": before(ANSWER, "    print(n, m, board)\n"),
    "after": after(ANSWER, "    for disc in board: print(*disc)\n"),
    "labelled": (ANSWER, "    print(board, f'sum={sum(map(sum, board))}', board)\n"),
}


class Naming(CommandTest):
    def test_one_mistake(self):
        result = self.check("discs", "a.py", model("discs.py", TRUNCATED_MEAN), verdict="wrong_answer")
        self.assertEqual([(m["id"], m["step"]) for m in result["mistakes"]], [("truncated-mean", "nudge")])
        self.assertEqual(result["first_difference"], {"round": 1, "step": "nudge"})
        self.assertEqual(result["evidence"]["agrees"], result["evidence"]["of"])
        self.assertIsNone(result["closest"])

    def test_a_shallow_mistake_does_not_hide_a_deeper_one(self):
        text = model("fishbowls.py", ROUND_BEFORE_CHECK, FOLD_MIRRORS_ONLY)
        result = self.check("fishbowls", "a.py", text, verdict="wrong_answer")
        self.assertEqual(named(result), ["fold-mirrors-only", "round-before-check"])
        alone = {"round-before-check": ROUND_BEFORE_CHECK, "fold-mirrors-only": FOLD_MIRRORS_ONLY}
        for mistake in result["mistakes"]:
            shown = mistake["counterexample"]
            self.assertLessEqual(len(numbers_in(shown)), PAPER_NUMBERS)
            self.write("alone.py", model("fishbowls.py", alone[mistake["id"]]))
            self.assertEqual(
                self.execute(["python3", "alone.py"], shown["input"]).stdout.strip(), shown["actual"]
            )
            self.assertNotEqual(shown["actual"], shown["expected"])

    def test_two_mistakes_in_one_step(self):
        text = model("shark-copy.py", NO_REVISIT, WRONG_TIE_ORDER)
        result = self.check("shark-copy", "a.py", text, verdict="wrong_answer")
        self.assertEqual(named(result), ["no-revisit", "wrong-tie-order"])

    def test_an_uncatalogued_fault_gets_a_round_and_no_name(self):
        text = model("discs.py", after("            nudge(board)\n", "        board[0][0] += command == 2\n"))
        result = self.check("discs", "a.py", text, verdict="wrong_answer")
        self.assertEqual((result["mistakes"], result["evidence"]), ([], None))
        self.assertEqual(result["first_difference"], {"round": 3, "step": None})

    def test_a_partial_fit_is_only_a_guess(self):
        text = model(
            "discs.py", TRUNCATED_MEAN, (ANSWER, "    print(sum(map(sum, board)) + (n * m == 12))\n")
        )
        result = self.check("discs", "a.py", text, verdict="wrong_answer")
        self.assertEqual((result["mistakes"], named(result["closest"])), ([], ["truncated-mean"]))
        self.assertLess(result["closest"]["agrees"], result["closest"]["of"])


class DebugOutput(CommandTest):
    def test_alone(self):
        for where, edit in DEBUG_OUTPUT.items():
            with self.subTest(where):
                result = self.check("discs", "a.py", model("discs.py", edit), verdict="extra_output")
                self.assertEqual((result["symptoms"], result["mistakes"]), (["debug_output"], []))

    def test_the_report_lists_the_lines_that_print(self):
        text = model("discs.py", DEBUG_OUTPUT["before"])
        self.assertIn(
            f"Lines that print: {line_of(text, 'print(n')},", unwrapped(self.report("discs", "a.py", text))
        )

    def test_hiding_a_mistake(self):
        for where, edit in DEBUG_OUTPUT.items():
            with self.subTest(where):
                text = model("discs.py", edit, TRUNCATED_MEAN)
                result = self.check("discs", "a.py", text, "--inputs", where, verdict="wrong_answer")
                self.assertEqual(named(result), ["truncated-mean"])

    def test_hiding_a_rare_uncatalogued_fault(self):
        text = model("discs.py", (ANSWER, "    print('done', sum(map(sum, board)) + (m == 5))\n"))
        found = self.check("discs", "a.py", text, verdict="wrong_answer", random=300)["counterexample"]
        self.assertEqual(found["actual"], f"done {int(found['expected']) + 1}")

    def test_hiding_an_endless_loop(self):
        text = model("discs.c", after("    turn(x, d, k);\n", '    do puts("turned"); while (m == 5);\n'))
        result = self.check("discs", "a.c", text, verdict="output_limit", random=300)
        self.assertEqual(numbers_in(result["counterexample"])[1], 5)
