"""The figures mean something only if these tools can tell programs apart."""

import tempfile
import unittest
from pathlib import Path

from behaviour import SHORT_SECONDS, Corpus, Difference, find_difference, load
from edits import Change, Conflict, apply_edits, read_edits
from mutation import mutants_of
from report import Share
from tool import ROOT, Tool

MOODY = {
    ".py": "n = int(input())\nwhile n == 2:\n    pass\nprint(12 // n)\n",
    ".cpp": """#include <cstdio>
#include <cstdlib>
int main() {
  int n = 0;
  std::scanf("%d", &n);
  for (volatile int spin = n; spin == 2;) {}
  if (n == 0) std::abort();
  std::printf("%d\\n", 12 / n);
  return 0;
}
""",
}


class ToolsTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write = Tool(Path("unused"), self.folder).write

    def test_an_edit_follows_the_indentation_and_expands_values(self) -> None:
        edits = read_edits(self.write("# Why.\n\n= guard 1 2\n- go()\n+ if n == $V:\n+     go()\n", ".edits"))
        self.assertEqual(list(edits), ["guard:1", "guard:2"])
        self.assertEqual(apply_edits("def f():\n  go()\n", [edits["guard:2"]]), "def f():\n  if n == 2:\n      go()\n")

    def test_an_edit_must_match_exactly_once(self) -> None:
        for source in ("b", "a a"):
            with self.assertRaises(Conflict):
                apply_edits(source, [[Change("a", "c")]])

    def test_a_malformed_edit_is_refused(self) -> None:
        for text in ("= empty\n", "= half\n- a\n", "- a\n+ b\n", "= twice\n- a\n+ b\n= twice\n- a\n+ b\n"):
            with self.assertRaises(ValueError):
                read_edits(self.write(text, ".edits"))

    def test_every_slip_applies(self) -> None:
        for path in ROOT.glob("src/problems/*/tests/slips.edits"):
            source = (ROOT / "examples" / f"{path.parts[-3]}.cpp").read_text(encoding="utf-8")
            for name, edit in read_edits(path).items():
                self.assertNotEqual(apply_edits(source, [edit]), source, name)

    def test_mutation_changes_code_and_spares_comments(self) -> None:
        self.assertEqual({mutant.source for mutant in mutants_of("  a = b * 5;  // 1 + 1\n")},
                         {"  a = b + 5;\n", "  a = b * 4;\n", "  a = b * 6;\n", "\n"})

    def test_runs_go_on_after_a_crash_or_a_hang(self) -> None:
        corpus = Corpus(self.folder / "inputs", ["3\n", "0\n", "4\n", "2\n", "6\n", "0\n"])
        for ending, source in MOODY.items():
            outcomes = load(self.write(source, ending)).outcomes(corpus, SHORT_SECONDS)
            self.assertEqual(list(outcomes), ["4", "crash", "3", "hang", "2", "crash"], ending)

    def test_only_a_difference_that_counts_is_found(self) -> None:
        corpus = Corpus(self.folder / "inputs", ["1\n", "2\n", "3\n"])
        same, square = (load(self.write(f"print(int(input()) ** {power})\n", ".py")) for power in (1, 2))
        self.assertIsNone(find_difference(same, same, corpus, lambda _: True))
        self.assertEqual(find_difference(same, square, corpus, lambda found: found.text != "2\n"),
                         Difference("3\n", "3", "9"))

    def test_a_missed_target_is_seen(self) -> None:
        one_in_two = [("p", True), ("p", False)]
        self.assertEqual([Share("", one_in_two, target).is_missed for target in (0, 0.5, 0.95)], [True, False, True])


if __name__ == "__main__":
    unittest.main()
