"""The fixed suite, written for other tools."""

from harness import DISCS_INPUT, CommandTest


class Export(CommandTest):
    def test_oj_files_pair_each_input_with_its_answer(self):
        self.bokgi("export", "fishbowls", "out", "--format", "oj")
        inputs = sorted((self.folder / "out/test").glob("*.in"))
        self.assertGreaterEqual({int(file.read_text().split()[0]) for file in inputs}, set(range(4, 101, 4)))
        for file in inputs:
            self.assertEqual(
                self.bokgi("solve", "fishbowls", file).stdout, file.with_suffix(".out").read_text()
            )

    def test_a_kattis_package_is_consistent(self):
        self.bokgi("export", "discs", "out", "--format", "kattis")
        package = self.folder / "out"
        self.assertIn("time_limit: 1\n", (package / "problem.yaml").read_text(encoding="utf-8"))
        self.assertIn("## 입력", (package / "statement/problem.ko.md").read_text(encoding="utf-8"))
        self.execute(["g++", "-o", "accepted", package / "submissions/accepted/discs.cpp"], code=0)
        validator = [package / "input_validators/limits/run"]
        inputs = sorted(package.glob("data/*/*.in"))
        self.assertEqual({file.parent.name for file in inputs}, {"sample", "secret"})
        for file in inputs:
            self.execute(validator, file.read_text(), code=42)
            self.assertEqual(
                self.execute(["./accepted"], file.read_text()).stdout, file.with_suffix(".ans").read_text()
            )
        self.execute(validator, "1 2 1\n1 2\n2 0 1\n", code=43)
        for old, new in (" ", "  "), ("\n", " \n"), ("\n", "\r\n"), ("\n", "\n\n"), ("\n", " "), ("1 2\n", "01 2\n"):
            self.execute(validator, DISCS_INPUT.replace(old, new, 1), code=43)
        self.execute(validator, DISCS_INPUT[:-1], code=43)
        self.execute(["sh", "-c", "cd out/input_validators/limits && chmod -x run bokgi && ./build"], code=0)
        self.execute(validator, DISCS_INPUT, code=42)

    def test_a_statement_has_the_pictures_and_nothing_of_ours(self):
        self.assertIn("rename", self.bokgi("export", "tornado", "my-out", "--format", "kattis").stderr)
        page = (self.folder / "my-out/problem.html").read_text(encoding="utf-8")
        self.assertRegex(page, "(?s)흩날리기.*<pre>[^<]*│.*Sample output")
        self.assertNotIn("bokgi", page)

    def test_the_exam_format(self):
        self.bokgi("export", "gears", "out", "--multi")
        files = sorted((self.folder / "out/test").glob("*.in"))
        self.assertTrue(files[0].read_text().startswith("10\n"))
        for file in files:
            self.assertEqual(self.bokgi("solve", "gears", "--multi", file).stdout, file.with_suffix(".out").read_text())

    def test_nothing_is_overwritten(self):
        self.write("out/test/002.in", "mine")
        self.assertIn("002.in exists", self.refusal("export", "discs", "out"))
        self.assertEqual([file.read_text() for file in (self.folder / "out/test").iterdir()], ["mine"])
