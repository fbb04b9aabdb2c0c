// What the canvas shows, against the JSON trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dataOf, goTo, numbersOn, open, press, settle, withData } from "./harness.js";
import { SLUGS, bokgi, exampleOf, htmlOf, jsonOf } from "./programs.js";

const textsOn = async (page, run) => (await numbersOn(page, run)).map(({ text }) => text);

/** The state as it should be painted: without blanks, tiles, texts, and cells that a fixture covers. */
function visibleState(
  state,
  { blank, markers = [], tiles = [], texts = [], board, inUse = [Infinity, Infinity] },
) {
  const covered = markers
    .filter(({ look }) => look === "fixture")
    .map(({ at }) => at[0] * board.columns + at[1]);
  const isInUse = (cell) => cell < inUse[0] * board.columns && cell % board.columns < inUse[1];
  return state
    .filter(
      (value, cell) =>
        isInUse(cell) &&
        value !== blank &&
        !covered.includes(cell) &&
        !texts[cell] &&
        !tiles.some((tile) => tile.value === value),
    )
    .map(String);
}

async function pointAt(page, { x, y }) {
  const box = await page.locator("canvas").first().boundingBox();
  await page.mouse.move(box.x + x, box.y + y);
  return page.textContent(".tooltip");
}

for (const slug of SLUGS) {
  test(`${slug}: every step shows the JSON's numbers and reason`, async (t) => {
    const html = htmlOf(slug, exampleOf(slug));
    const scenes = dataOf(html).runs[0].frames;
    const { frames, answer } = jsonOf(slug, exampleOf(slug));
    const page = await open(t, html);
    for (const [at, frame] of frames.entries()) {
      assert.deepEqual(await textsOn(page), visibleState(frame.state, scenes[at]));
      assert.equal(await page.textContent("#now-step"), frame.step);
      assert.equal(await page.textContent(".caption"), frame.why.replaceAll("`", ""));
      assert.equal(await page.textContent("#state"), `@${frame.step} ${frame.state.join(" ")}`);
      assert.notEqual(await page.textContent("#rule"), "");
      await page.keyboard.press("ArrowRight");
      await page.clock.fastForward(400);
      await settle(page);
    }
    assert.equal(await page.textContent(".outcome"), `final answer ${answer.replaceAll("\n", " / ")}`);
  });
}

// One of each kind of board.
for (const slug of ["fishbowls", "shark-copy", "discs", "dust", "gears", "dice", "snake", "lab"]) {
  test(`${slug}: the largest input is legible on a phone and on a desktop`, async (t) => {
    const html = htmlOf(slug, bokgi(["gen", slug, "--shape", "max"]), "--rounds", "0-20");
    for (const width of [360, 1280]) {
      const page = await open(t, html, { viewport: { width, height: 800 }, colorScheme: "dark" });
      await goTo(page, 3);
      const numbers = await numbersOn(page);
      assert.ok(numbers.length > 0 || dataOf(html).runs[0].frames[0].tiles);
      for (const { font } of numbers) assert.ok(parseFloat(font.slice(4)) >= 9.5, font);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  });

  test(`${slug}: a mistake opens beside the right run, at the first difference`, async (t) => {
    const [{ id, example }] = JSON.parse(bokgi(["mistakes", slug, "--json"])).mistakes;
    const trace = jsonOf(slug, example.input, "--mistake", id);
    const page = await open(t, htmlOf(slug, example.input, "--mistake", id));
    assert.equal(await page.inputValue("#round"), String(trace.first_difference.round));
    assert.ok(await page.isVisible("#now-divergent"));
    assert.deepEqual(await page.locator(".run-title").allTextContents(), ["By the rules", `With ${id}`]);
    if (trace.first_difference.round === 0) return;
    await page.keyboard.press("Home");
    assert.deepEqual(await textsOn(page, 0), await textsOn(page, 1));
    assert.ok(await page.isHidden("#now-divergent"));
    await press(page, "#divergence");
    assert.ok(await page.isVisible("#now-divergent"));
  });
}

// After "top-up" the counts are 10, 20, …; beat 4 rolls the block 20 10 / 30 40 onto 50 60.
const NUMBERED_BOWLS = "8 70  9 20 30 40 50 60 70 80";
const placesOn = async (page) =>
  Object.fromEntries((await numbersOn(page)).map((number) => [number.text, number]));
const angleFrom = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

test("a block of bowls turns as one, and a bowl tells where it came from", async (t) => {
  const page = await open(t, htmlOf("fishbowls", NUMBERED_BOWLS));
  await goTo(page, 3);
  const before = await placesOn(page);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(650);
  const during = await placesOn(page);
  await settle(page);
  const after = await placesOn(page);
  const angles = [before, during, after].map((places) => Math.round(angleFrom(places[20], places[10])));
  assert.ok(angles[0] === 0 && angles[1] > 20 && angles[1] < 70 && angles[2] === 90, `${angles}`);
  assert.deepEqual([after[40].x, after[80]], [after[50].x, before[80]]);
  assert.match(await pointAt(page, after[30]), /^30.*\(0, 0\) → \(0, 2\)/);
});

test("with reduced motion a step lands at once", async (t) => {
  const page = await open(t, htmlOf("fishbowls", NUMBERED_BOWLS), { reducedMotion: "reduce" });
  await goTo(page, 3);
  await page.keyboard.press("ArrowRight");
  const places = await placesOn(page);
  assert.equal(Math.round(angleFrom(places[20], places[10])), 90);
});

test("discs are rings that turn the way the command says, and can be unrolled", async (t) => {
  const page = await open(t, htmlOf("discs", "2 4 1  1 2 3 4  5 6 7 8  2 0 3"));
  const start = await placesOn(page);
  const hub = { x: start[1].x, y: start[2].y };
  assert.deepEqual(
    [5, 6, 7].map((value) => Math.round(angleFrom(hub, start[value]))),
    [-90, 0, 90],
  );
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(400);
  assert.ok((await placesOn(page))[5].x > hub.x, "three slots clockwise is not one slot back");
  await settle(page);
  assert.match(await pointAt(page, (await placesOn(page))[5]), /\(2, 1\) → \(2, 4\)/);
  await press(page, "#unroll");
  const rows = await placesOn(page);
  assert.ok(rows[5].y === rows[6].y && rows[5].x === rows[4].x);
});

test("a hunt lists every route, and shows one on the board as it was", async (t) => {
  const page = await open(t, htmlOf("shark-copy", "1 1  1 3 1  1 1"));
  await goTo(page, 3);
  // From a corner of a 4 × 4 board there are 18 walks of three steps.
  assert.equal(await page.locator("#choices li").count(), 18);
  assert.match(await page.textContent("#choices li"), /^down-up-right.*taken1$/);
  assert.deepEqual(await textsOn(page), []);
  await page.focus("#choices li:last-child");
  assert.deepEqual(await textsOn(page), ["1"]);
});

test("a board that scrolls follows its walker", async (t) => {
  const page = await open(t, htmlOf("snake", "100 0 1 99 D", "--rounds", "0-90"), {
    reducedMotion: "reduce",
  });
  const scrolled = () => page.evaluate(() => document.querySelector(".scroller").scrollLeft);
  assert.equal(await scrolled(), 0);
  await goTo(page, 90);
  assert.ok((await scrolled()) > 0);
});

test("a plain grid needs nothing but values", async (t) => {
  const html = htmlOf("fishbowls", exampleOf("fishbowls"));
  const data = dataOf(html);
  const { board, caption } = data.runs[0].frames[0];
  const wall = { at: [0, 0], label: "", look: "fixture", glyph: "#", name: caption, outline: "" };
  const frame = {
    round: 0,
    step: "start",
    caption,
    values: [-1, 2, 3, "123456789012345678901"],
    markers: [wall],
  };
  data.runs[0].frames = [{ ...frame, board: { ...board, kind: "grid", rows: 2, columns: 2, firstLabel: 1 } }];
  data.beats.length = 1;
  const page = await open(t, withData(html, data));
  const numbers = await numbersOn(page);
  assert.deepEqual(
    numbers.map(({ text }) => text),
    ["2", "3", "1.2e20"],
  );
  assert.match(await pointAt(page, numbers[2]), /^123456789012345678901.*\(2, 2\)/);
});
