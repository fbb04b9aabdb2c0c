"""Every verdict, in every language."""

from harness import DISCS_INPUT, CommandTest, after, before, line_of, model, named, needs, unwrapped
from slips import TRUNCATED_MEAN

C_START = "  int x, d, k, count;\n"


class Accepted(CommandTest):
    def expect_clean(self, name, text, *options):
        result = self.check("discs", name, text, *options, verdict="accepted", random=20)
        self.assertEqual((result["symptoms"], result["mistakes"], result["evidence"]), ([], [], None))
        self.assertGreater(result["worst"]["bytes"], 0)
        return result

    def test_c_with_cp949_comments_and_a_shell_like_name(self):
        text = "// 원판 돌리기\r\n".encode("cp949") + model("discs.c").encode()
        self.expect_clean("내 풀이 $(touch x); '.c", text)
        self.assertEqual((self.folder / "내 풀이 $(touch x); '.c").read_bytes(), text)
        self.assertFalse((self.folder / "x").exists())

    def test_python_with_a_bom_crlf_blanks_and_standard_error(self):
        ending = 'print("note", file=sys.stderr); print(sum(map(sum, board)), end=" \\r\\n\\n")'
        self.expect_clean("a.py", "\ufeff" + model("discs.py", ("print(sum(map(sum, board)))", ending)))

    @needs("pypy3")
    def test_pypy(self):
        result = self.expect_clean("a.py", model("discs.py"), "--language", "pypy")
        self.assertEqual(result["limits"], {"seconds": 5, "bytes": 1152 << 20})

    @needs("javac")
    def test_java_with_a_package_and_a_hangul_class(self):
        text = "package week.one;\n" + model("discs.java", ("class Main", "public class 원판"))
        self.expect_clean("Other.java", text)

    def test_build_and_run_commands(self):
        self.expect_clean("a.src", model("discs.c"), "--build", "gcc -x c {} -o mine", "--run", "./mine")

    def test_random_means_exactly_so_many(self):
        def tried(random, *options):
            return self.check("discs", "a.c", model("discs.c"), *options, verdict="accepted", random=random)[
                "inputs_tried"
            ]

        suite = tried(0)
        self.assertEqual(tried(151), suite + 151)
        self.assertEqual(tried(3, "--shape", "max"), suite + 3)

    def test_undefined_behaviour_is_a_warning_with_its_line(self):
        text = model("discs.c", after(C_START, "  volatile int big = 2147483647; big = big + 1;\n"))
        result = self.check("discs", "a.c", text, verdict="accepted")
        self.assertEqual(result["symptoms"], ["undefined_behaviour"])
        self.assertEqual(result["remarks"][0]["line"], line_of(text, "volatile"))
        report = self.bokgi("check", "discs", "a.c", "a.c", "--random", "0").stdout.splitlines()
        for line in report[0], report[-3]:
            self.assertIn("Accepted, with undefined behaviour", line)

    def test_a_read_outside_an_array_is_only_a_warning(self):
        text = model("discs.c", before("  while (t--)", "  volatile int beside = discs[0][m];\n"))
        result = self.check("discs", "a.c", text, verdict="accepted")
        self.assertEqual(result["symptoms"], ["undefined_behaviour"])


class Failing(CommandTest):
    def expect_remark(self, name, text, verdict, words, advice):
        (remark,) = self.check("discs", name, text, verdict=verdict)["remarks"]
        self.assertEqual(remark["line"], line_of(text, words))
        self.assertIn(advice, remark["message"] + remark["detail"])

    def test_wrong_answer_through_a_run_command(self):
        self.write("one.in", DISCS_INPUT)
        options = "--run", "python3 {}", "--input", "one.in"
        result = self.check(
            "discs", "a.txt", model("discs.py", TRUNCATED_MEAN), *options, verdict="wrong_answer"
        )
        self.assertEqual(result["counterexample"]["actual"], "4")

    def test_compile_errors_name_the_users_file_and_line(self):
        self.expect_remark("my.cpp", "int main() {\n  return oops;\n}\n", "compile_error", "oops", "my.cpp:2")
        self.expect_remark("my.py", "x = 1\nif x oops:\n", "compile_error", "oops", "my.py")

    def test_cpp_crash(self):
        text = model("discs.cpp", before("    turn(board, x, d, k);", "    if (d) board[n + 9999][0] = 1;\n"))
        self.expect_remark("a.cpp", text, "runtime_error", "9999", "out of range")

    def test_a_write_outside_an_array_fails_though_every_answer_is_right(self):
        harmless = "  volatile int big = 2147483647, seen[2][50]; big = big + 1;\n  seen[0][m] = 1;\n"
        text = model("discs.c", before("  while (t--)", harmless))
        self.expect_remark("a.c", text, "runtime_error", "seen[0][m]", "writes outside an array")
        self.assertIn("wrote outside an array", self.paste(self.report("discs", "a.c", text), "Rerun", 1))

    def test_python_crash(self):
        text = model("discs.py", after("    m = len(board[0])\n", "    board[x][0]\n"))
        self.expect_remark("a.py", text, "runtime_error", "board[x][0]", "out of range")

    @needs("javac")
    def test_java_crash(self):
        text = model("discs.java", ("i < board.length; i += x", "i <= board.length; i += x"))
        self.expect_remark("A.java", text, "runtime_error", "int[] before = board[i]", "out of range")

    def test_a_crash_can_be_a_named_mistake(self):
        text = model("discs.py", ("    if not remaining:\n        return\n", ""))
        self.assertEqual(
            named(self.check("discs", "a.py", text, verdict="runtime_error")), ["mean-of-nothing"]
        )

    def test_no_output(self):
        text = model("discs.py", ("\nmain()", ""))
        self.assertEqual(self.check("discs", "a.py", text, verdict="no_output")["mistakes"], [])
        self.assertIn("main function is called", unwrapped(self.report("discs", "a.py", text)))

    def test_memory_limit(self):
        text = "#include <stdlib.h>\nint main() { for (;;) *(volatile char*)malloc(4000) = 1; }\n"
        report = unwrapped(self.report("discs", "a.c", text))
        self.assertIn("Memory limit exceeded", report)
        self.assertIn("recursion that never ends", report)

    def test_output_limit_points_at_the_printing_line(self):
        text = model("discs.c", after("    turn(x, d, k);\n", '    while (n > 2) puts("again");\n'))
        report = unwrapped(self.report("discs", "a.c", text))
        self.assertIn("Output limit exceeded", report)
        self.assertIn(f"Lines that print: {line_of(text, 'again')},", report)

    def test_a_missing_compiler_names_its_package(self):
        self.environment["PATH"] = str(self.folder)
        self.assertIn(
            "default-jdk-headless", self.refusal("check", "discs", self.write("A.java", "class A {}"))
        )

    def test_answers_that_vary(self):
        text = model(
            "discs.py", ("print(sum(map(sum, board)))", 'print(__import__("os").urandom(1)[0] + 999)')
        )
        result = self.check("discs", "a.py", text, verdict="wrong_answer")
        self.assertEqual((result["symptoms"], result["mistakes"]), (["nondeterministic"], []))
