// The site gives the command's verdicts, stops what runs away, and says what it cannot judge.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { LAUNCHERS, check, drop, idle, press, serve, shows, textOf, visit } from "./harness.js";

const read = (path) => readFileSync(path, "utf8");
const ROOMS =
  'int n, b, c; scanf("%d", &n); static int a[1000000]; for (int i = 0; i < n; i++) scanf("%d", a + i); scanf("%d %d", &b, &c);';
const PROCTORS =
  "n = int(input())\nrooms = list(map(int, input().split()))\nb, c = map(int, input().split())\n";
const ANSWER = "print(sum(1 + max(0, -((b - a) // c)) for a in rooms))\n";

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  describe(name, () => {
    let host, browser, page;
    before(async () => {
      [host, browser] = await Promise.all([serve(), launch()]);
      page = await browser.newPage();
      // The random inputs take most of a right program's time, and show nothing of the browser.
      await page.evaluateOnNewDocument(() => {
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message, moved) {
          if (message?.request) message.request.random = 10;
          postMessage.call(this, message, moved);
        };
      });
    });
    after(async () => {
      host.close();
      await browser.close();
    });
    const judged = async (slug, file, code) => {
      await visit(page, `${host.address}#/${slug}`);
      await shows(page, "#subtitle", slug);
      const verdict = await check(page, file, code);
      await press(page, "#levels button:last-child");
      return `${verdict}\n${await textOf(page, "#story")}`;
    };

    test("a misread rule is named, and a right program is accepted without timings", async () => {
      assert.match(
        await judged("shark-copy", "a.py", read("examples/wrong/shark-copy.py")),
        /^Wrong answer.*\n.*no-revisit/,
      );
      const right = await judged("gears", "a.py", read("src/problems/gears/model.py"));
      assert.match(right, /^Accepted.*\n.*Time and memory were not judged/);
      assert.doesNotMatch(right, /\d s\b/);
    });

    test("Python's ways to read and write all work, and nothing carries over between runs", async () => {
      const code = `import builtins, io, os, sys, threading
assert not hasattr(builtins, "len2") and sys.getrecursionlimit() == 1000
sys.setrecursionlimit(10**6)
builtins.len2 = builtins.max = max
def deep(n): return n and deep(n - 1)
def main():
    deep(20000)
    input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
    ${(PROCTORS + ANSWER.replace("))\n", "), file=open(1, 'w'))\n")).replaceAll("\n", "\n    ")}
threading.stack_size(10**8)
threading.Thread(target=main).start()
`;
      assert.match(await judged("proctors", "a.py", code), /^Accepted/);
    });

    test("hangs, hogs and floods are stopped and reported", async () => {
      assert.match(
        await judged("chicken", "a.py", "input()\nwhile True:\n  try: pass\n  except: pass"),
        /^Time limit.*\n.*hangs/s,
      );
      assert.match(
        await judged("ladder", "a.py", "input()\nq = []\nwhile True: q.append([0] * 10**7)"),
        /^Memory limit/,
      );
      assert.match(
        await judged("chicken", "a.py", "input()\nwhile True: print('x' * 99999)"),
        /^Output limit/,
      );
    });

    test("so is a loop inside Python itself, which only the page can end", async () => {
      assert.match(
        await judged("taxi", "a.py", "import itertools\ninput()\nmax(itertools.repeat(1))"),
        /^Time limit/,
      );
    });

    test("Stop ends a check, and the next one works", async () => {
      await visit(page, `${host.address}#/discs`);
      await drop(page, "a.py", "while True: pass");
      await press(page, "#check");
      await shows(page, "#progress", "runs");
      await press(page, "#check");
      await idle(page);
      assert.equal(await textOf(page, "#progress"), "Stopped.");
      assert.match(await judged("discs", "a.py", "print(1"), /^Compile error.*\n.*line 1/);
    });

    test("a program that reads a file is told so, and one that needs what is missing is not blamed", async () => {
      const code = `import sys\nsys.stdin = open("in.txt")\n${read("src/problems/gears/model.py")}`;
      assert.match(await judged("gears", "a.py", code), /reads in\.txt.*Apart from that/s);
      assert.match(await judged("gears", "a.py", "import resource"), /^A browser cannot judge/);
    });

    test("C++ is taken as GCC on x86-64 would take it", async () => {
      const code = `#include <cstdio>
#include <algorithm>
#include <iostream>
using namespace std;
int array[3], y1, link, huge[30000000];
int main() { ${ROOMS}
  long total = 0L; int spare[c % 5 + 1] = {0,};
  for (int i = 0; i < n; i++) total += 1 + max(0L, long(a[i]) - b + c - 1) / c;
  printf("%ld\\n", total + array[0] + y1 + link + huge[n] + spare[0] + __gcd(2, 3) - 1);
}`;
      assert.match(await judged("proctors", "a.cpp", code), /^Accepted: /);
    });

    test("a slip in C is watched and mended", async () => {
      const code = read("tests/cli/fixtures/discs.c").replace("(j + 1) % m", "(j + 2) % m");
      assert.match(
        await judged("discs", "a.c", code),
        /^(Wrong answer|Runtime error).*ook at line.*passes all/s,
      );
    });

    test("C and C++ that hang, hog, crash or do not compile", async () => {
      const main = (body) =>
        `#include <stdio.h>\n#include <stdlib.h>\nvolatile int a[9];\nint n;\nint main() {\n  scanf("%d", &n);\n  ${body}\n}\n`;
      assert.match(
        await judged("taxi", "a.c", main("for (volatile int i = 0; n; ) i++;")),
        /^Time limit.*hangs/s,
      );
      assert.match(
        await judged("taxi", "a.c", main("for (;;) *(volatile char*)malloc(1 << 24) = 1;")),
        /^Memory limit/,
      );
      assert.match(
        await judged("taxi", "a.c", main('printf("%d", n / a[n % 9]);')),
        /^Runtime error.*main\.c:7: .*by zero/s,
      );
      assert.match(
        await judged("taxi", "a.c", main('printf("%d", a[n + 9]);')),
        /^A browser cannot judge.*outside an array/s,
      );
      const pastLastRow = main('static int b[2][9]; b[n % 2][0] = n; printf("%d", b[n / n + 1][1]);');
      assert.match(await judged("taxi", "a.c", pastLastRow), /^A browser cannot judge/);
      const pastVector = `#include <vector>\n${main('printf("%d", std::vector<int>(n)[n]);')}`;
      const byReference = `#include <algorithm>\n${main('static int b[2]; b[n % 2] = n; printf("%d", std::max(b[n / n + 1], 0));')}`;
      assert.match(await judged("taxi", "a.cpp", byReference), /^A browser cannot judge/);
      assert.match(await judged("taxi", "a.c", "int n;"), /^Compile error.*no main/s);
      assert.match(await judged("taxi", "a.cpp", pastVector), /^A browser cannot judge/);
      assert.match(await judged("taxi", "a.cpp", main("n = 1")), /^Compile error.*line 7/s);
      assert.match(
        await judged("taxi", "a.cpp", main("try { throw 1; } catch (int) {}")),
        /^Not judged.*GCC may not have/s,
      );
    });
  });
}
