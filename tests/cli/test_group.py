"""A study group's folder: several people's solutions to several problems."""

import json

from harness import CommandTest, model, unwrapped

QUICK = "--random", "0", "--reveal", "input"
LAYOUTS = (
    "{who}/{number}.py",
    "week{week}/{who}/{title}.py",
    "week{week}/{number}_{title}/{who}.py",
    "week{week}/BOJ_{number}_{title}_{who}.py",
)


class Group(CommandTest):
    def hand_in(self, folder, layout):
        for who, slug, number, title, text in (
            ("kim", "gears", 14891, "톱니바퀴", model("gears.py")),
            ("이서연", "gears", 14891, "톱니바퀴", "print("),
            ("kim", "dice", 14499, "주사위 굴리기", model("dice.py")),
            ("이서연", "dice", 14499, "주사위 굴리기", model("dice.py")),
            ("kim", "snake", 3190, "뱀", "print("),
        ):
            self.write(f"{folder}/" + layout.format(who=who, week=len(slug), number=number, title=title), text)

    def test_one_table_with_totals_however_the_files_are_laid_out(self):
        for at, layout in enumerate(LAYOUTS):
            with self.subTest(layout):
                self.hand_in(f"study{at}", layout)
                table, _, totals = self.bokgi("check", f"study{at}", *QUICK, code=1).stdout.partition("\n\n")
                self.assertEqual((table.count("Accepted"), table.count("Compile error")), (3, 2))
                self.assertEqual(
                    unwrapped(totals),
                    "Accepted 3/5, failed 2 Accepted, by problem: dice 2/2, gears 1/2, snake 0/1 "
                    "Problems solved: kim 2/3, 이서연 1/3",
                )

    def test_every_source_gets_a_json_line(self):
        self.hand_in("study", LAYOUTS[0])
        for name in "kim/notes.py", "kim/17822.kt", "README.md", ".git/17822.py", "__MACOSX/._17822.py":
            self.write(f"study/{name}", "1")
        done = self.bokgi("check", "study", "gone/17822.py", "--json", *QUICK, code=2)
        lines = {line["source"]: line for line in map(json.loads, done.stdout.splitlines())}
        self.assertEqual(len(lines), 8)
        unjudged = {name: line["problem"] for name, line in lines.items() if line["verdict"] is None}
        self.assertEqual(unjudged, {"study/kim/notes.py": None, "study/kim/17822.kt": "discs", "gone/17822.py": "discs"})
        self.assertEqual({name for name, line in lines.items() if line["error"]}, set(unjudged))

    def test_the_terminal_says_where_the_page_is(self):
        self.hand_in("study", LAYOUTS[0])
        done = self.bokgi("check", "study", "--report", "week.html", *QUICK, code=1)
        self.assertIn(str(self.folder / "week.html"), done.stderr)
        self.assertEqual((self.folder / "week.html").read_text(encoding="utf-8").count('"replay":{'), 5)

    def test_an_empty_folder_is_refused(self):
        self.assertIn("no source", self.refusal("check", "tmp"))
