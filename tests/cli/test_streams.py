"""Programs that use files in place of the standard streams, and answers in the wrong form."""

from harness import DISCS_INPUT, CommandTest, after, before, line_of, model, named, needs, unwrapped
from slips import GAINS_TWO, TRUNCATED_MEAN

C_START = "  int x, d, k, count;\n"


def python_with(lines, *edits):
    return model("discs.py", after("import sys\n", lines + "\n"), *edits)


class Files(CommandTest):
    def expect_file(self, name, text, verdict, words, *options, symptoms=("reads_file",)):
        result = self.check("discs", name, text, *options, verdict=verdict)
        self.assertEqual(result["symptoms"], list(symptoms))
        self.assertEqual(result["remarks"][0]["line"], words and line_of(text, words))
        return result

    def test_right_logic_is_still_not_accepted(self):
        text = python_with('sys.stdin = open("input.txt")')
        self.expect_file("a.py", text, "runtime_error", "input.txt")
        report = unwrapped(self.report("discs", "a.py", text))
        self.assertRegex(report, r"a.py:\d+: The program reads input.txt.* Remove .* it answered all \d+ inputs")

    def test_any_name_gets_the_input_and_a_deeper_fault_leads(self):
        for name in '"../res/" + "in.dat"', r'r"C:\Users\나\입력.txt"', '"/Users/me/input.txt"', '__file__ + ".in"':
            for options in [], ["--unconfined"]:
                with self.subTest(name=name, options=options):
                    text = python_with(f"sys.stdin = open({name})", TRUNCATED_MEAN)
                    result = self.expect_file("a.py", text, "wrong_answer", "open(", *options)
                    self.assertEqual(named(result), ["truncated-mean"])

    def test_c_with_both_streams_reopened(self):
        reopen = after(C_START, '  freopen("in.txt", "r", stdin);\n  freopen("out/out.txt", "w", stdout);\n')
        both = "reads_file", "writes_file"
        self.expect_file("a.c", model("discs.c", reopen), "no_output", "in.txt", symptoms=both)
        text = model("discs.c", reopen, GAINS_TWO["discs.c"])
        self.expect_file("a.c", text, "wrong_answer", "in.txt", symptoms=both)
        rerun = self.paste(self.report("discs", "a.c", text), "Rerun", 1)
        self.assertIn("Expected: 6    Your program: 8", rerun)

    @needs("javac")
    def test_java(self):
        text = model("discs.java", ("System.in", 'new java.io.FileInputStream("res/input.txt")'), GAINS_TWO["discs.java"])
        self.expect_file("A.java", text, "wrong_answer", "res/input.txt")

    def test_a_run_command(self):
        text = python_with('sys.stdin = open("input.txt")', TRUNCATED_MEAN)
        options = "--run", "python3 {}", "--input", self.write("one.in", DISCS_INPUT)
        self.expect_file("a.txt", text, "wrong_answer", None, *options)

    def test_a_file_that_is_only_looked_for_is_not_blamed(self):
        guarded = after(C_START, '  if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);\n')
        self.check("discs", "a.c", model("discs.c", guarded), verdict="accepted")
        crashes_first = before('  scanf("%d %d %d", &n', "  if (!n) return 3;\n")
        for fault, verdict in (GAINS_TWO["discs.c"], "wrong_answer"), (crashes_first, "runtime_error"):
            result = self.check("discs", "a.c", model("discs.c", guarded, fault), verdict=verdict)
            self.assertNotIn("file", str((result["symptoms"], result["remarks"])))

    def test_a_log_file_is_not_taken_for_the_answer(self):
        text = python_with('print(1, file=open("log.txt", "w"))', ("print(sum(map(sum, board)))", ""))
        self.assertEqual(self.check("discs", "a.py", text, verdict="no_output")["symptoms"], [])


class Form(CommandTest):
    def test_a_decimal_point(self):
        text = model("discs.py", ("print(sum(map(sum, board)))", "print(float(sum(map(sum, board))))"))
        result = self.check("discs", "a.py", text, verdict="wrong_answer")
        self.assertEqual((result["symptoms"], result["first_difference"]), (["wrong_form"], None))
        report = unwrapped(self.report("discs", "a.py", text))
        self.assertIn('without ".0"', report)
        self.assertNotRegex(report, "round|No known mistake|@turn")

    def test_no_case_count_in_the_exam_format(self):
        report = unwrapped(self.report("discs", "a.py", model("discs.py"), "--multi"))
        self.assertIn("does not read the case count", report)
        self.assertNotIn("round", report)
