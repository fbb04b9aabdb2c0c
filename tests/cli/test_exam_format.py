"""--multi: a case count, `#1 answer` lines, one time limit and a 1 MB stack."""

from harness import CommandTest, before, model, named, unwrapped

PRINT = '  printf("%d\\n", sum(&count));\n'
MAIN = """
int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; number++) solve(number);
}
"""


def exam_solution(*edits):
    numbered = PRINT, '  printf("#%d %d\\n", number, sum(&count));\n'
    return model("discs.c", ("int main(void)", "int solve(int number)"), numbered, *edits) + MAIN


def at_start_of_case(code):
    return before("  while (t--)", code)


class ExamFormat(CommandTest):
    def exam(self, text, verdict, random=0):
        return self.check("discs", "a.c", text, "--multi", verdict=verdict, random=random)

    def test_a_right_program_gets_exactly_the_random_inputs_asked_for(self):
        suite = self.exam(exam_solution(), "accepted")["inputs_tried"]
        self.assertEqual(self.exam(exam_solution(), "accepted", 30)["inputs_tried"], suite + 30)

    def test_without_the_option_it_is_suggested(self):
        reads_count = "def main():\n    numbers = map(int, sys.stdin.read().split())\n", "def solve(case):\n"
        loop = (
            "numbers = map(int, sys.stdin.read().split())\nfor case in range(next(numbers)): solve(case + 1)"
        )
        text = model("discs.py", reads_count, ("print(", "print(f'#{case}', "), ("\nmain()", loop))
        self.assertIn("Check it with --multi", unwrapped(self.report("discs", "a.py", text)))

    def test_answers_without_case_numbers(self):
        report = self.report("discs", "a.c", exam_solution(('"#%d %d\\n", number,', '"%d\\n",')), "--multi")
        self.assertIn("printed as `#1 answer`", unwrapped(report))
        self.assertIn("Wrong answer", self.paste(report, "Rerun", 1))
        self.assertIn("turn", self.paste(report, "Replay", 0))

    def test_a_mistake_is_named(self):
        result = self.exam(exam_solution(("d ? m - k : k", "d ? k : m - k")), "wrong_answer")
        self.assertEqual(named(result), ["turns-backwards"])

    def test_state_carried_over(self):
        never_reset = ("int n, m,", "int answer, n, m,"), ("number, sum(", "number, answer += sum(")
        result = self.exam(exam_solution(*never_reset), "wrong_answer")
        self.assertEqual((result["symptoms"], result["mistakes"]), (["state_carried_over"], []))
        self.assertTrue(result["counterexample"]["input"].startswith("2\n"))

    def test_a_reset_that_counts_elements_for_bytes(self):
        marks = "  static int b[52][52];\n  memset(b, 0, 52 * 52);\n  discs[0][0] += b[n][m] == 1;\n"
        marks += "  for (int i = 20; i < n; i++) for (int j = 20; j < m; j++) b[i][j] = 1;\n"
        self.assertEqual(self.exam(exam_solution(at_start_of_case(marks)), "wrong_answer")["symptoms"], ["state_carried_over"])

    def test_a_queue_index_that_is_never_reset(self):
        push = "  static int tail;\n  if ((tail += n * m) > 20000) __builtin_trap();\n"
        self.assertIn("state_carried_over", self.exam(exam_solution(at_start_of_case(push)), "runtime_error")["symptoms"])

    def test_memory_is_256_megabytes(self):
        fill = "  static volatile char big[300 << 20];\n  for (int i = 0; n == 50 && m == 50 && i < sizeof big; i += 4096) big[i] = 1;\n"
        self.write("mine/large.in", "1\n" + self.bokgi("gen", "discs", "--shape", "max").stdout)
        result = self.check("discs", "a.c", exam_solution(at_start_of_case(fill)), "--multi", "--input", "mine/large.in", verdict="memory_limit")
        self.assertEqual(result["limits"]["bytes"], 256 << 20)

    def test_cases_share_one_time_limit(self):
        slow = at_start_of_case(
            "  if (discs[0][0] == 777) for (long end = clock() + 400000; clock() < end;) {}\n"
        )
        self.write("mine/multi/three.in", "3\n" + "2 2 1\n777 2\n1 2\n2 0 1\n" * 3)
        text = "#include <time.h>\n" + exam_solution(slow)
        result = self.check("discs", "a.c", text, "--multi", "--inputs", "mine", verdict="time_limit")
        self.assertEqual(result["symptoms"], ["slow", "cases_share_limit"])

    def test_the_stack_is_one_megabyte(self):
        deep = at_start_of_case("  volatile char pad[2 << 20];\n  pad[0] = 1;\n")
        result = self.exam(exam_solution(deep), "runtime_error")
        self.assertIn("the stack is 1 MB", result["remarks"][0]["message"])


class OtherCommands(CommandTest):
    def test_they_make_and_read_it(self):
        example = self.bokgi("rules", "discs", "--example", "--multi").stdout
        self.assertEqual(example, "1\n" + self.bokgi("rules", "discs", "--example").stdout)
        self.assertIn("number of cases", self.bokgi("rules", "discs", "--multi").stdout)
        batch = self.bokgi("gen", "discs", "--shape", "tiny", "--cases", "3").stdout
        self.bokgi("validate", "discs", "--multi", "--strict", stdin=batch)
        for number, line in enumerate(self.bokgi("solve", "discs", "--multi", stdin=batch).stdout.splitlines(), 1):
            trace = self.bokgi("trace", "discs", "--case", str(number), stdin=batch).stdout
            self.assertEqual(f"#{number} {trace.split()[-1]}", line)
        self.assertEqual(number, 3)
        self.assertIn("case 1 of 3", self.bokgi("trace", "discs", "--multi", stdin=batch).stderr)
        self.assertIn("own case count", self.refusal("gen", "cube", "--multi"))
