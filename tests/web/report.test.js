// What a report's page and a mistake's replay say, and where they put it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dataOf, folder, goTo, open } from "./harness.js";
import { PROGRAM, bokgi, exampleOf, htmlOf } from "./programs.js";

const DISCS = readFileSync("examples/discs.py", "utf8");
const SHARK = readFileSync("examples/wrong/shark-copy.py", "utf8");

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function reportOf(slug, code, options = [], name = "a.py") {
  const page = join(folder, "report.html");
  const words = [
    "check",
    slug,
    written(name, code),
    "--random",
    "0",
    "--lang",
    "en",
    "--report",
    page,
    ...options,
  ];
  const { status, stderr } = spawnSync(PROGRAM, words, { env: { ...process.env, XDG_DATA_HOME: folder } });
  assert.ok(status < 2, `${stderr}`);
  return readFileSync(page, "utf8");
}

const exampleWith = (slug, mistake) =>
  JSON.parse(bokgi(["mistakes", slug, "--json"])).mistakes.find(({ id }) => id === mistake).example.input;

test("each board says whose run it is, and on which input", async (t) => {
  const titles = async (code) =>
    (await open(t, reportOf("discs", code))).locator(".run-title:visible").allTextContents();
  assert.deepEqual(await titles("input()\n1 / 0"), ["By the rules · the failing input"]);
  assert.deepEqual(await titles(DISCS), ["By the rules · the example from the rules"]);
});

test("the heading, the rule and the summary name one first wrong step", async (t) => {
  const mistakes = { fishbowls: "round-before-check", discs: "blanks-match", dust: "counts-purifier" };
  for (const [slug, mistake] of Object.entries(mistakes)) {
    const html = htmlOf(slug, exampleWith(slug, mistake), "--mistake", mistake);
    const page = await open(t, html);
    const step = await page.textContent("#now-step");
    assert.deepEqual((await page.locator("#summary code").allTextContents()).slice(0, 1), [step], mistake);
    const { rule } = dataOf(html).rules.find((each) => each.step === step);
    assert.equal(await page.textContent("#rule"), rule.en.replaceAll("`", ""));
  }
});

test("a mistake is told in the frame where it first shows, and in no other", () => {
  const told = (slug, mistake, input, words) => {
    const { runs, beats, divergence } = dataOf(htmlOf(slug, input, "--mistake", mistake));
    const frames = runs[1].frames.flatMap(({ caption }, at) => (words.test(caption.en) ? [at] : []));
    assert.deepEqual(frames, [beats[divergence].takes[1].frame]);
    return runs[1].frames;
  };
  const frames = told("discs", "nudges-every-round", exampleWith("discs", "nudges-every-round"), /^It /);
  assert.ok(!frames.some(({ caption }) => /no nudge|Nothing matches/.test(caption.en)));
  const shark = told(
    "shark-copy",
    "stuck-fish-vanish",
    exampleWith("shark-copy", "stuck-fish-vanish"),
    /^(It|A|Its) .*(vanish|drop|los)/,
  );
  assert.ok(shark.length > 2);
});

test("of several cases, the first that fails is shown, with its number", async (t) => {
  const cases = written("two.in", "2\n2 2 1 1 2 3 4 2 0 1\n2 2 1 1 1 1 1 2 0 1\n");
  const html = reportOf("discs", "open(0).read(); print('#1 77'); print('#2 0')", [
    "--multi",
    "--input",
    cases,
  ]);
  assert.deepEqual(dataOf(html).runs[0].frames[0].values, [1, 2, 3, 4]);
  assert.match(await (await open(t, html)).textContent(".run-title"), /case 1 of your input/);
});

test("--reveal input hides a crash's line, and --reveal step opens at the step", async (t) => {
  const crash = "def cause():\n  return [][len(input())]\ncause()";
  assert.match(reportOf("discs", crash), /index is out of range/);
  assert.doesNotMatch(
    reportOf("discs", crash, ["--reveal", "input"]),
    /index is out of range|in cause|a\.py:2/,
  );
  const page = await open(t, reportOf("shark-copy", SHARK, ["--reveal", "step"]));
  assert.equal(await page.textContent("#now-step"), "hunt");
  assert.equal(await page.locator(".run").count(), 1);
});

test("both boards and the rival routes are in view, on any screen", async (t) => {
  const html = reportOf("shark-copy", SHARK);
  for (const [width, height] of [
    [390, 720],
    [1100, 700],
    [844, 390],
    [667, 375],
    [768, 1024],
  ]) {
    const page = await open(t, html, { viewport: { width, height } });
    await page.focus("#choices li:last-child");
    const { y: floor } = await page.locator("footer").boundingBox();
    for (const board of await page.locator(".scroller").all()) {
      const box = await board.boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= floor + 1, `${width} × ${height}`);
      assert.ok(
        await board.evaluate((node) => node.scrollHeight <= node.clientHeight + 1),
        `${width} × ${height}`,
      );
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("backquotes in a name or an output stay, and a long input can be copied", async (t) => {
  const input = bokgi(["gen", "discs", "--shape", "max"]);
  const page = await open(
    t,
    reportOf("discs", "input(); print('`a`')", ["--input", written("max.in", input)], "`b`.py"),
  );
  assert.match(await page.textContent("#headline"), /`b`\.py/);
  assert.match(await page.textContent("#panel"), /Your program: `a`/);
  const listing = page.locator("figure", { hasText: "Failing input" });
  assert.equal(await listing.locator("pre").textContent(), input);
  await listing.locator("button").click({ force: true });
  assert.equal(await page.evaluate(() => `${getSelection()}`.trim()), input.trim());
});

test("with --steps, a rival route is shown on the board just before the step", () => {
  const input = "1 2  1 3 5  2 1";
  const [all, some] = [[], ["--steps", "hunt"]].map((options) =>
    dataOf(htmlOf("shark-copy", input, ...options)),
  );
  const before = ({ runs: [{ frames }], beats }) =>
    beats
      .map(({ takes }) => takes[0].frame)
      .flatMap((at) => (frames[at].step === "hunt" ? [frames[at - 1]] : []));
  assert.equal(some.beats.length, 2);
  assert.deepEqual(before(some), before(all));
});

test("a reload keeps the step and the language", async (t) => {
  const page = await open(t, htmlOf("discs", exampleOf("discs")));
  await goTo(page, 3);
  await page.click("#language", { force: true });
  await page.clock.runFor(1000);
  await page.reload();
  assert.deepEqual([await page.inputValue("#slider"), await page.getAttribute("html", "lang")], ["3", "ko"]);
});

test("a group's page lists every source as text, and opens its report", async (t) => {
  const odd = '<img src=x> "@DATA@" 17822.py';
  const sources = [
    written(odd, DISCS.replace(") / count", ") // count")),
    written("23290.py", "print("),
    written("notes.py", ""),
  ];
  const file = join(folder, "group.html");
  const words = ["check", ...sources, "--random", "0", "--lang", "en", "--report", file, "--inputs", folder];
  assert.equal(spawnSync(PROGRAM, words).status, 2);
  const page = await open(t, readFileSync(file, "utf8"));
  assert.match(await page.textContent("h1"), /Accepted 0\/2/);
  assert.deepEqual(await page.locator(".rows b").allTextContents(), [
    "Wrong answer",
    "Compile error",
    "Not judged",
  ]);
  assert.equal(await page.textContent("#row-1"), odd);
  await page.click("#row-1", { force: true });
  assert.match(await page.frameLocator("iframe").locator("#panel").textContent(), /truncated-mean/);
  await page.goBack();
  await page.locator("#row-1:focus").waitFor({ state: "attached" });
});
