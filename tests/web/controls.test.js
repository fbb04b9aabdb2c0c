import assert from "node:assert/strict";
import { test } from "node:test";
import { beatOf, dataOf, goTo, numbersOn, open, press, settle, withData } from "./harness.js";
import { exampleOf, htmlOf, jsonOf } from "./programs.js";

const slug = "fishbowls";
const html = htmlOf(slug, exampleOf(slug));
const { frames } = jsonOf(slug, exampleOf(slug));
const last = frames.length - 1;
const secondRound = frames.findIndex(({ round }) => round === 2);

test("buttons and keys move along the timeline and stop at its ends", async (t) => {
  const page = await open(t, html);
  const clicks = [
    ["#back", 0],
    ["#forward", 1],
    ["#last", last],
    ["#forward", last],
    ["#back", last - 1],
    ["#first", 0],
  ];
  for (const [button, beat] of clicks) {
    await press(page, button);
    assert.equal(await beatOf(page), beat, button);
  }
  const keys = [
    ["End", last],
    ["Home", 0],
    ["ArrowRight", 1],
    ["Shift+ArrowRight", secondRound],
    ["ArrowLeft", secondRound - 1],
  ];
  for (const [key, beat] of keys) {
    await page.keyboard.press(key);
    assert.equal(await beatOf(page), beat, key);
  }
  await press(page, "#steps button:first-child");
  assert.equal(await beatOf(page), 1);
  await page.fill("#round", "2");
  await page.keyboard.press("Enter");
  assert.equal(await beatOf(page), secondRound);
});

test("stepping back ends on the picture that stepping forward left", async (t) => {
  const page = await open(t, html);
  await goTo(page, 3);
  const picture = await numbersOn(page);
  for (const key of ["ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
    await settle(page);
  }
  assert.deepEqual(await numbersOn(page), picture);
});

test("it plays, pauses, goes faster and stops at the end", async (t) => {
  const page = await open(t, html);
  await press(page, "#play");
  await page.clock.runFor(2000);
  await page.keyboard.press("Space");
  const paused = await beatOf(page);
  assert.ok(paused > 1 && paused < last, `${paused}`);
  await settle(page);
  assert.equal(await beatOf(page), paused);

  await page.selectOption("#speed", "4");
  await page.keyboard.press("+");
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.clock.runFor(200 * frames.length);
  assert.equal(await beatOf(page), last);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("zoom changes the print, and the language button the words", async (t) => {
  const page = await open(t, html);
  const size = async () => parseFloat((await numbersOn(page))[0].font.slice(4));
  const before = await size();
  await press(page, "#zoom-out");
  assert.ok((await size()) < before);
  await press(page, "#language");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  for (const part of ["h1", "#rule", ".caption"]) assert.match(await page.textContent(part), /[가-힣]/);
});

test("a report's panel shows markup as text, and the page opens where it is told", async (t) => {
  const hostile = '<img src="x" onerror="console.log(1)"></script>';
  const text = { en: hostile, ko: hostile };
  const panel = ["heading", "paragraph", "preformatted"].map((kind) => ({ kind, text, label: text }));
  const page = await open(t, withData(html, { ...dataOf(html), panel, opening: 2 }));
  const texts = await page.locator("#headline, #panel :is(p, figcaption, pre)").allTextContents();
  assert.deepEqual(texts, [hostile, hostile, `${hostile}Copy`, hostile]);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await beatOf(page), 2);
});

test("a report shows the source as text, with the lines at fault marked and in view", async (t) => {
  const lines = Array.from({ length: 200 }, (_, at) => `  <b>line ${at + 1}</b>`);
  const text = { en: lines.join("\n"), ko: lines.join("\n") };
  const panel = [{ kind: "source", text, label: text, marked: [150, 152] }];
  const page = await open(t, withData(html, { ...dataOf(html), panel }));
  assert.deepEqual(await page.locator(".source mark").allTextContents(), [lines[149], lines[151]]);
  const box = await page.locator(".source").boundingBox();
  const { y } = await page.locator(".source mark").first().boundingBox();
  assert.ok(y >= box.y && y < box.y + box.height);
});

test("Shift+Left passes over rounds that are not shown, and a round can be typed while playing", async (t) => {
  const input = "2 3 3  1 2 3  4 5 6  2 0 1  2 0 1  2 0 1";
  const data = dataOf(htmlOf("discs", input));
  const beats = data.beats.filter(({ round }) => round !== 2);
  const page = await open(t, withData(html, { ...data, beats }));
  await goTo(
    page,
    beats.findIndex(({ round }) => round === 3),
  );
  await page.locator("#slider").blur();
  await page.keyboard.press("Shift+ArrowLeft");
  assert.equal(await page.inputValue("#round"), "1");

  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.focus("#round");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("3");
  await page.clock.runFor(3000);
  await page.keyboard.press("Enter");
  assert.equal(beats[await beatOf(page)].round, 3);
});

test("the keyboard alone reaches any cell of a wide board, and its details stay in the window", async (t) => {
  const room = Array.from({ length: 2500 }, (_, at) => (at === 1000 || at === 1050 ? -1 : 500));
  const page = await open(t, htmlOf("dust", `50 50 1 ${room.join(" ")}`), {
    viewport: { width: 500, height: 500 },
  });
  await page.keyboard.press("ArrowRight");
  await settle(page);
  while (!(await page.evaluate(() => document.activeElement.matches(".scroller"))))
    await page.keyboard.press("Tab");
  for (let moves = 0; moves < 49; ++moves)
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await beatOf(page), 1);
  assert.match(
    await page.textContent(".tooltip"),
    /\(50, 50\)−100 to \(49, 50\)\+100 from \(49, 50\)−100 to \(50, 49\)\+100 from \(50, 49\)$/,
  );
  const { x, y, width, height } = await page.locator(".tooltip").boundingBox();
  assert.ok(x >= 0 && y >= 0 && x + width <= 500 && y + height <= 500);
  assert.ok(await page.$eval(".scroller", (node) => node.scrollLeft > 0 && node.scrollTop > 0));
});

test("a change far away on a large board is brought into view", async (t) => {
  const values = Array.from({ length: 2500 }, (_, at) =>
    at >= 2498 ? 999 : 1 + ((at * 7 + Math.floor(at / 50) * 3) % 400),
  );
  const page = await open(t, htmlOf("discs", `50 50 1 ${values.join(" ")} 2 1 1`), {
    reducedMotion: "reduce",
  });
  await goTo(page, 2);
  assert.equal(await page.textContent("#now-step"), "erase");
  assert.ok(
    await page.$eval(
      ".scroller",
      (node) => node.scrollTop > node.scrollHeight - 2 * node.clientHeight && node.scrollTop > 0,
    ),
  );
});
