"""Rare faults are found, hangs are told from slowness, and failing inputs end up small."""

from harness import PAPER_NUMBERS, CommandTest, after, before, model, named, numbers_in, unwrapped

ROUNDS = "  int rounds = 0;\n"


class RareFaults(CommandTest):
    def test_a_fault_at_one_legal_size(self):
        text = model("fishbowls.py", ("print(rounds)", "print(rounds + (n == 68))"))
        result = self.check("fishbowls", "a.py", text, verdict="wrong_answer", random=None)
        self.assertEqual((numbers_in(result["counterexample"])[0], result["mistakes"]), (68, []))

    def test_a_fault_at_one_boundary_value_shrinks_to_paper_size(self):
        text = model("discs.c", ("if (old[i][j] == 0) continue;", "if (old[i][j] % 1000 == 0) continue;"))
        result = self.check("discs", "a.c", text, verdict="wrong_answer", random=None)
        self.assertIn(1000, numbers_in(result["counterexample"]))
        self.assertLessEqual(len(numbers_in(result["counterexample"])), PAPER_NUMBERS)

    def test_a_large_failing_input_shrinks_to_paper_size(self):
        self.write("mine/big.in", self.bokgi("gen", "discs", "--shape", "max").stdout)
        text = model("discs.c", ("sum(&count));\n  return", "sum(&count) + 1);\n  return"))
        result = self.check("discs", "a.c", text, "--inputs", "mine", verdict="wrong_answer")
        self.assertEqual((result["inputs_tried"], len(numbers_in(result["counterexample"]))), (1, 10))


class OneSeedOneReport(CommandTest):
    def test_whatever_the_number_of_jobs(self):
        text = model("discs.c", ("sum(&count));\n  return", "sum(&count) + (sum(&count) % 97 == 96));\n  return"))
        results = [
            self.check("discs", "a.c", text, "-j", jobs, "--inputs", jobs, verdict="wrong_answer", random=None)
            for jobs in ("1", "5")
        ]
        self.assertEqual(*({**result, "saved": None} for result in results))


class TimeLimit(CommandTest):
    def test_a_loop_that_hangs_at_one_size(self):
        text = model("fishbowls.cpp", after(ROUNDS, "  for (volatile int stuck = n == 100; stuck;) {}\n"))
        result = self.check("fishbowls", "a.cpp", text, verdict="time_limit")
        self.assertEqual((result["symptoms"], result["mistakes"]), (["hangs"], []))
        self.assertEqual(numbers_in(result["counterexample"])[0], 100)

    def test_a_mistake_that_hangs_is_named(self):
        live = "if (fish == fewest)", "if (fish == *std::min_element(row.begin(), row.end()))"
        self.write("mine/hang.in", "4 0\n1 1 2 2\n")
        text = model("fishbowls.cpp", live)
        result = self.check("fishbowls", "a.cpp", text, "--inputs", "mine", verdict="time_limit")
        self.assertEqual((named(result), len(numbers_in(result["counterexample"]))), (["live-minimum"], 6))

    def test_waiting_for_ever(self):
        report = self.report("discs", "a.c", "#include <unistd.h>\nint main() { pause(); }\n")
        self.assertIn("sleeps or waits", unwrapped(report))

    def test_work_for_each_fish_is_slow_and_no_hang(self):
        each_fish = (
            "        static long moved = 0;\n"  # By the program's own clock, so that any machine takes as long.
            "        for (moved += school; clock() < moved / 2;) {}\n"
        )
        text = "#include <ctime>\n" + model("shark-copy.cpp", before("        for (int turns = 0;", each_fish))
        report = unwrapped(self.report("shark-copy", "a.cpp", text))
        self.assertRegex(
            report, r"too slow for large inputs: it needs more than 2 s with M = 2, S = \d+, ending with [\d,]+ fish"
        )

    def test_a_program_that_is_slow_on_a_small_input_but_in_time_is_accepted(self):
        dawdle = "  if (n == 2 && m == 2 && discs[0][0] == 777) while (clock() < 400000) {}\n"
        self.write("mine/slow.in", "2 2 1\n777 2\n1 2\n2 0 1\n")
        text = "#include <time.h>\n" + model(
            "discs.c", before("  memcpy(old, discs, sizeof old);\n  for (int i = x", dawdle)
        )
        self.check("discs", "a.c", text, "--inputs", "mine", verdict="accepted")
