"""The fixed suite, written for other tools."""

from harness import CommandTest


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

    def test_nothing_is_overwritten(self):
        self.write("out/test/002.in", "mine")
        self.assertIn("002.in exists", self.refusal("export", "discs", "out"))
        self.assertEqual([file.read_text() for file in (self.folder / "out/test").iterdir()], ["mine"])
