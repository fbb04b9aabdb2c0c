"""The lines at fault in a program as it is, and the edit that passes."""

import json
import re

from harness import ROOT, CommandTest, after, before, line_of, model, named, needs, unwrapped
from slips import GAINS_TWO, TRUNCATED_MEAN

SHORT_LOOP = "for (int c = 1; c < C; c++) a[R][c]", "for (int c = 2; c < C; c++) a[R][c]"
ONE_WAY_RING = "yield i, j, i, (j + 1) % m", "yield i, j, i, (j + 1) % m if i else min(j + 1, m - 1) if j + 1 < m else j - 1"
LATE_SUM = "    print(sum(map(sum, board)))\n"


TILES = """n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0
def merged(row):
    out, at = [], 0
    while at < len(row):
        if row[at : at + 2] == [row[at]] * 2:
            out.append(2 * row[at])
            at += 2
        else:
            out.append(row[at])
            at += 1
    return out
def pushed(rows, way):
    rows = list(zip(*rows)) if way > 1 else rows
    step = 1 if way % 2 else -1
    rows = [(merged([tile for tile in row[::step] if tile]) + [0] * n)[:n][::step] for row in rows]
    return list(zip(*rows)) if way > 1 else rows
def search(moves):
    global board, best
    if moves == 5:
        best = max(best, *map(max, board))
        return
    saved = board
    for way in range(4):
        board = pushed(saved, way)
        search(moves + 1)
search(0)
print(best)
"""


class Watching(CommandTest):
    def locate(self, problem, name, *edits, verdict="wrong_answer", reveal="lines"):
        """Expects the report to point at the line of the first edit, and at under a half of the file."""
        text = model(name, *edits)
        result = self.check(problem, name, text, "--reveal", reveal, "--inputs", self.id(), verdict=verdict, random=50)
        self.assertIn(line_of(text, edits[0][1].strip().splitlines()[0]), result["location"]["lines"])
        self.assertLess(len(result["location"]["lines"]), text.count("\n") / 2)
        self.assertEqual((self.folder / name).read_text(encoding="utf-8"), text)
        return result


class Slips(Watching):
    def test_a_wind_loop_that_starts_one_cell_off_is_narrowed_to_its_loop(self):
        result = self.locate("dust", "dust-padded.cpp", SHORT_LOOP)
        self.assertEqual(result["first_difference"]["step"], "blow")
        self.assertEqual(result["location"]["variable"], "a")
        self.assertLessEqual(len(result["location"]["lines"]), 5)

    def test_a_wind_loop_that_stops_one_cell_off(self):
        self.locate("dust", "dust-padded.cpp", ("r < top; r++", "r < top - 1; r++"))

    def test_a_table_that_is_not_reset(self):
        self.locate("dust", "dust-padded.cpp", ("memset(add, 0, sizeof add)", "memset(add, 0, sizeof add[0] * 3)"))

    def test_slot_one_never_compared_with_slot_m_on_one_disc(self):
        result = self.locate("discs", "discs.py", ONE_WAY_RING)
        self.assertEqual(result["first_difference"]["step"], "erase")

    def test_the_sum_taken_before_the_last_nudge(self):
        early = "            nudge(board)\n", "            total = sum(map(sum, board))\n            nudge(board)\n"
        reset = before("        turn(board, x, d, k)\n", "        total = 0\n")
        self.locate("discs", "discs.py", early, reset, (LATE_SUM, "    print(total or sum(map(sum, board)))\n"))

    def test_n_and_m_read_in_the_wrong_order(self):
        self.locate("discs", "discs.c", ("&n, &m, &t", "&m, &n, &t"))

    def test_a_loop_variable_that_overwrites_a_global(self):
        self.locate("dust", "dust-padded.cpp", ("  a[top][2] = 0;\n", "  for (C = 2; C < 3; C++) a[top][C] = 0;\n"))

    def test_a_stuck_fish_that_overwrites_arrivals(self):
        result = self.locate("shark-copy", "shark-lists.py", ("moved[r][c].append(d)", "moved[r][c] = [d]"))
        self.assertEqual(result["first_difference"]["step"], "swim")

    def test_eaten_fish_left_in_a_list(self):
        result = self.locate("shark-copy", "shark-lists.py", ("sea[y][x] = []", "sea[y][x].pop()"))
        self.assertTrue(result["first_difference"]["step"] == "hunt" or not result["first_difference_exact"])

    def test_the_move_buffer_aliased_and_then_cleared(self):
        fresh = "moved = [[[] for _ in range(4)] for _ in range(4)]\n"
        cleared = "    " + fresh, "    for cell in sum(moved, []): cell.clear()\n"
        self.locate("shark-copy", "shark-lists.py", cleared, before("m, s = ", fresh))

    def test_two_slips_amid_debug_output(self):
        noise = after("    spread();\n", '    cout << "spread " << a[1][1] << " done\\n";\n')
        result = self.locate("dust", "dust-padded.cpp", SHORT_LOOP, ("r < top; r++", "r < top - 1; r++"), noise, reveal="all")
        self.assertEqual((result["symptoms"], result["edits"]), (["debug_output"], []))

    def test_a_crash_whose_cause_is_earlier_than_its_line(self):
        self.locate("shark-copy", "shark-lists.py", ("scent = [[0] * 4 for", "scent = [[0] * 3 for"), verdict="runtime_error")

    def test_a_hang_whose_cause_is_in_a_step(self):
        self.locate("fishbowls", "fishbowls.cpp", ("fewest) fish += 1;", "fewest) fish -= 1;"), verdict="time_limit")


class WithoutAStep(Watching):
    def expect_line(self, problem, name, text, part, grounds, verdict="wrong_answer"):
        report = unwrapped(self.report(problem, name, text, "--reveal", "lines"))
        self.assertIn(grounds, report)
        lines = self.check(problem, name, text, "--reveal", "lines", verdict=verdict, random=50)["location"]["lines"]
        self.assertIn(line_of(text, part), lines)
        return lines

    def test_a_move_that_makes_a_board_which_no_choice_leads_to(self):
        text = TILES.replace("            at += 2\n", "            return out + row[at + 2 :]\n")
        lines = self.expect_line("merge-tiles", "a.py", text, "return out + row", "no choice leads to")
        self.assertNotIn(line_of(text, "board = [list"), lines)

    def test_right_moves_in_a_search_that_tries_too_few(self):
        text = TILES.replace("in range(4)", "in (0, 2)")
        lines = self.expect_line("merge-tiles", "a.py", text, "for way", "one that some choice leads to")
        self.assertNotIn(line_of(text, "out.append(2"), lines)

    def test_a_search_that_leaves_choices_out(self):
        text = "n = int(input())\njobs = [tuple(map(int, input().split())) for _ in range(n)]\n" + (
            "def earn(day):\n"
            "    while day < n and day + jobs[day][0] > n:\n"
            "        day += 1\n"
            "    if day == n:\n"
            "        return 0\n"
            "    return jobs[day][1] + max(earn(later) for later in range(day + jobs[day][0], n + 1))\n"
            "print(earn(0))\n"
        )
        self.expect_line("consulting", "a.py", text, "while day", "ook at line")

    @needs("javac")
    def test_the_loop_that_never_ends(self):
        text = "class Main {\n  public static void main(String[] words) {\n    int left = 7;\n    while (left != 0)\n      left = (left + 2) % 8;\n    System.out.println(left);\n  }\n}\n"
        lines = self.expect_line("dust", "Main.java", text, "while", "still running", verdict="time_limit")
        self.assertEqual(lines, [4, 5])

    def test_zeros_at_the_end_of_a_c_array_are_not_taken_for_blanks(self):
        text = "#include <stdio.h>\nint a[21][21], n, m;\nint main() {\n  scanf(\"%d %d\", &n, &m);\n" + (
            '  for (int at = 0; at < n * n; at++) scanf("%d", &a[at / n][at % n]);\n  printf("%d", a[0][0]);\n}\n'
        )
        self.assertNotIn("never holds the input", unwrapped(self.report("block-groups", "a.c", text, "--reveal", "lines")))

    def test_a_least_value_that_starts_too_low(self):
        text = (ROOT / "src/problems/chicken/model.py").read_text(encoding="utf-8")
        text = "least = 30\n" + text.replace("print(", "(lambda best: print(min(least, best)))(")
        self.assertEqual([edit["line"] for edit in self.check("chicken", "a.py", text, verdict="wrong_answer", random=50)["edits"]], [1])


class Mending(Watching):
    def expect_mended(self, problem, name, edit):
        (found,) = self.locate(problem, name, edit, reveal="all")["edits"]
        broken, right = model(name, edit).split("\n"), model(name).split("\n")
        self.assertEqual((found["before"], found["after"]), (broken[found["line"] - 1], right[found["line"] - 1]))

    def test_cpp(self):
        self.expect_mended("dust", "dust-padded.cpp", SHORT_LOOP)

    def test_c(self):
        self.expect_mended("discs", "discs.c", GAINS_TWO["discs.c"])

    def test_python(self):
        self.expect_mended("shark-copy", "shark-lists.py", ("(1, 0), (1, -1)]", "(1, 0), (1, 0)]"))

    @needs("javac")
    def test_java(self):
        self.expect_mended("discs", "discs.java", ("(j + 1) % m", "(j + 2) % m"))

    def test_a_python_program_that_hangs(self):
        text = model("fishbowls.py", ("row[i] += 1", "row[i] -= 1"))
        self.assertEqual(len(self.check("fishbowls", "a.py", text, verdict="time_limit", random=50)["edits"]), 1)

    def test_an_edit_narrows_the_lines_before_it_is_shown_and_amid_debug_output(self):
        noise = after("    spread();\n", '    cout << "spread " << a[1][1] << " done\\n";\n')
        result = self.locate("dust", "dust-padded.cpp", ("add[r][c] -= a[r][c] / 5", "add[r][c] -= a[r][c] / 6"), noise)
        self.assertEqual((result["location"]["sure"], result["edits"]), (True, []))
        self.assertLessEqual(len(result["location"]["lines"]), 5)

    def test_an_edit_that_leaves_a_rare_fault_is_not_offered(self):
        rare = "int sum = 2;", "int sum = 2 + (R * C == 2500 && a[R][C] > 99 && a[1][1] > 99);"
        self.assertEqual(self.locate("dust", "dust-padded.cpp", SHORT_LOOP, rare, reveal="all")["edits"], [])


class PartOfAFault(Watching):
    def test_a_known_mistake_is_named_and_the_slip_located_on_an_input_of_its_own(self):
        result = self.locate("discs", "discs.py", ONE_WAY_RING, TRUNCATED_MEAN, reveal="all")
        self.assertEqual((named(result), result["partial_mistakes"]), ([], [{"id": "truncated-mean", "step": "nudge"}]))
        self.write("slip.py", model("discs.py", ONE_WAY_RING))
        shown = result["counterexample"]
        self.assertEqual(self.execute(["python3", "slip.py"], shown["input"]).stdout.strip(), shown["actual"])

    def test_a_slip_alone_gets_no_name(self):
        self.assertEqual(self.locate("discs", "discs.py", ONE_WAY_RING, reveal="all")["partial_mistakes"], [])

    def test_a_nudge_that_never_works_is_not_taken_for_one_that_is_skipped_at_times(self):
        text = model("discs.py", ("            if value == BLANK:", "            if value is not None:"))
        self.assertEqual(self.check("discs", "a.py", text, verdict="wrong_answer", random=50)["partial_mistakes"], [])


class Telling(Watching):
    def test_the_lead_the_boards_and_the_lines_fit_one_screen(self):
        for language in "en", "ko":
            report = self.report("dust", "a.cpp", model("dust-padded.cpp", SHORT_LOOP), "--lang", language, "--reveal", "lines")
            lead = report[: re.search("Failing input|반례", report).start()].splitlines()
            self.assertLessEqual(len(lead), 23)
            self.assertRegex("\n".join(lead), r"(?s)`blow`.* a\n.*<\d+>.*\| for \(int c = 2")

    def test_reveal_gives_the_input_the_step_the_lines_and_the_edit_in_turn(self):
        text = model("dust-padded.cpp", SHORT_LOOP)
        for level, reveal in enumerate(("input", "step", "lines", "all")):
            report = self.report("dust", "a.cpp", text, "--reveal", reveal, "--report", "r.html")
            result = json.loads(self.report("dust", "a.cpp", text, "--reveal", reveal, "--json"))
            page = (self.folder / "r.html").read_text(encoding="utf-8")
            expected = [level >= 1, level >= 2, level >= 3]
            self.assertEqual([words in report for words in ("`blow`", "ook at line", "passes all")], expected)
            self.assertEqual([bool(result[field]) for field in ("first_difference", "location", "edits")], expected)
            self.assertEqual("memset" in page, level >= 2)

    def test_quoted_lines_leave_out_windows_line_ends(self):
        text = model("dust-padded.cpp", SHORT_LOOP).replace("\n", "\r\n")
        self.assertRegex(self.report("dust", "a.cpp", text, "--reveal", "lines"), r"\| for \(int c = 2.*;\n")

    def test_no_board_is_said_so(self):
        self.assertIn("No variable was found", unwrapped(self.report("discs", "a.py", "print(-1)")))

    def test_a_program_that_behaves_otherwise_when_watched_gives_no_evidence(self):
        text = model("discs.py", (LATE_SUM, "    print(sum(map(sum, board)) + (sys.gettrace() is None))\n"))
        self.assertIn("could not be watched", unwrapped(self.report("discs", "a.py", text, "--reveal", "lines")))
